#include "models/norms.h"

#include "gpu/launch.h"
#include "gpu/sums.h"
#include "models/row_sums.h"

#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/native_batch_norm_backward.h>
#include <ATen/ops/native_layer_norm.h>
#include <ATen/ops/native_layer_norm_backward.h>

namespace pb {
namespace {

constexpr double kEpsilon = 1e-5;
constexpr double kMomentum = 0.1;

/// [records, positions, channels]
at::Tensor byPosition(const at::Tensor& images) {
    return images.permute({0, 2, 3, 1}).flatten(1, 2);
}

Use useOfStatistics(const ModelOptions& options) {
    return options.start && options.isolatesRecords ? Use::Frozen : Use::Statistic;
}

} // namespace

Norm::Norm(Parts& parts, const std::string& name, std::int64_t channels)
    : m_weight(parts.add(name + ".weight", {channels}, {.constant = 1})),
      m_bias(parts.add(name + ".bias", {channels}, {})) {}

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

void Norm::record(const at::Tensor& outputGradient, const at::Tensor& input, const at::Tensor& mean,
                  const at::Tensor& inverseDeviation, const Pass& pass) {
    m_bias.recorded.keep(sumOverPositions(outputGradient), pass.recordsPerUnit);
    if (m_weight.isTrained())
        m_weight.recorded.keep(sumOverPositions(outputGradient, input, mean, inverseDeviation),
                               pass.recordsPerUnit);
}

BatchNorm::BatchNorm(Parts& parts, const std::string& name, std::int64_t channels)
    : Norm(parts, name, channels), m_runningMean(parts.add(name + ".running_mean", {channels}, {},
                                                           useOfStatistics(parts.options()))),
      m_runningVariance(
          parts.add(name + ".running_var", {channels}, {.constant = 1}, m_runningMean.use)) {}

at::Tensor BatchNorm::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.mode == Mode::Record && m_runningMean.use != Use::Frozen)
        throw std::logic_error("BatchNorm statistics would void a privacy guarantee");
    if (pass.goesBackward())
        m_input = input;
    if (usesBatch(input, pass) && !gpu::serves(input))
        return standardiseOnCpu(input, pass.mode == Mode::Train ? kMomentum : 0);
    at::Tensor output;
    std::tie(output, m_mean, m_inverseDeviation) = at::native_batch_norm(
        input, m_weight.value, m_bias.value, m_runningMean.value, m_runningVariance.value,
        usesBatch(input, pass), pass.mode == Mode::Train ? kMomentum : 0, kEpsilon);
    return output;
}

at::Tensor BatchNorm::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    if (usesBatch(input, pass) && !gpu::serves(input))
        return backwardOnCpu(input, outputGradient);
    if (pass.mode == Mode::Record) {
        const auto forAll = [&](const at::Tensor& row) {
            return row.expand({input.size(0), 1, -1});
        };
        record(byPosition(outputGradient), byPosition(input), forAll(m_runningMean.value),
               forAll(m_runningVariance.value.add(kEpsilon).rsqrt_()), pass);
    }
    return take(at::native_batch_norm_backward(
        outputGradient, input, m_weight.value, m_runningMean.value, m_runningVariance.value, m_mean,
        m_inverseDeviation, usesBatch(input, pass), kEpsilon, wanted(pass)));
}

at::Tensor BatchNorm::standardiseOnCpu(const at::Tensor& input, double momentum) {
    const at::Tensor values = byPosition(input).contiguous();
    const at::Tensor means = at::empty({input.size(0), input.size(1)});
    const at::Tensor squares = at::empty_like(means);
    forEachRecord(values, [&](std::int64_t record, const kernels::Rows& rows) {
        const std::span mean(startOf<float>(means, record), rows.channels);
        kernels::sumChannels(rows, mean.data());
        for (float& sum : mean)
            sum /= static_cast<float>(rows.positions);
        kernels::sumSquares(rows, mean.data(), startOf<float>(squares, record));
    });
    // The variance within the records, plus that between them.
    m_mean = means.mean(0);
    const at::Tensor variance =
        means.sub_(m_mean).square_().add_(squares, 1 / static_cast<double>(values.size(1))).mean(0);
    m_inverseDeviation = variance.add(kEpsilon).rsqrt_();
    const auto count = static_cast<double>(values.size(0) * values.size(1));
    if (momentum > 0) {
        m_runningMean.value.lerp_(m_mean, momentum);
        m_runningVariance.value.lerp_(variance.mul_(count / (count - 1)), momentum);
    }
    const at::Tensor slope = m_weight.value.mul(m_inverseDeviation);
    const kernels::Line line{floatsOf(m_mean).data(), floatsOf(slope).data(),
                             floatsOf(m_bias.value).data()};
    at::Tensor output = at::empty_like(input, at::MemoryFormat::ChannelsLast);
    forEachRecord(values, [&](std::int64_t record, const kernels::Rows& rows) {
        kernels::write(rows, line, startOf(output, record));
    });
    return output;
}

