#pragma once

#include "privacy/budget.h"

#include <cstdint>

// The analytic Gaussian mechanism, without sampling. Source: Balle and Wang 2018, Theorem 8.
namespace pb {

/// The exact ε, rounded up, of one release with noise of this many times its L2 sensitivity.
double gaussianEpsilon(double noiseMultiplier, double delta);

/// The least multiplier with which `releases` Gaussian releases fit `budget` together. Throws
/// InputError for a pure budget.
double gaussianNoise(const Budget& budget, std::int64_t releases = 1);

} // namespace pb
