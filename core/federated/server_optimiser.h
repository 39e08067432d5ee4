#pragma once

#include "federated/options.h"
#include "training/state.h"

namespace pb {

/// The global model, and the server's step towards the clients' mean.
class ServerOptimiser {
public:
    ServerOptimiser(const FederatedOptions& federation, const Parameters& parameters);

    [[nodiscard]] const at::Tensor& global() const { return m_state.at("global"); }
    /// Overwrites `mean`, the mean of the clients' models.
    void stepTowards(const at::Tensor& mean);
    void save(TrainingState& state) const;
    void restore(const TrainingState& state);

private:
    double m_learningRate;
    std::int64_t m_trainable;
    NamedTensors m_state;
};

} // namespace pb
