#include "models/convolution.h"

#include <ATen/ops/convolution.h>
#include <ATen/ops/convolution_backward.h>

namespace pb {
namespace {

at::Tensor channelsLast(const at::Tensor& images) {
    return images.permute({0, 2, 3, 1});
}

} // namespace

Convolution::Convolution(Parts& parts, const std::string& name, Shape shape)
    : m_shape(shape), m_isFirst(parts.isAtInput()),
      m_weight(parts.add(name + ".weight", {shape.out, shape.in, shape.kernel, shape.kernel},
                         {.normalDeviation = std::sqrt(
                              2 / static_cast<double>(shape.out * shape.kernel * shape.kernel))})) {
}

at::Tensor Convolution::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.goesBackward())
        m_input = input;
    const std::int64_t padding = m_shape.kernel / 2;
    return at::convolution(input, m_weight.matching(input), {}, {m_shape.stride, m_shape.stride},
                           {padding, padding}, {1, 1}, false, {0, 0}, 1);
}

at::Tensor Convolution::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    if (pass.mode == Mode::Record || !m_weight.isTrained()) {
        if (m_weight.isTrained())
            m_weight.recorded.keep({channelsLast(input), channelsLast(outputGradient),
                                    m_shape.kernel, m_shape.stride, pass.recordsPerUnit});
        return m_isFirst ? at::Tensor() : gradients(input, outputGradient, true, false).first;
    }
    // On wide layers, oneDNN's bf16 matrix product is up to four times as quick as its own routine.
    const bool asProduct =
        input.is_cpu() && input.scalar_type() == at::kBFloat16 && m_shape.out >= 256;
    const auto [inputGradient, weightGradient] =
        gradients(input, outputGradient, !m_isFirst, !asProduct);
    if (asProduct)
        m_weight.gradient.permute({0, 2, 3, 1})
            .view({m_shape.out, -1})
            .copy_(channelsLast(outputGradient)
                       .flatten(0, 2)
                       .t()
                       .mm(patchesOf(channelsLast(input), m_shape.kernel, m_shape.stride)
                               .flatten(0, 1)));
    else
        m_weight.gradient.copy_(weightGradient);
    return inputGradient;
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

} // namespace pb
