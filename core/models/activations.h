#pragma once

#include "models/layer.h"

// The layers that have no parameters.
namespace pb {

/// Works in place, so the layer before it must not need its own output.
class Relu : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    at::Tensor m_output;
};

class Gelu : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    at::Tensor m_input;
};

/// 3 × 3, with a stride of 2.
class MaxPool : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    at::Tensor m_input;
    at::Tensor m_indices;
};

/// Each channel's mean, in fp32 so that the classifier after it gives precise scores.
class GlobalAveragePool : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    std::vector<std::int64_t> m_shape;
    at::ScalarType m_precision = at::kFloat;
};

/// For [records, features].
class Dropout : public Layer {
public:
    explicit Dropout(double probability) : m_probability(probability) {}
    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    double m_probability;
    at::Tensor m_mask;
};

} // namespace pb
