#include "models/norm_kernels.h"

#include "base/kernel_numbers.h"
#include "base/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace pb::kernels {
namespace {

/// Replaces each channel's sum with its group's mean.
void averageGroups(const GroupNormRecord& record, float* sums) {
    const std::int64_t size = record.input.channels / record.groups;
    for (float* group = sums; group < sums + record.input.channels; group += size)
        std::fill_n(group, size,
                    std::accumulate(group, group + size, 0.F) /
                        static_cast<float>(size * record.input.positions));
}

template <typename Number>
[[gnu::always_inline]] inline void sumSquaredDeviations(Rows input, const float* mean,
                                                        float* __restrict sums) {
    const auto* row = static_cast<const Number*>(input.values);
    std::fill_n(sums, input.channels, 0);
    for (std::int64_t position = 0; position < input.positions; ++position, row += input.channels)
        for (std::int64_t i = 0; i < input.channels; ++i)
            sums[i] += (widened(row[i]) - mean[i]) * (widened(row[i]) - mean[i]);
}

template <typename Number>
[[gnu::always_inline]] inline void writeLine(Rows input, Line line, Number* __restrict result) {
    const auto* values = static_cast<const Number*>(input.values);
    const auto* gradient = static_cast<const Number*>(line.gradient);
    for (std::int64_t start = 0; start < input.positions * input.channels;
         start += input.channels) {
        for (std::int64_t i = 0; i < input.channels; ++i) {
            const float value =
                (widened(values[start + i]) - line.mean[i]) * line.slope[i] + line.shift[i];
            store(gradient == nullptr ? value : value + widened(gradient[start + i]) * line.gain[i],
                  result[start + i]);
        }
    }
}

} // namespace

PB_VECTORISED void write(const Rows& input, const Line& line, void* result) {
    if (input.isBf16)
        writeLine(input, line, static_cast<Bf16*>(result));
    else
        writeLine(input, line, static_cast<float*>(result));
}

PB_VECTORISED void sumSquares(const Rows& input, const float* mean, float* sums) {
    if (input.isBf16)
        sumSquaredDeviations<Bf16>(input, mean, sums);
    else
        sumSquaredDeviations<float>(input, mean, sums);
}

void GroupNormRecord::forward(const float* bias, float epsilon, void* output) const {
    sumChannels(input, mean);
    averageGroups(*this, mean);
    sumSquares(input, mean, inverseDeviation);
    averageGroups(*this, inverseDeviation);
    std::vector<float> slope(input.channels);
    for (std::int64_t i = 0; i < input.channels; ++i) {
        inverseDeviation[i] = 1 / std::sqrt(inverseDeviation[i] + epsilon);
        slope[i] = weight[i] * inverseDeviation[i];
    }
    write(input, {mean, slope.data(), bias}, output);
}

void GroupNormRecord::backward(const void* outputGradient, void* inputGradient,
                               float* weightGradient, float* biasGradient) const {
    Rows gradient = input;
    gradient.values = outputGradient;
    sumChannels(gradient, biasGradient);
    sumStandardised(gradient, input.values, {mean, inverseDeviation}, weightGradient);
    // The gradient loses its group's mean, and its part along the standardised input.
    std::vector<float> gain(input.channels);
    std::vector<float> slope(input.channels);
    std::vector<float> shift(input.channels);
    for (std::int64_t i = 0; i < input.channels; ++i) {
        gain[i] = weight[i] * inverseDeviation[i];
        slope[i] = -gain[i] * weightGradient[i] * inverseDeviation[i];
        shift[i] = -gain[i] * biasGradient[i];
    }
    averageGroups(*this, slope.data());
    averageGroups(*this, shift.data());
    write(input, {mean, slope.data(), shift.data(), gain.data(), outputGradient}, inputGradient);
}

} // namespace pb::kernels
