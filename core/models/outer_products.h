#pragma once

#include <ATen/core/Tensor.h>

namespace pb {

/// The weight gradients of a convolution, or of a linear layer as a 1 × 1 one, before they are
/// formed. A unit's gradient is the sum, over its positions, of the output's gradient times the
/// input's patch. Whatever the operands' precision, every result is computed from them in fp32.
struct OuterProducts {
    at::Tensor inputs;          ///< [records, height, width, in]
    at::Tensor outputGradients; ///< [records, down, across, out]
    std::int64_t kernel = 1;
    std::int64_t stride = 1;
    std::int64_t recordsPerUnit = 1;
    /// Tests turn it off, to reach the code that older CPUs run.
    bool mayUseKernels = true;

    /// Whether `ghostSquaredNorms` is cheaper than writing the gradients out.
    [[nodiscard]] bool prefersGhostNorm() const;
    /// Upper bounds from the positions' Gram matrices, without the gradients (Bu et al. 2023).
    [[nodiscard]] at::Tensor ghostSquaredNorms() const;
    /// The gradients as [units, weights], and their squared norms.
    [[nodiscard]] std::pair<at::Tensor, at::Tensor> writtenOut() const;
    /// Adds each unit's gradient, times its factor, to the flat `sum`. A factor of zero adds
    /// nothing, even if the gradient is not finite.
    void addScaled(const at::Tensor& factors, const at::Tensor& sum) const;
};

} // namespace pb
