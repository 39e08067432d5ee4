#include "training/optimiser.h"

#include <ATen/ops/_fused_adam.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/_fused_sgd.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>

namespace pb {

Optimiser::Optimiser(const OptimiserOptions& options, at::Tensor weights)
    : m_options(options), m_weights(std::move(weights)) {
    if (options.kind != OptimiserKind::Sgd || options.momentum > 0)
        m_state["first_moment"] = at::zeros_like(m_weights);
    if (options.kind != OptimiserKind::Sgd) {
        m_state["second_moment"] = at::zeros_like(m_weights);
        m_state["steps"] = at::zeros({}, m_weights.options());
    }
}

void Optimiser::step(const at::Tensor& gradient, double learningRate) {
    if (m_options.kind == OptimiserKind::Sgd) {
        const at::TensorList velocity =
            m_state.empty() ? at::TensorList() : at::TensorList(m_state.at("first_moment"));
        at::_fused_sgd_(m_weights, gradient, velocity, m_options.weightDecay, m_options.momentum,
                        learningRate, 0, false, false, false);
        return;
    }
    const at::Tensor& first = m_state.at("first_moment");
    const at::Tensor& second = m_state.at("second_moment");
    const at::Tensor& steps = m_state.at("steps").add_(1);
    constexpr double beta1 = 0.9;
    constexpr double beta2 = 0.999;
    constexpr double epsilon = 1e-8;
    if (m_options.kind == OptimiserKind::Adam)
        at::_fused_adam_(m_weights, gradient, first, second, {}, steps, learningRate, beta1, beta2,
                         m_options.weightDecay, epsilon, false, false);
    else
        at::_fused_adamw_(m_weights, gradient, first, second, {}, steps, learningRate, beta1, beta2,
                          m_options.weightDecay, epsilon, false, false);
}

void Optimiser::save(TrainingState& state) const {
    for (const auto& [name, tensor] : m_state)
        state.tensors["optimiser." + name] = tensor;
}

void Optimiser::restore(const TrainingState& state) {
    for (const auto& [name, tensor] : m_state)
        tensor.copy_(state.tensors.at("optimiser." + name));
}

} // namespace pb
