#pragma once

#include "models/parts.h"
#include "models/record_gradients.h"

namespace pb {

/// A square convolution, padded by half its kernel. It has no bias, since a norm follows it.
class Convolution : public RecordingLayer {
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
    void addSquaredNorms(const at::Tensor& total) override;
    void addScaledGradients(const at::Tensor& factors) override;

private:
    [[nodiscard]] std::pair<at::Tensor, at::Tensor> gradients(const at::Tensor& input,
                                                              const at::Tensor& outputGradient,
                                                              bool forInput, bool forWeight) const;
    [[nodiscard]] at::Tensor patchesOf(const at::Tensor& input) const;

    Shape m_shape;
    bool m_isFirst; ///< Nothing before it needs a gradient.
    Parameter& m_weight;
    at::Tensor m_input;
    at::Tensor m_outputGradient;
    RecordGradients m_recordGradients{m_weight};
};

} // namespace pb
