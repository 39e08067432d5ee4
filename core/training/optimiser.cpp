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

void Optimiser::beginStep(double learningRate) {
    m_learningRate = learningRate;
    if (m_options.kind != OptimiserKind::Sgd)
        m_state.at("steps").add_(1);
}

void Optimiser::update(const at::Tensor& gradient, std::int64_t first, std::int64_t count) const {
    const auto stretchOf = [&](const at::Tensor& whole) {
        return std::vector{whole.narrow(0, first, count)};
    };
    const auto moment = [&](const std::string& name) {
        return m_state.contains(name) ? stretchOf(m_state.at(name)) : std::vector<at::Tensor>();
    };
    if (m_options.kind == OptimiserKind::Sgd) {
        at::_fused_sgd_(stretchOf(m_weights), stretchOf(gradient), moment("first_moment"),
                        m_options.weightDecay, m_options.momentum, m_learningRate, 0, false, false,
                        false);
        return;
    }
    constexpr double beta1 = 0.9;
    constexpr double beta2 = 0.999;
    constexpr double epsilon = 1e-8;
    if (m_options.kind == OptimiserKind::Adam)
        at::_fused_adam_(stretchOf(m_weights), stretchOf(gradient), moment("first_moment"),
                         moment("second_moment"), {}, m_state.at("steps"), m_learningRate, beta1,
                         beta2, m_options.weightDecay, epsilon, false, false);
    else
        at::_fused_adamw_(stretchOf(m_weights), stretchOf(gradient), moment("first_moment"),
                          moment("second_moment"), {}, m_state.at("steps"), m_learningRate, beta1,
                          beta2, m_options.weightDecay, epsilon, false, false);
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
