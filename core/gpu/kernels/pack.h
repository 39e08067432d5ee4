#pragma once

#include "base/kernel_numbers.h"

#include <array>

namespace pb::gpu {

/// Neighbouring values that a thread moves in one access.
template <typename Number, int Width>
struct alignas(sizeof(Number) * Width) Pack {
    static constexpr int kWidth = Width;
    using Floats = std::array<float, Width>;

    std::array<Number, Width> values;

    static Pack of(const Floats& floats) {
        Pack pack;
        for (int i = 0; i < Width; ++i)
            kernels::store(floats[i], pack.values[i]);
        return pack;
    }

    [[nodiscard]] Floats widened() const {
        const Pack whole = *this;
        Floats floats;
        for (int i = 0; i < Width; ++i)
            floats[i] = kernels::widened(whole.values[i]);
        return floats;
    }
};

} // namespace pb::gpu
