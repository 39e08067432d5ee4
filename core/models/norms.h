#pragma once

#include "models/norm_kernels.h"
#include "models/parts.h"

namespace pb {

/// What the norms share: a scale and a shift for each channel. None overwrites the gradient that
/// it is given.
class Norm : public Layer {
protected:
    Norm(Parts& parts, const std::string& name, std::int64_t channels);

    /// Which of the input, weight and bias gradients LibTorch should compute.
    static std::array<bool, 3> wanted(const Pass& pass);
    /// Stores the parameters' gradients if they were computed, and returns the input's.
    [[nodiscard]] at::Tensor
    take(const std::tuple<at::Tensor, at::Tensor, at::Tensor>& gradients) const;
    /// Keeps each unit's gradients. The arguments are shaped as for `sumOverPositions`.
    void record(const at::Tensor& outputGradient, const at::Tensor& input, const at::Tensor& mean,
                const at::Tensor& inverseDeviation, const Pass& pass);

    Parameter& m_weight;
    Parameter& m_bias;
    at::Tensor m_input;
    at::Tensor m_mean;
    at::Tensor m_inverseDeviation;
};

/// Mixes the records of a batch and keeps their statistics, so it refuses Mode::Record, unless
/// its statistics are frozen. They are when it starts from given weights and must isolate records.
class BatchNorm : public Norm {
public:
    BatchNorm(Parts& parts, const std::string& name, std::int64_t channels);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    // With the batch's own statistics.
    at::Tensor standardiseOnCpu(const at::Tensor& input, double momentum);
    [[nodiscard]] at::Tensor backwardOnCpu(const at::Tensor& input,
                                           const at::Tensor& outputGradient) const;
    [[nodiscard]] bool usesBatch(const at::Tensor& input, const Pass& pass) const;

    Parameter& m_runningMean;
    Parameter& m_runningVariance;
};

/// Normalises each record by itself.
class GroupNorm : public Norm {
public:
    GroupNorm(Parts& parts, const std::string& name, std::int64_t channels, std::int64_t groups)
        : Norm(parts, name, channels), m_groups(groups) {}

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    [[nodiscard]] kernels::GroupNormRecord kernelFor(std::int64_t record,
                                                     const kernels::Rows& rows) const;

    std::int64_t m_groups;
};

/// Normalises each token of an fp32 [records, tokens, width], and gives it in `precision`.
class LayerNorm : public Norm {
public:
    LayerNorm(Parts& parts, const std::string& name, std::int64_t width, at::ScalarType precision);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    double m_epsilon;
    at::ScalarType m_precision;
};

} // namespace pb
