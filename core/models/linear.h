#pragma once

#include "models/layer.h"
#include "models/record_gradients.h"

namespace pb {

/// A matrix and a bias on the last dimension of [records, features] or [records, tokens, features].
class Linear : public RecordingLayer {
public:
    Linear(Parts& parts, const std::string& name, std::int64_t in, std::int64_t out);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;
    at::Tensor squaredNorms() override;
    void addScaledGradients(const at::Tensor& factors) override;

private:
    Parameter& m_weight;
    Parameter& m_bias;
    at::Tensor m_input;
    at::Tensor m_outputGradient;
    RecordGradients m_weightGradients;
    RecordGradients m_biasGradients;
};

} // namespace pb
