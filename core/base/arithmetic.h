#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace pb {

/// How many parts of `size` it takes to hold `count`.
constexpr std::int64_t divideUp(std::int64_t count, std::int64_t size) {
    return (count + size - 1) / size;
}

/// ln(eᵃ + eᵇ), without overflow.
inline double logAdd(double a, double b) {
    const auto [low, high] = std::minmax(a, b);
    return low == -std::numeric_limits<double>::infinity()
               ? high
               : high + std::log1p(std::exp(low - high));
}

} // namespace pb
