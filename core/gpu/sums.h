#pragma once

#include <ATen/core/Tensor.h>

// Values and gradients are [records, positions, channels], in any one precision. Results are fp32.
namespace pb::gpu {

/// [records, positions, 1] or [records, 1, channels].
struct Standardisation {
    at::Tensor mean;
    at::Tensor inverseDeviation;
};

/// [records, channels]
struct PositionSums {
    at::Tensor plain;
    at::Tensor products; ///< With the standardised input.
};

PositionSums sumOverPositions(const at::Tensor& gradient, const at::Tensor& input = {},
                              const Standardisation& by = {});

struct GroupNorm {
    at::Tensor input;
    std::int64_t groups;
    at::Tensor weight;
    Standardisation statistics; ///< For each channel, those of its group. `forward` writes them.

    void forward(const at::Tensor& bias, float epsilon, const at::Tensor& output) const;
    /// Returns each record's gradients of the bias and the weight.
    [[nodiscard]] PositionSums backward(const at::Tensor& outputGradient,
                                        const at::Tensor& inputGradient) const;
};

/// A factor of zero adds nothing, even if its row is not finite.
void addScaledRows(const at::Tensor& rows, const at::Tensor& factors, const at::Tensor& sum);

} // namespace pb::gpu
