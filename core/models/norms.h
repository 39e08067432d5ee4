#pragma once

#include "models/layer.h"
#include "models/record_gradients.h"

namespace pb {

/// Mixes the records of a batch and keeps their statistics, so it refuses Mode::Record.
class BatchNorm : public Layer {
public:
    BatchNorm(Parts& parts, const std::string& name, std::int64_t channels);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    Parameter& m_weight;
    Parameter& m_bias;
    Parameter& m_runningMean;
    Parameter& m_runningVariance;
    at::Tensor m_input;
    at::Tensor m_mean;
    at::Tensor m_inverseDeviation;
};

/// Normalises each record by itself.
class GroupNorm : public RecordingLayer {
public:
    GroupNorm(Parts& parts, const std::string& name, std::int64_t channels, std::int64_t groups);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;
    at::Tensor squaredNorms() override;
    void addScaledGradients(const at::Tensor& factors) override;

private:
    std::int64_t m_groups;
    Parameter& m_weight;
    Parameter& m_bias;
    at::Tensor m_input;
    at::Tensor m_mean;
    at::Tensor m_inverseDeviation;
    at::Tensor m_squaredNorms;
    RecordGradients m_weightGradients;
    RecordGradients m_biasGradients;
};

} // namespace pb
