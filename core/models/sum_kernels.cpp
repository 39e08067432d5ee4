#include "models/sum_kernels.h"

#include "base/kernel_numbers.h"
#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace pb::kernels {
namespace {

template <typename Number>
[[gnu::always_inline]] inline void sumChannelsOf(const Rows& gradient, float* __restrict sums) {
    const std::int64_t channels = gradient.channels;
    const auto* row = static_cast<const Number*>(gradient.values);
    std::fill_n(sums, channels, 0);
    for (std::int64_t position = 0; position < gradient.positions; ++position, row += channels)
        for (std::int64_t i = 0; i < channels; ++i)
            sums[i] += widened(row[i]);
}

template <typename Number>
[[gnu::always_inline]] inline void sumStandardisedOf(const Rows& gradient, const void* input,
                                                     Standardisation by, float* __restrict sums) {
    const std::int64_t channels = gradient.channels;
    std::fill_n(sums, channels, 0);
    for (std::int64_t position = 0; position < gradient.positions; ++position) {
        const Number* slopes = static_cast<const Number*>(gradient.values) + position * channels;
        const Number* values = static_cast<const Number*>(input) + position * channels;
        for (std::int64_t i = 0; i < channels; ++i) {
            const std::int64_t pair = by.isByPosition ? position : i;
            sums[i] += widened(slopes[i]) *
                       ((widened(values[i]) - by.mean[pair]) * by.inverseDeviation[pair]);
        }
    }
}

template <bool IsByPosition>
[[gnu::always_inline]] inline void sumStandardisedBy(const Rows& gradient, const void* input,
                                                     Standardisation by, float* sums) {
    by.isByPosition = IsByPosition; // a constant, so that the inner loop vectorises
    if (gradient.isBf16)
        sumStandardisedOf<Bf16>(gradient, input, by, sums);
    else
        sumStandardisedOf<float>(gradient, input, by, sums);
}

} // namespace

PB_VECTORISED void sumChannels(const Rows& gradient, float* sums) {
    if (gradient.isBf16)
        sumChannelsOf<Bf16>(gradient, sums);
    else
        sumChannelsOf<float>(gradient, sums);
}

PB_VECTORISED void sumStandardised(const Rows& gradient, const void* input,
                                   const Standardisation& by, float* sums) {
    if (by.isByPosition)
        sumStandardisedBy<true>(gradient, input, by, sums);
    else
        sumStandardisedBy<false>(gradient, input, by, sums);
}

PB_VECTORISED double sumOfSquares(std::span<const float> values) {
    std::array<double, 32> lanes{};
    std::size_t start = 0;
    for (; start + lanes.size() <= values.size(); start += lanes.size())
        for (std::size_t i = 0; i < lanes.size(); ++i)
            lanes[i] += static_cast<double>(values[start + i]) * values[start + i];
    for (const float value : values.subspan(start))
        lanes[0] += static_cast<double>(value) * value;
    return std::accumulate(lanes.begin(), lanes.end(), 0.0);
}

PB_VECTORISED void addRows(const float* rows, std::int64_t stride, std::span<const float> factors,
                           std::span<float> result) {
    for (const float factor : factors) {
        if (factor != 0)
            for (std::size_t i = 0; i < result.size(); ++i)
                result[i] += factor * rows[i];
        rows += stride;
    }
}

} // namespace pb::kernels
