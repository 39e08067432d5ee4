#pragma once

#include "privacy/accountant.h"
#include "privacy/budget.h"

#include <functional>

namespace pb {

constexpr double kLeastNoise = 1e-3;
constexpr double kMostNoise = 1e7;

/// All that a run would release at a noise multiplier. More noise must never cost more.
using ChargesAtNoise = std::function<Charges(double noiseMultiplier)>;

/// The least multiplier, from above, whose charges fit `budget`: to within 1e-6 by PLD, else 1e-9.
/// `account` has confirmed that very number. Throws InputError if no noise fits, as for any pure
/// budget.
double calibrateNoise(const Budget& budget, const ChargesAtNoise& chargesAt, Accountant accountant);

} // namespace pb
