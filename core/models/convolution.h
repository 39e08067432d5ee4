#pragma once

#include "models/parts.h"

namespace pb {

/// A square convolution, padded by half its kernel. It has no bias, since a norm follows it.
class Convolution : public Layer {
public:
    struct Shape {
        std::int64_t in;
        std::int64_t out;
        std::int64_t kernel = 3;
        std::int64_t stride = 1;
    };

    Convolution(Parts& parts, const std::string& name, Shape shape);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    [[nodiscard]] bool prefersProducts(const at::Tensor& input,
                                       const at::Tensor& outputGradient) const;
    void writeWeightGradient(const OuterProducts& products) const;
    [[nodiscard]] std::pair<at::Tensor, at::Tensor> gradients(const at::Tensor& input,
                                                              const at::Tensor& outputGradient,
                                                              bool forInput, bool forWeight) const;

    Shape m_shape;
    bool m_isFirst; ///< Nothing before it needs a gradient.
    Parameter& m_weight;
    at::Tensor m_input;
};

} // namespace pb
