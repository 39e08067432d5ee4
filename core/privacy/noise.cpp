#include "privacy/noise.h"

#include "base/parallel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace pb {
namespace {

constexpr std::size_t kBlock = 1024;        // values whose random bits fit the L1 cache
constexpr std::size_t kChunk = 64 * kBlock; // values that share one stream and one thread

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

/// The sine of a uniform angle. A quarter turn either side of zero has the whole turn's law.
[[gnu::always_inline]] inline float sineDraw(std::uint32_t bits) {
    const float x = (static_cast<float>(static_cast<std::int32_t>(bits)) + 0.5F) *
                    (std::numbers::pi_v<float> * 0x1p-32F);
    const float x2 = x * x;
    float series = 1;
    for (const float divisor : {156.F, 110.F, 72.F, 42.F, 20.F, 6.F})
        series = 1 - series * x2 * (1 / divisor);
    return x * series;
}

PB_VECTORISED void addBlock(float* values, std::size_t count, float deviation,
                            const std::uint32_t* bits) {
    for (std::size_t i = 0; i < count; ++i) {
        // Each term is N(0, ½).
        const float first = std::sqrt(exponentialDraw(bits[i])) * sineDraw(bits[kBlock + i]);
        const float second =
            std::sqrt(exponentialDraw(bits[2 * kBlock + i])) * sineDraw(bits[3 * kBlock + i]);
        values[i] += deviation * (first + second);
    }
}

} // namespace

void addGaussianNoise(std::span<float> values, double deviation, const RandomKey& key) {
    const auto roundedUp = static_cast<float>(deviation * (1 + 1e-6));
    parallelFor((values.size() + kChunk - 1) / kChunk, [&](std::size_t chunk) {
        RandomStream stream(key, chunk);
        std::array<std::uint32_t, 4 * kBlock> bits{};
        const std::size_t end = std::min(values.size(), (chunk + 1) * kChunk);
        for (std::size_t start = chunk * kChunk; start < end; start += kBlock) {
            stream.fill(std::as_writable_bytes(std::span(bits)));
            addBlock(&values[start], std::min(kBlock, end - start), roundedUp, bits.data());
        }
    });
}

} // namespace pb
