#include "models/linear.h"

#include "models/activations.h"
#include "models/centring.h"
#include "models/row_sums.h"

#include <ATen/ops/conv2d.h>
#include <ATen/ops/convolution_backward.h>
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

// In fp32 on the CPU, LibTorch gives a matrix product to MKL and a convolution to oneDNN, which is
// twice as quick on AMD processors. So tokens go through a 1 × 1 convolution, with no copy.
bool goesByConvolution(const at::Tensor& tokens) {
    return tokens.is_cpu() && tokens.scalar_type() == at::kFloat && tokens.dim() == 3;
}

at::Tensor asImages(const at::Tensor& rows) {
    return byPosition(rows).unsqueeze(2).permute({0, 3, 1, 2});
}

/// `input` times the transpose of `matrix`.
at::Tensor transform(const at::Tensor& input, const at::Tensor& matrix,
                     const std::optional<at::Tensor>& bias = {}) {
    if (!goesByConvolution(input))
        return at::linear(input, matrix, bias);
    return at::conv2d(asImages(input), asImages(matrix.contiguous()), bias)
        .permute({0, 2, 3, 1})
        .squeeze(2)
        .contiguous();
}

at::Tensor transformExactly(const at::Tensor& input, const at::Tensor& matrix,
                            const at::Tensor& bias = {}) {
    const at::Tensor product = input.to(at::kDouble).mm(matrix.to(at::kDouble).t());
    return (bias.defined() ? product.add_(bias) : product).to(at::kFloat);
}

at::Tensor weightGradient(const at::Tensor& outputGradient, const at::Tensor& input,
                          const at::Tensor& matrix) {
    if (!goesByConvolution(outputGradient))
        return outputGradient.flatten(0, -2).t().mm(input.flatten(0, 1));
    return std::get<1>(at::convolution_backward(asImages(outputGradient), asImages(input),
                                                asImages(matrix), {}, {1, 1}, {0, 0}, {1, 1}, false,
                                                {0, 0}, 1, {false, true, false}))
        .flatten(1);
}

} // namespace

Linear::Linear(Parts& parts, const std::string& name, const std::vector<std::int64_t>& shape)
    : m_isFirst(parts.isAtInput()),
      m_weight(parts.add(name + ".weight", shape, initialiserFor(shape))),
      m_bias(parts.add(name + ".bias", {shape.front()}, initialiserFor(shape))) {}

at::Tensor Linear::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.goesBackward() && m_weight.isTrained())
        m_input = byPosition(input);
    if (needsDoubles(input, pass))
        return transformExactly(input, asMatrix(m_weight.value), m_bias.value);
    return transform(input, asMatrix(m_weight.matching(input)), m_bias.matching(input));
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
        m_bias.gradient.copy_(outputGradient.flatten(0, -2).sum(0));
        if (m_weight.isTrained())
            asMatrix(m_weight.gradient)
                .copy_(weightGradient(outputGradient, std::exchange(m_input, {}),
                                      asMatrix(m_weight.value)));
    }
    if (needsDoubles(outputGradient, pass))
        return transformExactly(outputGradient, asMatrix(m_weight.value).t());
    return m_isFirst ? at::Tensor()
                     : transform(outputGradient, asMatrix(m_weight.matching(outputGradient)).t());
}

// An fp32 product's last bits depend on how many rows it has, and earlier layers in bf16 would
// magnify them. One record would then change the others' gradients, beyond its own bound.
bool Linear::needsDoubles(const at::Tensor& rows, const Pass& pass) const {
    return pass.goesBackward() && !m_isFirst && rows.dim() == 2;
}

at::Tensor Linear::asMatrix(const at::Tensor& weights) const {
    const std::int64_t out = m_weight.shape.front();
    const std::int64_t in = weights.numel() / out;
    return weights.as_strided({out, in}, {in, 1});
}

void addClassifier(Parts& parts, const std::string& name, std::int64_t features) {
    Sequence& head = parts.beginHead();
    const ModelOptions& options = parts.options();
    if (options.centresFeatures ||
        (options.start && options.start->tensors.contains(Centring::kName)))
        head.add<Centring>(parts, features);
    head.add<Dropout>(parts.options().dropout);
    head.add<Linear>(parts, name, std::vector{parts.options().classes, features});
}

} // namespace pb
