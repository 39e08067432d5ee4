#include "models/convolution.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/convolution.h>
#include <ATen/ops/convolution_backward.h>

namespace pb {
namespace {

/// [records, positions, channels]
at::Tensor byPosition(const at::Tensor& images) {
    return images.permute({0, 2, 3, 1}).flatten(1, 2);
}

} // namespace

Convolution::Convolution(Parts& parts, const std::string& name, Shape shape)
    : m_shape(shape), m_isFirst(parts.isAtInput()),
      m_weight(parts.add(name + ".weight", {shape.out, shape.in, shape.kernel, shape.kernel},
                         {.normalDeviation = std::sqrt(
                              2 / static_cast<double>(shape.out * shape.kernel * shape.kernel))})) {
    if (m_weight.isTrained())
        parts.signIn(*this);
}

at::Tensor Convolution::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.goesBackward())
        m_input = input;
    const std::int64_t padding = m_shape.kernel / 2;
    return at::convolution(input, m_weight.matching(input), {}, {m_shape.stride, m_shape.stride},
                           {padding, padding}, {1, 1}, false, {0, 0}, 1);
}

at::Tensor Convolution::backward(const at::Tensor& outputGradient, const Pass& pass) {
    if (pass.mode == Mode::Record || !m_weight.isTrained()) {
        const at::Tensor input = m_weight.isTrained() ? m_input : std::exchange(m_input, {});
        if (m_weight.isTrained())
            m_outputGradient = outputGradient;
        return m_isFirst ? at::Tensor() : gradients(input, outputGradient, true, false).first;
    }
    const at::Tensor input = std::exchange(m_input, {});
    // On wide layers, oneDNN's bf16 matrix product is up to four times as quick as its own routine.
    const bool asProduct =
        input.is_cpu() && input.scalar_type() == at::kBFloat16 && m_shape.out >= 256;
    const auto [inputGradient, weightGradient] =
        gradients(input, outputGradient, !m_isFirst, !asProduct);
    if (asProduct)
        m_weight.gradient.permute({0, 2, 3, 1})
            .view({m_shape.out, -1})
            .copy_(byPosition(outputGradient).flatten(0, 1).t().mm(patchesOf(input).flatten(0, 1)));
    else
        m_weight.gradient.copy_(weightGradient);
    return inputGradient;
}

void Convolution::addSquaredNorms(const at::Tensor& total) {
    const at::Tensor patches = patchesOf(m_input.to(at::kFloat));
    const at::Tensor outputs = byPosition(m_outputGradient).to(at::kFloat);
    if (prefersGhostNorm(patches.size(1), patches.size(2), outputs.size(2))) {
        total.add_(ghostSquaredNorms(patches, outputs));
        return;
    }
    m_input.reset();
    m_outputGradient.reset();
    m_recordGradients.keep(outputs.mT().bmm(patches));
    m_recordGradients.addSquaredNorms(total);
}

void Convolution::addScaledGradients(const at::Tensor& factors) {
    if (m_recordGradients.isKept()) {
        m_recordGradients.addScaled(factors);
        return;
    }
    const at::Tensor scaled =
        finiteFloats(std::exchange(m_outputGradient, {})).mul_(factors.view({-1, 1, 1, 1}));
    m_weight.gradient.add_(
        gradients(finiteFloats(std::exchange(m_input, {})), scaled, false, true).second);
}

std::pair<at::Tensor, at::Tensor> Convolution::gradients(const at::Tensor& input,
                                                         const at::Tensor& outputGradient,
                                                         bool forInput, bool forWeight) const {
    const std::int64_t padding = m_shape.kernel / 2;
    // One pixel has no stride, and with one oneDNN leaves part of a bf16 gradient unwritten.
    const std::int64_t stride = input.size(2) == 1 ? 1 : m_shape.stride;
    const auto [inputGradient, weightGradient, biasGradient] = at::convolution_backward(
        outputGradient, input, m_weight.matching(input), {}, {stride, stride}, {padding, padding},
        {1, 1}, false, {0, 0}, 1, {forInput, forWeight, false});
    return {inputGradient, weightGradient};
}

/// [records, positions, kernel × kernel × in], in the weight's memory order.
at::Tensor Convolution::patchesOf(const at::Tensor& input) const {
    const auto [in, out, kernel, stride] = m_shape;
    const std::int64_t padding = kernel / 2;
    const at::Tensor padded = at::constant_pad_nd(input.permute({0, 2, 3, 1}),
                                                  {0, 0, padding, padding, padding, padding});
    return padded.unfold(1, kernel, stride)
        .unfold(2, kernel, stride)
        .permute({0, 1, 2, 4, 5, 3})
        .reshape({input.size(0), -1, kernel * kernel * in});
}

} // namespace pb
