#include "privacy/noise.h"

#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace pb {
namespace {

constexpr std::size_t kPairs = 256; // of values at a time, whose random bits fit the L1 cache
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

/// 2 × kPairs values of variance kDraws / 2.
PB_VECTORISED void drawBlock(const std::uint32_t* bits, float* __restrict noise) {
    std::fill_n(noise, 2 * kPairs, 0);
    for (std::size_t draw = 0; draw < kDraws; ++draw, bits += 2 * kPairs) {
        for (std::size_t i = 0; i < kPairs; ++i) {
            const float radius = std::sqrt(exponentialDraw(bits[i]));
            const auto [sine, cosine] = directionDraw(bits[kPairs + i]);
            noise[i] += radius * sine;
            noise[kPairs + i] += radius * cosine;
        }
    }
}

/// Counts in steps of the grid. That is a power of two, so dividing by it loses nothing.
PB_VECTORISED void addOnGrid(std::span<float> values, const float* noise, float noiseInSteps,
                             float stepsPerUnit, float resultPerStep) {
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] =
            std::nearbyint(values[i] * stepsPerUnit + noise[i] * noiseInSteps) * resultPerStep +
            0.F; // the sign of a zero is one more low bit
}

} // namespace

void GaussianNoise::addTo(std::span<float> values) const {
    parallelPieces(values.size(), kPiece, [&](const Piece& piece) { addTo(values, piece.number); });
}

void GaussianNoise::addTo(std::span<float> values, std::size_t piece) const {
    constexpr double roundedUp = 1 + 1e-6;
    const double step = grid();
    const auto noiseInSteps =
        static_cast<float>(roundedUp * deviation / step / std::sqrt(kDraws / 2.0));
    RandomStream stream(key, piece);
    std::array<std::uint32_t, 2 * kDraws * kPairs> bits{};
    std::array<float, 2 * kPairs> noise{};
    const std::size_t end = std::min(values.size(), (piece + 1) * kPiece);
    for (std::size_t start = piece * kPiece; start < end; start += noise.size()) {
        stream.fill(std::as_writable_bytes(std::span(bits)));
        drawBlock(bits.data(), noise.data());
        addOnGrid(values.subspan(start, std::min(noise.size(), end - start)), noise.data(),
                  noiseInSteps, static_cast<float>(1 / step), static_cast<float>(step / divisor));
    }
}

double GaussianNoise::grid() const {
    return std::ldexp(1, std::ilogb(deviation) - 8);
}

} // namespace pb
