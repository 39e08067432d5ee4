#pragma once

#include "training/options.h"
#include "training/state.h"

namespace pb {

/// PyTorch's Adam, AdamW and SGD, as one fused pass over a flat tensor.
class Optimiser {
public:
    Optimiser(const OptimiserOptions& options, at::Tensor weights);

    void step(const at::Tensor& gradient, double learningRate);
    void save(TrainingState& state) const;
    void restore(const TrainingState& state);

private:
    OptimiserOptions m_options;
    at::Tensor m_weights;
    NamedTensors m_state;
};

} // namespace pb
