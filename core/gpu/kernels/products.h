#pragma once

#include "gpu/kernels/pack.h"

#include <cmath>

// What goes before and after the matrix products of clipping.
namespace pb::gpu {

/// Writes the patches that a square kernel, padded by half its size, sees of channels-last images.
/// Sizes across the channels count packs. A row is filled with zeros up to its pitch.
template <typename Pack>
struct Unfold {
    const Pack* images;
    int height;
    int width;
    int channels;
    int kernel;
    int stride;
    int down;
    int across;
    int pitch;
    Pack* rows;

    void operator()(std::int64_t thread) const {
        const std::int64_t row = thread / pitch;
        const auto column = static_cast<int>(thread % pitch);
        const auto position = static_cast<int>(row % (down * across));
        const int tap = column / channels;
        const int y = position / across * stride + tap / kernel - kernel / 2;
        const int x = position % across * stride + tap % kernel - kernel / 2;
        const bool isInside = tap < kernel * kernel && y >= 0 && y < height && x >= 0 && x < width;
        rows[thread] = isInside
                           ? images[((row / (down * across) * height + y) * width + x) * channels +
                                    column % channels]
                           : Pack{};
    }
};

/// Two Gram matrices for each unit, whose rows are `pitch` apart.
struct Grams {
    const float* inputs;
    const float* outputs;
    std::int64_t positions;
    std::int64_t pitch;
    float leastSquaredSize;
    /// The most that a Gram matrix's entry is off, as a share of its two positions' lengths.
    float inputError;
    float outputError;
};

struct alignas(16) ColumnSums {
    double bound;
    double size;
};

/// A thread takes one column of one unit.
struct MultiplyGrams {
    Grams grams;
    ColumnSums* columns;

    void operator()(std::int64_t thread) const {
        const std::int64_t column = thread % grams.positions;
        const float* in = grams.inputs + (thread - column) * grams.pitch;
        const float* out = grams.outputs + (thread - column) * grams.pitch;
        const auto lengthOf = [&](const float* gram, std::int64_t position) {
            return std::sqrt(gram[position * (grams.pitch + 1)] + grams.leastSquaredSize);
        };
        const float inLength = lengthOf(in, column);
        const float outLength = lengthOf(out, column);
        double sum = 0;
        float error = 0;
        for (std::int64_t row = 0; row < grams.positions; ++row) {
            const float inner = in[row * grams.pitch + column];
            const float outer = out[row * grams.pitch + column];
            sum += static_cast<double>(inner) * outer;
            error += grams.inputError * inLength * lengthOf(in, row) * std::abs(outer) +
                     grams.outputError * outLength * lengthOf(out, row) * std::abs(inner);
        }
        columns[thread] = {sum + error, static_cast<double>(inLength) * outLength};
    }
};

/// A thread gives one unit's squared norm.
struct AddColumns {
    const ColumnSums* columns;
    std::int64_t positions;
    double margin;
    float* squaredNorms;

    void operator()(std::int64_t unit) const {
        ColumnSums total{};
        for (std::int64_t i = unit * positions; i < (unit + 1) * positions; ++i) {
            total.bound += columns[i].bound;
            total.size += columns[i].size;
        }
        squaredNorms[unit] =
            static_cast<float>(std::abs(total.bound) + margin * total.size * total.size);
    }
};

/// Writes each row, times its unit's factor, as a rounded row and then what the rounding left out.
/// In bf16 the two together are off by at most 2⁻¹⁶, where one would be off by 2⁻⁸.
template <typename Pack>
struct ScaleAndSplit {
    const Pack* rows;
    const float* factors;
    std::int64_t positions;
    std::int64_t packs;
    Pack* halves;

    void operator()(std::int64_t thread) const {
        const std::int64_t row = thread / packs;
        const float factor = factors[row / positions];
        auto values = rows[thread].widened();
        for (int i = 0; i < Pack::kWidth; ++i)
            values[i] = factor == 0 ? 0 : factor * values[i];
        const Pack rounded = Pack::of(values);
        const auto taken = rounded.widened();
        for (int i = 0; i < Pack::kWidth; ++i)
            values[i] -= taken[i];
        halves[thread + row * packs] = rounded;
        halves[thread + (row + 1) * packs] = Pack::of(values);
    }
};

/// Zero times infinity would spoil a whole sum. Only units with a factor of zero can hold any.
template <typename Pack>
struct ClearNonFinite {
    static constexpr std::int64_t kThreadsPerUnit = 2048;

    Pack* units;
    const float* factors;
    std::int64_t packs; ///< In a unit.

    void operator()(std::int64_t thread) const {
        const std::int64_t unit = thread / kThreadsPerUnit;
        for (std::int64_t at = thread % kThreadsPerUnit; factors[unit] == 0 && at < packs;
             at += kThreadsPerUnit) {
            const auto values = units[unit * packs + at].widened();
            for (int i = 0; i < Pack::kWidth; ++i)
                if (!std::isfinite(values[i]))
                    units[unit * packs + at] = {};
        }
    }
};

/// Adds both halves of a product to a sum with rows of `length`.
struct AddHalves {
    const float* product;
    std::int64_t pitch;
    std::int64_t apart;
    std::int64_t length;
    float* sum;

    void operator()(std::int64_t thread) const {
        const float* first = product + thread / length * pitch + thread % length;
        sum[thread] += first[0] + first[apart];
    }
};

} // namespace pb::gpu
