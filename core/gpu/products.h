#pragma once

#include <ATen/core/Tensor.h>

// Clipping's matrix products on tensor cores, which read 16 bits and add up in fp32.
namespace pb::gpu {

/// Each unit's positions as rows, which are padded with zeros to suit tensor cores.
struct Operand {
    at::Tensor rows; ///< [units, positions, padded length]
    std::int64_t length;

    /// The patches of contiguous channels-last images. If those are the rows, nothing is copied.
    static Operand of(const at::Tensor& images, std::int64_t kernel, std::int64_t stride,
                      std::int64_t units);
};

/// Tensor cores cut off the low bits of each partial sum, and do not round them (Fasi et al. 2021).
/// So errors add up, and the sum of a batch is off by this share of the bound for each record.
constexpr double kTruncationPerRecord = 0x1p-17;

/// Upper bounds. `margin` and `leastSquaredSize` are those of `OuterProducts`.
at::Tensor ghostSquaredNorms(const Operand& inputs, const Operand& outputs, double margin,
                             double leastSquaredSize);
/// [units, weights]
at::Tensor gradientsOf(const Operand& inputs, const Operand& outputs);
/// Adds each unit's gradient times its factor. A unit whose factor is zero adds nothing, and loses
/// any values that are not finite.
void addGradients(const Operand& inputs, const Operand& outputs, const at::Tensor& factors,
                  const at::Tensor& sum);

} // namespace pb::gpu
