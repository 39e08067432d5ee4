#pragma once

#include "privacy/charge.h"

namespace pb {

/// Both give upper bounds. Coarse is several times as fast, and usually under 1% higher.
enum class Resolution : std::uint8_t { Coarse, Fine };

/// An upper bound on ε from the privacy loss distribution, for a unit added or removed. It includes
/// the grid, the cut tails and rounding, and is exact if nothing is sampled. The grid's size is
/// capped; the bound is infinite where no such grid resolves the distribution.
double pldEpsilon(const Charges& charges, double delta, Resolution resolution);

} // namespace pb
