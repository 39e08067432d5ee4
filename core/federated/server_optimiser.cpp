#include "federated/server_optimiser.h"

#include <ATen/ops/full_like.h>
#include <ATen/ops/zeros_like.h>

namespace pb {
namespace {

// FedAdam, as in Reddi et al. 2021, which corrects no bias.
constexpr double kBeta1 = 0.9;
constexpr double kBeta2 = 0.99;
constexpr double kTau = 1e-3;

} // namespace

ServerOptimiser::ServerOptimiser(const FederatedOptions& federation, const Parameters& parameters)
    : m_learningRate(federation.serverLearningRate), m_trainable(parameters.trainable().numel()),
      m_state{{"global", parameters.values().clone()}} {
    if (federation.algorithm == FederatedOptions::FedAdam) {
        m_state["first_moment"] = at::zeros_like(parameters.trainable());
        m_state["second_moment"] = at::full_like(parameters.trainable(), kTau * kTau);
    }
}

void ServerOptimiser::stepTowards(const at::Tensor& mean) {
    // Statistics are only averaged: a longer step could make a variance negative.
    const at::Tensor target = mean.narrow(0, 0, m_trainable);
    const at::Tensor weights = global().narrow(0, 0, m_trainable);
    if (m_state.contains("first_moment")) {
        const at::Tensor& first =
            m_state.at("first_moment").lerp_(target.sub_(weights), 1 - kBeta1);
        const at::Tensor& second = m_state.at("second_moment").lerp_(target.square_(), 1 - kBeta2);
        target.copy_(weights).addcdiv_(first, second.sqrt().add_(kTau), m_learningRate);
    } else if (m_learningRate != 1) {
        target.lerp_(weights, 1 - m_learningRate);
    }
    global().copy_(mean);
}

void ServerOptimiser::save(TrainingState& state) const {
    for (const auto& [name, tensor] : m_state)
        state.tensors["federated." + name] = tensor;
}

void ServerOptimiser::restore(const TrainingState& state) {
    for (const auto& [name, tensor] : m_state)
        tensor.copy_(state.tensors.at("federated." + name));
}

} // namespace pb
