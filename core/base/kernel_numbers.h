#pragma once

#include <bit>
#include <cstdint>

// Numbers as our kernels read and write them, on a GPU or in a form that vectorises.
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
#ifdef __CUDACC_RTC__
    target = value == value ? target : 0x7FC0; // a GPU's NaN is all ones, and would round to zero
#endif
}

struct Fp16 {
    std::uint16_t bits;
};

inline float widened(Fp16 value) {
#ifdef __CUDACC_RTC__
    float result;
    asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(value.bits));
    return result;
#else
    return static_cast<float>(std::bit_cast<_Float16>(value));
#endif
}

inline void store(float value, Fp16& target) {
#ifdef __CUDACC_RTC__
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(target.bits) : "f"(value));
#else
    target = std::bit_cast<Fp16>(static_cast<_Float16>(value));
#endif
}

} // namespace pb::kernels
