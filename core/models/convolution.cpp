#include "models/convolution.h"
#include "gpu/launch.h"
#include "models/product_kernels.h"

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
    const bool byProducts = prefersProducts(input, outputGradient);
    const auto [inputGradient, weightGradient] =
        gradients(input, outputGradient, !m_isFirst, !byProducts);
    if (byProducts)
        writeWeightGradient({channelsLast(input).contiguous(),
                             channelsLast(outputGradient).contiguous(), m_shape.kernel,
                             m_shape.stride});
    else
        m_weight.gradient.copy_(weightGradient);
    return inputGradient;
}

// oneDNN's own routine for a bf16 weight gradient is up to four times slower on wide layers. Its
// threads also spin for one another, which on small layers costs most of a step if a core is busy.
bool Convolution::prefersProducts(const at::Tensor& input, const at::Tensor& outputGradient) const {
    constexpr std::int64_t fewProducts = 1 << 24; // for one record
    const std::int64_t positions = outputGradient.size(2) * outputGradient.size(3);
    const bool isWide =
        m_shape.out >= 256 && __builtin_cpu_supports("amx-bf16") == 0; // AMX outruns our kernels
    return !gpu::serves(input) && input.scalar_type() == at::kBFloat16 &&
           kernels::isSupported(true) &&
           (isWide || positions * m_weight.value.numel() < fewProducts);
}

void Convolution::writeWeightGradient(const OuterProducts& products) const {
    const at::Tensor sum = channelsLast(m_weight.gradient).view({-1});
    if (products.prefersGhostNorm()) // the records' own gradients are too large to write out
        products.addScaled(sum.new_ones({products.inputs.size(0)}), sum.zero_());
    else
        sum.copy_(products.writtenOut().first.sum(0));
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
