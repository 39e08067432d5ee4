#pragma once

#include "gpu/kernels/pack.h"

#include <algorithm>
#include <cmath>

// Sums over the positions of channels-last records, and GroupNorm from them. A sum's order follows
// from a record's own shape, so it is the same in any batch.
namespace pb::gpu {

/// [records, positions, channels], with a thread for each pack of channels in a run of positions.
struct Runs {
    std::int64_t positions;
    std::int64_t channels;
    std::int64_t length;
    std::int64_t count; ///< In a record.

    struct Place {
        std::int64_t record;
        std::int64_t channel;
        std::int64_t pack;
        std::int64_t packs; ///< In a row.
        std::int64_t firstRow;
        std::int64_t endRow;
    };

    [[nodiscard]] Place of(std::int64_t thread, int width) const {
        const std::int64_t packs = channels / width;
        const std::int64_t record = thread / packs / count;
        const std::int64_t first = thread / packs % count * length;
        return {record,
                thread % packs * width,
                thread % packs,
                packs,
                record * positions + first,
                record * positions + std::min(positions, first + length)};
    }
};

/// Each run's sum, and its sum of products, for one channel.
struct alignas(8) RunSums {
    float plain;
    float products;
};

/// What a norm subtracts and multiplies by: one pair for each row, or each record's channel.
struct Standardising {
    const float* mean;
    const float* inverseDeviation;
    bool isByPosition;
};

/// Of the gradient, and of its product with the standardised input if there is one.
template <typename Pack>
struct SumGradients {
    Runs runs;
    const Pack* gradient;
    const Pack* input;
    Standardising by;
    RunSums* sums;

    void operator()(std::int64_t thread) const {
        const Runs::Place place = runs.of(thread, Pack::kWidth);
        std::array<RunSums, Pack::kWidth> sum{};
        for (std::int64_t row = place.firstRow; row < place.endRow; ++row) {
            const auto slopes = gradient[row * place.packs + place.pack].widened();
            for (int i = 0; i < Pack::kWidth; ++i)
                sum[i].plain += slopes[i];
            if (input == nullptr)
                continue;
            const auto values = input[row * place.packs + place.pack].widened();
            for (int i = 0; i < Pack::kWidth; ++i) {
                const std::int64_t at =
                    by.isByPosition ? row : place.record * runs.channels + place.channel + i;
                sum[i].products += (values[i] - by.mean[at]) * by.inverseDeviation[at] * slopes[i];
            }
        }
        for (int i = 0; i < Pack::kWidth; ++i)
            sums[thread * Pack::kWidth + i] = sum[i];
    }
};

/// Of the input less each channel's first value, and of its squares. So a large mean cannot swamp
/// the variance.
template <typename Pack>
struct SumMoments {
    Runs runs;
    const Pack* input;
    float* pivots;
    RunSums* sums;

    void operator()(std::int64_t thread) const {
        const Runs::Place place = runs.of(thread, Pack::kWidth);
        const std::int64_t recordStart = place.record * runs.positions;
        const auto pivot = input[recordStart * place.packs + place.pack].widened();
        std::array<RunSums, Pack::kWidth> sum{};
        for (std::int64_t row = place.firstRow; row < place.endRow; ++row) {
            const auto values = input[row * place.packs + place.pack].widened();
            for (int i = 0; i < Pack::kWidth; ++i) {
                sum[i].plain += values[i] - pivot[i];
                sum[i].products += (values[i] - pivot[i]) * (values[i] - pivot[i]);
            }
        }
        for (int i = 0; i < Pack::kWidth; ++i) {
            sums[thread * Pack::kWidth + i] = sum[i];
            if (place.firstRow == recordStart)
                pivots[place.record * runs.channels + place.channel + i] = pivot[i];
        }
    }
};

/// A thread adds up the runs of one record's channel.
struct AddRuns {
    Runs runs;
    const RunSums* sums;
    float* plain;
    float* products;