at::Tensor BatchNorm::backwardOnCpu(const at::Tensor& input,
                                    const at::Tensor& outputGradient) const {
    const at::Tensor values = byPosition(input).contiguous();
    const at::Tensor gradient = byPosition(outputGradient).contiguous();
    const kernels::Standardisation by{floatsOf(m_mean).data(), floatsOf(m_inverseDeviation).data()};
    const at::Tensor biases = at::empty({input.size(0), input.size(1)});
    const at::Tensor weights = at::empty_like(biases);
    forEachRecord(gradient, [&](std::int64_t record, const kernels::Rows& rows) {
        kernels::sumChannels(rows, startOf<float>(biases, record));
        kernels::sumStandardised(rows, startOf(values, record), by,
                                 startOf<float>(weights, record));
    });
    const at::Tensor bias = biases.sum(0);
    const at::Tensor weight = weights.sum(0);
    // The gradient loses its mean, and its part along the standardised input.
    const at::Tensor gain = m_weight.value.mul(m_inverseDeviation);
    const at::Tensor share = gain.div(-values.size(0) * values.size(1));
    const at::Tensor slope = share.mul(weight).mul_(m_inverseDeviation);
    const at::Tensor shift = share.mul(bias);
    const at::Tensor inputGradient = at::empty_like(input, at::MemoryFormat::ChannelsLast);
    forEachRecord(values, [&](std::int64_t record, const kernels::Rows& rows) {
        kernels::write(rows,
                       {by.mean, floatsOf(slope).data(), floatsOf(shift).data(),
                        floatsOf(gain).data(), startOf(gradient, record)},
                       startOf(inputGradient, record));
    });
    return take({inputGradient, weight, bias});
}

bool BatchNorm::usesBatch(const at::Tensor& input, const Pass& pass) const {
    const bool hasVariance = input.numel() > input.size(1); // one value a channel has none
    return pass.mode != Mode::Evaluate && m_runningMean.use == Use::Statistic && hasVariance;
}

at::Tensor GroupNorm::forward(const at::Tensor& input, const Pass& pass) {
    const at::Tensor values = byPosition(input).contiguous();
    if (pass.goesBackward())
        m_input = values;
    at::Tensor output = at::empty_like(input, at::MemoryFormat::ChannelsLast);
    m_mean = input.new_empty({input.size(0), input.size(1)}, at::kFloat);
    m_inverseDeviation = at::empty_like(m_mean);
    constexpr auto epsilon = static_cast<float>(kEpsilon);
    if (gpu::serves(input))
        gpu::GroupNorm{values, m_groups, m_weight.value, {m_mean, m_inverseDeviation}}.forward(
            m_bias.value, epsilon, byPosition(output));
    else
        forEachRecord(values, [&](std::int64_t record, const kernels::Rows& rows) {
            kernelFor(record, rows)
                .forward(floatsOf(m_bias.value).data(), epsilon, startOf(output, record));
        });
    return output;
}

at::Tensor GroupNorm::backward(const at::Tensor& outputGradient, const Pass& pass) {
    const at::Tensor input = std::exchange(m_input, {});
    const at::Tensor gradient = byPosition(outputGradient).contiguous();
    at::Tensor inputGradient = at::empty_like(outputGradient, at::MemoryFormat::ChannelsLast);
    gpu::PositionSums sums;
    auto& [biases, weights] = sums;
    if (gpu::serves(input)) {
        sums =
            gpu::GroupNorm{input, m_groups, m_weight.value, {m_mean, m_inverseDeviation}}.backward(
                gradient, byPosition(inputGradient));
    } else {
        sums = {at::empty_like(m_mean), at::empty_like(m_mean)};
        forEachRecord(input, [&](std::int64_t record, const kernels::Rows& rows) {
            kernelFor(record, rows)
                .backward(startOf(gradient, record), startOf(inputGradient, record),
                          startOf<float>(weights, record), startOf<float>(biases, record));
        });
    }
    if (pass.mode == Mode::Train)
        return take({inputGradient, weights.sum(0), biases.sum(0)});
    m_bias.recorded.keep(biases, pass.recordsPerUnit);
    if (m_weight.isTrained())
        m_weight.recorded.keep(weights, pass.recordsPerUnit);
    return inputGradient;
}

kernels::GroupNormRecord GroupNorm::kernelFor(std::int64_t record,
                                              const kernels::Rows& rows) const {
    return {rows, m_groups, floatsOf(m_weight.value).data(), startOf<float>(m_mean, record),
            startOf<float>(m_inverseDeviation, record)};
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
        record(gradient, input, m_mean, m_inverseDeviation, pass);
    return take(at::native_layer_norm_backward(gradient, input, m_weight.shape, m_mean,
                                               m_inverseDeviation, m_weight.value, m_bias.value,
                                               wanted(pass)));
}

} // namespace pb
