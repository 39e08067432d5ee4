#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

// The arithmetic of `GaussianNoise`. The CPU and the GPU compile the same text, and agree to the
// bit.
namespace pb::noise {

/// Values that share one stream. With their optimiser state, they fit a core's cache.
constexpr std::size_t kPiece = 32'768;
/// A block is this many pairs of values, whose random bits fit the L1 cache. For each draw in turn,
/// the stream gives a word for every pair's radius, and then one for every pair's angle.
constexpr std::size_t kPairs = 256;
constexpr std::size_t kDraws = 4;

// The library's log and sin do not vectorise. These series are exact to float rounding.

/// −ln u for u = (bits + ½) / 2³².
[[gnu::always_inline]] inline float exponentialDraw(std::uint32_t bits) {
    const float scaled = static_cast<float>(bits) + 0.5F;
    // Split into 2^exponent · mantissa, with the mantissa in [√½, √2).
    constexpr auto rootHalf = std::bit_cast<std::int32_t>(std::numbers::sqrt2_v<float> / 2);
    const std::int32_t exponent = (std::bit_cast<std::int32_t>(scaled) - rootHalf) >> 23;
    const auto mantissa =
        std::bit_cast<float>(std::bit_cast<std::int32_t>(scaled) - (exponent << 23));
    const float t = (mantissa - 1) / (mantissa + 1);
    const float t2 = t * t;
    const float logMantissa =
        2 * t * (1 + t2 * (1 / 3.F + t2 * (1 / 5.F + t2 * (1 / 7.F + t2 * (1 / 9.F)))));
    return static_cast<float>(32 - exponent) * std::numbers::ln2_v<float> - logMantissa;
}

/// The sine and cosine of a uniform angle: within a quarter turn of zero, or mirrored.
[[gnu::always_inline]] inline std::array<float, 2> directionDraw(std::uint32_t bits) {
    const float x = static_cast<float>(static_cast<std::int32_t>(bits | 1U)) *
                    (std::numbers::pi_v<float> * 0x1p-32F);
    const float x2 = x * x;
    float sine = 1 / 6'227'020'800.F;
    for (const float factorial : {-39'916'800.F, 362'880.F, -5040.F, 120.F, -6.F, 1.F})
        sine = sine * x2 + 1 / factorial;
    float cosine = 1 / 479'001'600.F;
    for (const float factorial : {-3'628'800.F, 40'320.F, -720.F, 24.F, -2.F, 1.F})
        cosine = cosine * x2 + 1 / factorial;
    return {x * sine, std::bit_cast<float>(std::bit_cast<std::uint32_t>(cosine) ^ bits << 31U)};
}

/// One Box-Muller draw, of variance ½, for each value of a pair.
[[gnu::always_inline]] inline void addDraw(std::uint32_t radiusBits, std::uint32_t angleBits,
                                           float& first, float& second) {
    const float radius = std::sqrt(exponentialDraw(radiusBits));
    const std::array<float, 2> direction = directionDraw(angleBits);
    first += radius * direction[0];
    second += radius * direction[1];
}

/// Counts in steps of the grid. That is a power of two, so dividing by it loses nothing.
struct Grid {
    float noiseInSteps;
    float stepsPerUnit;
    float resultPerStep;

    [[gnu::always_inline]] float noisy(float value, float draws) const {
        return std::nearbyint(value * stepsPerUnit + draws * noiseInSteps) * resultPerStep +
               0.F; // the sign of a zero is one more low bit
    }
};

} // namespace pb::noise
