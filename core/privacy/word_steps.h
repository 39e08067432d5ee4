#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

// How one value becomes a word of a secure sum. The CPU and the GPU compile the same text.
namespace pb::words {

/// Evenly spaced from −range to range.
struct Levels {
    /// Values that share one stream, which has a word for each.
    static constexpr std::size_t kPiece = 8192;

    double range;
    double top;

    [[gnu::always_inline]] bool saturate(double value) const { return !(std::abs(value) <= range); }
    /// Up or down, without bias. What is not finite counts as zero.
    [[gnu::always_inline]] std::int32_t rounded(double value, std::int32_t random) const {
        const double finite = std::abs(value) < 0x1p128 ? value : 0;
        const double exact = std::min(std::max(finite * (top / range), -top), top);
        const double below = std::floor(exact);
        const double uniform = (random + 0.5) * 0x1p-32 + 0.5;
        return static_cast<std::int32_t>(below + (uniform < exact - below ? 1 : 0));
    }
};

/// A power of two, so that products with it are exact.
struct Grid {
    double stepsPerUnit;
    double largest;

    [[gnu::always_inline]] bool holds(double value) const { return std::abs(value) <= largest; }
    /// What it does not hold counts as zero.
    [[gnu::always_inline]] std::uint64_t rounded(double value) const {
        const double steps = std::nearbyint(holds(value) ? value * stepsPerUnit : 0);
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(steps));
    }
};

/// A draw that is a whole number, times 2^shift.
[[gnu::always_inline]] inline std::uint64_t shifted(float draw, int shift) {
    return static_cast<std::uint64_t>(static_cast<std::int32_t>(draw)) << shift;
}

/// Uniform over 2^shift integers, plus one more random bit, which makes its mean zero.
[[gnu::always_inline]] inline std::uint64_t dither(std::uint64_t bits, int shift) {
    const std::uint64_t step = std::uint64_t{1} << shift;
    return (bits & (step - 1)) + (bits >> 63U) - step / 2;
}

} // namespace pb::words