    void operator()(std::int64_t thread) const {
        const RunSums* run =
            sums + thread / runs.channels * runs.count * runs.channels + thread % runs.channels;
        RunSums total{};
        for (std::int64_t i = 0; i < runs.count; ++i, run += runs.channels) {
            total.plain += run->plain;
            total.products += run->products;
        }
        plain[thread] = total.plain;
        products[thread] = total.products;
    }
};

/// (input − mean) × slope + shift + gradient × gain
struct alignas(16) Line {
    float mean;
    float slope;
    float shift;
    float gain;
};

/// With a thread for each channel of each record.
struct Groups {
    std::int64_t positions;
    std::int64_t channels;
    std::int64_t size;
    const float* weight;
    const float* plain;
    const float* products;
    float* mean;
    float* inverseDeviation;
    Line* lines;
};

struct FitForward {
    Groups groups;
    const float* pivots;
    const float* bias;
    float epsilon;

    void operator()(std::int64_t thread) const {
        const std::int64_t first = thread - thread % groups.size;
        const auto positions = static_cast<double>(groups.positions);
        double sum = 0;
        double squares = 0;
        for (std::int64_t i = first; i < first + groups.size; ++i) {
            const double pivot = static_cast<double>(pivots[i]) - pivots[first];
            sum += groups.plain[i] + positions * pivot;
            squares += groups.products[i] + pivot * (2 * groups.plain[i] + positions * pivot);
        }
        const double count = positions * static_cast<double>(groups.size);
        const double variance = std::max((squares - sum * sum / count) / count, 0.0);
        const auto mean = static_cast<float>(pivots[first] + sum / count);
        const auto inverse = static_cast<float>(1 / std::sqrt(variance + epsilon));
        groups.mean[thread] = mean;
        groups.inverseDeviation[thread] = inverse;
        const std::int64_t channel = thread % groups.channels;
        groups.lines[thread] = {mean, groups.weight[channel] * inverse, bias[channel], 0};
    }
};

/// The gradient loses its group's mean, and its part along the standardised input.
struct FitBackward {
    Groups groups;

    void operator()(std::int64_t thread) const {
        const std::int64_t first = thread - thread % groups.size;
        float along = 0;
        float level = 0;
        for (std::int64_t i = first; i < first + groups.size; ++i) {
            along += groups.weight[i % groups.channels] * groups.products[i];
            level += groups.weight[i % groups.channels] * groups.plain[i];
        }
        const float inverse = groups.inverseDeviation[thread];
        const float share = -inverse / static_cast<float>(groups.positions * groups.size);
        groups.lines[thread] = {groups.mean[thread], along * share * inverse, level * share,
                                groups.weight[thread % groups.channels] * inverse};
    }
};

template <typename Pack>
struct FollowLines {
    Runs runs;
    const Line* lines;
    const Pack* input;
    const Pack* gradient; ///< Null in the forward pass.
    Pack* result;

    void operator()(std::int64_t thread) const {
        const Runs::Place place = runs.of(thread, Pack::kWidth);
        std::array<Line, Pack::kWidth> line;
        for (int i = 0; i < Pack::kWidth; ++i)
            line[i] = lines[place.record * runs.channels + place.channel + i];
        for (std::int64_t row = place.firstRow; row < place.endRow; ++row) {
            const std::int64_t at = row * place.packs + place.pack;
            auto values = input[at].widened();
            const auto slopes =
                gradient != nullptr ? gradient[at].widened() : typename Pack::Floats{};
            for (int i = 0; i < Pack::kWidth; ++i)
                values[i] = (values[i] - line[i].mean) * line[i].slope + line[i].shift +
                            slopes[i] * line[i].gain;
            result[at] = Pack::of(values);
        }
    }
};

/// A thread adds one column. Rows with a factor of zero are not read.
struct AddScaledRows {
    const float* rows;
    const float* factors;
    std::int64_t count;
    std::int64_t length;
    float* sum;

    void operator()(std::int64_t column) const {
        float total = 0;
        for (std::int64_t row = 0; row < count; ++row)
            total += factors[row] == 0 ? 0 : factors[row] * rows[row * length + column];
        sum[column] += total;
    }
};

} // namespace pb::gpu
