#include "models/norms.h"

#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/native_batch_norm_backward.h>
#include <ATen/ops/native_group_norm.h>
#include <ATen/ops/native_group_norm_backward.h>

namespace pb {
namespace {

constexpr double kEpsilon = 1e-5;
constexpr double kMomentum = 0.1;

/// One value a channel has no variance; the running statistics stand in for it.
bool hasVariance(const at::Tensor& input) {
    return input.numel() > input.size(1);
}

/// CUDA's group norm takes neither channels-last nor mixed precision.
at::Tensor forGroupNorm(const at::Tensor& tensor) {
    return tensor.is_cpu() ? tensor.contiguous(at::MemoryFormat::ChannelsLast)
                           : tensor.to(at::kFloat).contiguous();
}

at::Tensor like(const at::Tensor& original, const at::Tensor& result) {
    return result.to(original.scalar_type()).contiguous(at::MemoryFormat::ChannelsLast);
}

} // namespace

BatchNorm::BatchNorm(Parts& parts, const std::string& name, std::int64_t channels)
    : m_weight(parts.parameters.add({name + ".weight", {channels}, {.constant = 1}})),
      m_bias(parts.parameters.add({name + ".bias", {channels}, {}})),
      m_runningMean(parts.parameters.add({name + ".running_mean", {channels}, {}, false})),
      m_runningVariance(
          parts.parameters.add({name + ".running_var", {channels}, {.constant = 1}, false})) {}

at::Tensor BatchNorm::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.mode == Mode::Record)
        throw std::logic_error("BatchNorm statistics would void a privacy guarantee");
    const bool training = pass.mode == Mode::Train;
    at::Tensor output;
    std::tie(output, m_mean, m_inverseDeviation) = at::native_batch_norm(
        input, m_weight.value, m_bias.value, m_runningMean.value, m_runningVariance.value,
        training && hasVariance(input), kMomentum, kEpsilon);
    if (training)
        m_input = input;
    return output;
}

at::Tensor BatchNorm::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    const at::Tensor input = std::exchange(m_input, {});
    const auto [inputGradient, weightGradient, biasGradient] = at::native_batch_norm_backward(
        outputGradient, input, m_weight.value, m_runningMean.value, m_runningVariance.value, m_mean,
        m_inverseDeviation, hasVariance(input), kEpsilon, {true, true, true});
    m_weight.gradient.copy_(weightGradient);
    m_bias.gradient.copy_(biasGradient);
    return inputGradient;
}

GroupNorm::GroupNorm(Parts& parts, const std::string& name, std::int64_t channels,
                     std::int64_t groups)
    : m_groups(groups),
      m_weight(parts.parameters.add({name + ".weight", {channels}, {.constant = 1}})),
      m_bias(parts.parameters.add({name + ".bias", {channels}, {}})) {
    parts.recordingLayers.push_back(this);
}

at::Tensor GroupNorm::forward(const at::Tensor& input, const Pass& pass) {
    const at::Tensor prepared = forGroupNorm(input);
    at::Tensor output;
    std::tie(output, m_mean, m_inverseDeviation) =
        at::native_group_norm(prepared, m_weight.value, m_bias.value, input.size(0), input.size(1),
                              input.size(2) * input.size(3), m_groups, kEpsilon);
    if (pass.mode != Mode::Evaluate)
        m_input = prepared;
    return like(input, output);
}

at::Tensor GroupNorm::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    const std::int64_t records = input.size(0);
    const bool training = pass.mode == Mode::Train;
    const auto [inputGradient, weightGradient, biasGradient] = at::native_group_norm_backward(
        forGroupNorm(outputGradient), input, m_mean, m_inverseDeviation, m_weight.value, records,
        input.size(1), input.size(2) * input.size(3), m_groups, {true, training, training});
    if (training) {
        m_weight.gradient.copy_(weightGradient);
        m_bias.gradient.copy_(biasGradient);
    } else {
        const auto byGroup = [&](const at::Tensor& sums) {
            return sums.view({records, m_groups, -1});
        };
        const at::Tensor gradient = outputGradient.to(at::kFloat);
        const at::Tensor bias = gradient.sum({2, 3});
        const at::Tensor weight = byGroup(gradient.mul(input).sum({2, 3}))
                                      .sub_(byGroup(bias).mul(byGroup(m_mean)))
                                      .mul_(byGroup(m_inverseDeviation));
        m_squaredNorms = m_weightGradients.keep(weight).add(m_biasGradients.keep(bias));
    }
    return like(outputGradient, inputGradient);
}

at::Tensor GroupNorm::squaredNorms() {
    return m_squaredNorms;
}

void GroupNorm::addScaledGradients(const at::Tensor& factors) {
    m_weightGradients.addTo(m_weight, factors);
    m_biasGradients.addTo(m_bias, factors);
}

} // namespace pb
