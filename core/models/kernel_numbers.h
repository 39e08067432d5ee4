#pragma once

#include <bit>
#include <cstdint>

// fp32 and bf16 as the portable kernels read and write them, in a form that vectorises.
namespace pb::kernels {

using Bf16 = std::uint16_t;

[[gnu::always_inline]] inline float widened(float value) {
    return value;
}

[[gnu::always_inline]] inline float widened(Bf16 value) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(value) << 16U);
}

[[gnu::always_inline]] inline void store(float value, float& target) {
    target = value;
}

/// To the nearest, and to even on a tie.
[[gnu::always_inline]] inline void store(float value, Bf16& target) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    target = static_cast<Bf16>((bits + 0x7FFFU + (bits >> 16U & 1U)) >> 16U);
}

} // namespace pb::kernels
