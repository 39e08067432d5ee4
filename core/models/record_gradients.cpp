#include "models/record_gradients.h"

#include <ATen/ops/linalg_vector_norm.h>

namespace pb {

void RecordGradients::keep(const at::Tensor& gradients) {
    if (m_parameter.isTrained())
        m_gradients = gradients.flatten(1);
}

void RecordGradients::addSquaredNorms(const at::Tensor& total) const {
    if (isKept())
        total.add_(at::linalg_vector_norm(m_gradients, 2, 1).square_());
}

void RecordGradients::addScaled(const at::Tensor& factors) {
    if (!isKept())
        return;
    const at::Tensor flat = m_parameter.gradient.as_strided({m_parameter.gradient.numel()}, {1});
    flat.addmv_(m_gradients.nan_to_num_(0, 0, 0).t(), factors);
    m_gradients.reset();
}

bool prefersGhostNorm(std::int64_t positions, std::int64_t in, std::int64_t out) {
    constexpr std::int64_t productsPerStoredValue = 32; // what a trip through memory costs
    return positions * positions * (in + out) < productsPerStoredValue * in * out;
}

at::Tensor ghostSquaredNorms(const at::Tensor& inputs, const at::Tensor& outputGradients) {
    const at::Tensor terms =
        inputs.bmm(inputs.mT()).mul_(outputGradients.bmm(outputGradients.mT()));
    // Terms can cancel, so rounding error scales with their sizes and not with their sum.
    const at::Tensor sizes = terms.diagonal(0, 1, 2).sqrt().sum(1).square_();
    constexpr double roundingMargin = 4e-6;
    return terms.sum({1, 2}).clamp_min_(0).add_(sizes, roundingMargin);
}

at::Tensor finiteFloats(const at::Tensor& tensor) {
    return tensor.to(at::kFloat, false, true).nan_to_num_(0, 0, 0);
}

} // namespace pb
