#include "data/resize.h"

#include "base/parallel.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

/// Every output has the same number of taps, so that the loops over outputs vectorise.
struct Filter {
    Filter(int from, int to, int channels) : outputs(to * channels) {
        const double scale = static_cast<double>(from) / to;
        const double reach = std::max(1.0, scale);
        taps = std::min(from, static_cast<int>(std::ceil(2 * reach)));
        starts.resize(outputs);
        weights.resize(static_cast<std::size_t>(taps) * outputs);
        for (int output = 0; output < outputs; ++output) {
            const int place = output / channels;
            const double centre = (place + 0.5) * scale - 0.5;
            const int first =
                std::clamp(static_cast<int>(std::floor(centre - reach)) + 1, 0, from - taps);
            const auto height = [&](int tap) {
                return std::max(0.0, reach - std::abs(first + tap - centre));
            };
            double total = 0;
            for (int tap = 0; tap < taps; ++tap)
                total += height(tap);
            for (int tap = 0; tap < taps; ++tap)
                weights[tap * outputs + output] = static_cast<float>(height(tap) / total);
            starts[output] = first * channels + output % channels;
        }
    }

    int outputs;
    int taps = 0;
    std::vector<int> starts;
    std::vector<float> weights; ///< By tap, then by output.
};

PB_VECTORISED void addRow(const std::uint8_t* __restrict row, float weight, float* __restrict sums,
                          int count) {
    for (int i = 0; i < count; ++i)
        sums[i] += weight * static_cast<float>(row[i]);
}

PB_VECTORISED void filterRow(const float* __restrict row, const Filter& filter, int channels,
                             float* __restrict sums, std::uint8_t* __restrict pixels) {
    const int count = filter.outputs;
    const int* starts = filter.starts.data();
    std::fill_n(sums, count, 0.5F); // so that truncating rounds
    for (int tap = 0; tap < filter.taps; ++tap) {
        const float* weights = &filter.weights[tap * count];
        for (int i = 0; i < count; ++i)
            sums[i] += weights[i] * row[starts[i] + tap * channels];
    }
    for (int i = 0; i < count; ++i)
        pixels[i] = static_cast<std::uint8_t>(static_cast<int>(sums[i]));
}

} // namespace

Pixels resize(const PixelRows& image, int size) {
    const int rowLength = size * image.channels;
    Pixels pixels(static_cast<std::size_t>(size) * rowLength);
    if (image.width == size && image.height == size) {
        for (int y = 0; y < size; ++y)
            std::copy_n(image.first + y * image.stride, rowLength, &pixels[y * rowLength]);
        return pixels;
    }
    const Filter down(image.height, size, 1);
    const Filter across(image.width, size, image.channels);
    std::vector<float> row(static_cast<std::size_t>(image.width) * image.channels);
    std::vector<float> sums(rowLength);
    for (int y = 0; y < size; ++y) {
        std::ranges::fill(row, 0);
        for (int tap = 0; tap < down.taps; ++tap)
            addRow(image.first + (down.starts[y] + tap) * image.stride,
                   down.weights[tap * size + y], row.data(), image.width * image.channels);
        filterRow(row.data(), across, image.channels, sums.data(), &pixels[y * rowLength]);
    }
    return pixels;
}

} // namespace pb
