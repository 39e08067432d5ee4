#pragma once

#include "base/text.h"

#include <cmath>

namespace pb {

/// A sum of budgets that were written as decimals, without the last bit that binary adds: 6 × 1e-5
/// must not be rounded up to 6.01e-5.
inline double asDecimalSum(long double sum) {
    const auto binary = static_cast<double>(sum);
    const double decimal = parseNumber(formatNumber(binary, 12)).value_or(binary);
    return std::abs(decimal - binary) <= 0x1p-51 * binary ? decimal : binary;
}

} // namespace pb
