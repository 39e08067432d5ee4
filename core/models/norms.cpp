#include "models/norms.h"

#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/native_batch_norm_backward.h>
#include <ATen/ops/native_group_norm.h>
#include <ATen/ops/native_group_norm_backward.h>
#include <ATen/ops/native_layer_norm.h>
#include <ATen/ops/native_layer_norm_backward.h>

namespace pb {
namespace {

constexpr double kEpsilon = 1e-5;
constexpr double kMomentum = 0.1;

/// CUDA's group norm takes neither channels-last nor mixed precision.
at::Tensor forGroupNorm(const at::Tensor& tensor) {
    return tensor.is_cpu() ? tensor.contiguous(at::MemoryFormat::ChannelsLast)
                           : tensor.to(at::kFloat).contiguous();
}

at::Tensor like(const at::Tensor& original, const at::Tensor& result) {
    return result.to(original.scalar_type()).contiguous(at::MemoryFormat::ChannelsLast);
}

/// `mean` and `inverseDeviation` are [records or 1, channels].
at::Tensor normalisedImages(const at::Tensor& images, const at::Tensor& mean,
                            const at::Tensor& inverseDeviation) {
    const std::array<std::int64_t, 4> shape = {-1, images.size(1), 1, 1};
    return images.to(at::kFloat, false, true)
        .sub_(mean.reshape(shape))
        .mul_(inverseDeviation.reshape(shape));
}

Use useOfStatistics(const ModelOptions& options) {
    return options.start && options.isolatesRecords ? Use::Frozen : Use::Statistic;
}

} // namespace

Norm::Norm(Parts& parts, const std::string& name, std::int64_t channels)
    : m_weight(parts.add(name + ".weight", {channels}, {.constant = 1})),
      m_bias(parts.add(name + ".bias", {channels}, {})) {
    parts.signIn(*this);
}

void Norm::addSquaredNorms(const at::Tensor& total) {
    m_weightGradients.addSquaredNorms(total);
    m_biasGradients.addSquaredNorms(total);
}

void Norm::addScaledGradients(const at::Tensor& factors) {
    m_weightGradients.addScaled(factors);
    m_biasGradients.addScaled(factors);
}

std::array<bool, 3> Norm::wanted(const Pass& pass) {
    return {true, pass.mode == Mode::Train, pass.mode == Mode::Train};
}

at::Tensor Norm::take(const std::tuple<at::Tensor, at::Tensor, at::Tensor>& gradients) const {
    const auto& [input, weight, bias] = gradients;
    if (weight.defined() && m_weight.isTrained())
        m_weight.gradient.copy_(weight);
    if (bias.defined())
        m_bias.gradient.copy_(bias);
    return input;
}

void Norm::record(const at::Tensor& outputGradient, const at::Tensor& normalised,
                  at::IntArrayRef positions) {
    const at::Tensor gradient = outputGradient.to(at::kFloat);
    m_biasGradients.keep(gradient.sum(positions));
    m_weightGradients.keep(normalised.mul_(gradient).sum(positions));
}

BatchNorm::BatchNorm(Parts& parts, const std::string& name, std::int64_t channels)
    : Norm(parts, name, channels), m_runningMean(parts.add(name + ".running_mean", {channels}, {},
                                                           useOfStatistics(parts.options()))),
      m_runningVariance(
          parts.add(name + ".running_var", {channels}, {.constant = 1}, m_runningMean.use)) {}

at::Tensor BatchNorm::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.mode == Mode::Record && m_runningMean.use != Use::Frozen)
        throw std::logic_error("BatchNorm statistics would void a privacy guarantee");
    at::Tensor output;
    std::tie(output, m_mean, m_inverseDeviation) = at::native_batch_norm(
        input, m_weight.value, m_bias.value, m_runningMean.value, m_runningVariance.value,
        usesBatch(input, pass), pass.mode == Mode::Train ? kMomentum : 0, kEpsilon);
    if (pass.goesBackward())
        m_input = input;
    return output;
}

at::Tensor BatchNorm::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    if (pass.mode == Mode::Record)
        record(outputGradient,
               normalisedImages(input, m_runningMean.value,
                                m_runningVariance.value.add(kEpsilon).rsqrt_()),
               {2, 3});
    return take(at::native_batch_norm_backward(
        outputGradient, input, m_weight.value, m_runningMean.value, m_runningVariance.value, m_mean,
        m_inverseDeviation, usesBatch(input, pass), kEpsilon, wanted(pass)));
}

bool BatchNorm::usesBatch(const at::Tensor& input, const Pass& pass) const {
    const bool hasVariance = input.numel() > input.size(1); // one value a channel has none
    return pass.mode != Mode::Evaluate && m_runningMean.use == Use::Statistic && hasVariance;
}

at::Tensor GroupNorm::forward(const at::Tensor& input, const Pass& pass) {
    const at::Tensor prepared = forGroupNorm(input);
    at::Tensor output;
    std::tie(output, m_mean, m_inverseDeviation) =
        at::native_group_norm(prepared, m_weight.value, m_bias.value, input.size(0), input.size(1),
                              input.size(2) * input.size(3), m_groups, kEpsilon);
    if (pass.goesBackward())
        m_input = prepared;
    return like(input, output);
}

at::Tensor GroupNorm::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    if (pass.mode == Mode::Record) {
        const auto byChannel = [&](const at::Tensor& byGroup) {
            return byGroup.view({-1, m_groups, 1}).expand({-1, -1, input.size(1) / m_groups});
        };
        record(outputGradient,
               normalisedImages(input, byChannel(m_mean), byChannel(m_inverseDeviation)), {2, 3});
    }
    return like(outputGradient, take(at::native_group_norm_backward(
                                    forGroupNorm(outputGradient), input, m_mean, m_inverseDeviation,
                                    m_weight.value, input.size(0), input.size(1),
                                    input.size(2) * input.size(3), m_groups, wanted(pass))));
}

LayerNorm::LayerNorm(Parts& parts, const std::string& name, std::int64_t width,
                     at::ScalarType precision)
    : Norm(parts, name, width), m_epsilon(parts.options().layerNormEpsilon),
      m_precision(precision) {}

at::Tensor LayerNorm::forward(const at::Tensor& input, const Pass& pass) {
    at::Tensor output;
    std::tie(output, m_mean, m_inverseDeviation) =
        at::native_layer_norm(input, m_weight.shape, m_weight.value, m_bias.value, m_epsilon);
    if (pass.goesBackward())
        m_input = input;
    return output.to(m_precision);
}

at::Tensor LayerNorm::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    const at::Tensor gradient = outputGradient.to(at::kFloat);
    if (pass.mode == Mode::Record)
        record(gradient, input.sub(m_mean).mul_(m_inverseDeviation), 1);
    return take(at::native_layer_norm_backward(gradient, input, m_weight.shape, m_mean,
                                               m_inverseDeviation, m_weight.value, m_bias.value,
                                               wanted(pass)));
}

} // namespace pb
