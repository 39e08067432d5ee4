#include "models/linear.h"

#include "models/activations.h"
#include "models/row_sums.h"

#include <ATen/ops/linear.h>
#include <c10/util/accumulate.h>

namespace pb {
namespace {

Initialiser initialiserFor(const std::vector<std::int64_t>& shape) {
    return {.uniformBound = 1 / std::sqrt(static_cast<double>(
                                    c10::multiply_integers(shape.begin() + 1, shape.end())))};
}

at::Tensor byPosition(const at::Tensor& tensor) {
    return tensor.reshape({tensor.size(0), -1, tensor.size(-1)});
}

} // namespace

Linear::Linear(Parts& parts, const std::string& name, const std::vector<std::int64_t>& shape)
    : m_isFirst(parts.isAtInput()),
      m_weight(parts.add(name + ".weight", shape, initialiserFor(shape))),
      m_bias(parts.add(name + ".bias", {shape.front()}, initialiserFor(shape))) {}

at::Tensor Linear::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.goesBackward() && m_weight.isTrained())
        m_input = byPosition(input);
    return at::linear(input, asMatrix(m_weight.matching(input)), m_bias.matching(input));
}

at::Tensor Linear::backward(const at::Tensor& outputGradient, const Pass& pass) {
    if (pass.mode == Mode::Record) {
        const at::Tensor gradient = byPosition(outputGradient);
        m_bias.recorded.keep(sumOverPositions(gradient), pass.recordsPerUnit);
        if (m_weight.isTrained())
            m_weight.recorded.keep({.inputs = std::exchange(m_input, {}).unsqueeze(1),
                                    .outputGradients = gradient.unsqueeze(1),
                                    .recordsPerUnit = pass.recordsPerUnit});
    } else {
        const at::Tensor rows = outputGradient.flatten(0, -2);
        m_bias.gradient.copy_(rows.sum(0));
        if (m_weight.isTrained())
            asMatrix(m_weight.gradient)
                .copy_(rows.t().mm(std::exchange(m_input, {}).flatten(0, 1)));
    }
    return m_isFirst ? at::Tensor()
                     : outputGradient.matmul(asMatrix(m_weight.matching(outputGradient)));
}

at::Tensor Linear::asMatrix(const at::Tensor& weights) const {
    const std::int64_t out = m_weight.shape.front();
    const std::int64_t in = weights.numel() / out;
    return weights.as_strided({out, in}, {in, 1});
}

void addClassifier(Parts& parts, const std::string& name, std::int64_t features) {
    Sequence& head = parts.beginHead();
    head.add<Dropout>(parts.options().dropout);
    head.add<Linear>(parts, name, std::vector{parts.options().classes, features});
}

} // namespace pb
