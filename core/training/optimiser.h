#pragma once

#include "training/options.h"
#include "training/state.h"

namespace pb {

/// PyTorch's Adam, AdamW and SGD, as one fused pass over a flat tensor.
class Optimiser {
public:
    Optimiser(const OptimiserOptions& options, at::Tensor weights);

    /// A step is `beginStep`, then `update` once for each stretch of the weights, on any thread.
    void beginStep(double learningRate);
    void update(const at::Tensor& gradient, std::int64_t first, std::int64_t count) const;
    void save(TrainingState& state) const;
    void restore(const TrainingState& state);

private:
    OptimiserOptions m_options;
    at::Tensor m_weights;
    NamedTensors m_state;
    double m_learningRate = 0;
};

} // namespace pb
