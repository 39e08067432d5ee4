#include "models/linear.h"

#include <ATen/ops/linear.h>

namespace pb {
namespace {

Initialiser initialiserFor(std::int64_t in) {
    return {.uniformBound = 1 / std::sqrt(static_cast<double>(in))};
}

at::Tensor byPosition(const at::Tensor& tensor) {
    return tensor.reshape({tensor.size(0), -1, tensor.size(-1)});
}

} // namespace

Linear::Linear(Parts& parts, const std::string& name, std::int64_t in, std::int64_t out)
    : m_weight(parts.parameters.add({name + ".weight", {out, in}, initialiserFor(in)})),
      m_bias(parts.parameters.add({name + ".bias", {out}, initialiserFor(in)})) {
    parts.recordingLayers.push_back(this);
}

at::Tensor Linear::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.mode != Mode::Evaluate)
        m_input = byPosition(input);
    return at::linear(input, m_weight.matching(input), m_bias.matching(input));
}

at::Tensor Linear::backward(const at::Tensor& outputGradient, const Pass& pass) {
    if (pass.mode == Mode::Record) {
        m_outputGradient = byPosition(outputGradient);
    } else {
        const at::Tensor rows = outputGradient.flatten(0, -2);
        m_weight.gradient.copy_(rows.t().mm(std::exchange(m_input, {}).flatten(0, 1)));
        m_bias.gradient.copy_(rows.sum(0, false, at::kFloat));
    }
    return outputGradient.matmul(m_weight.matching(outputGradient));
}

at::Tensor Linear::squaredNorms() {
    const at::Tensor inputs = m_input.to(at::kFloat);
    const at::Tensor outputs = m_outputGradient.to(at::kFloat);
    const at::Tensor weightNorms = prefersGhostNorm(inputs.size(1), inputs.size(2), outputs.size(2))
                                       ? ghostSquaredNorms(inputs, outputs)
                                       : m_weightGradients.keep(outputs.mT().bmm(inputs));
    return weightNorms.add(m_biasGradients.keep(outputs.sum(1)));
}

void Linear::addScaledGradients(const at::Tensor& factors) {
    m_biasGradients.addTo(m_bias, factors);
    if (m_weightGradients.isKept()) {
        m_weightGradients.addTo(m_weight, factors);
    } else {
        const at::Tensor scaled = finiteFloats(m_outputGradient).mul_(factors.view({-1, 1, 1}));
        m_weight.gradient.addmm_(scaled.flatten(0, 1).t(), finiteFloats(m_input).flatten(0, 1));
    }
    m_input.reset();
    m_outputGradient.reset();
}

} // namespace pb
