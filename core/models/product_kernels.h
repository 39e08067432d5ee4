#pragma once

#include <cstdint>
#include <span>

// Sums of outer products on AVX-512, read in bf16 or fp32 and always accumulated in fp32.
// LibTorch's CPU products cannot serve clipping in bf16: they round their result to bf16, and a
// clip factor would have to be rounded into an operand. Either can carry a record past the bound.
namespace pb::kernels {

/// The patches that a square kernel, padded by half its size, sees of contiguous channels-last
/// images. A unit is `imagesPerUnit` images in a row, and its positions are all of theirs.
struct Patches {
    const void* images = nullptr;
    bool isBf16 = false;
    std::int64_t imagesPerUnit = 1;
    std::int64_t height = 1;
    std::int64_t width = 1;
    std::int64_t channels = 1;
    std::int64_t kernel = 1;
    std::int64_t stride = 1;

    [[nodiscard]] std::int64_t down() const { return (height - 1) / stride + 1; }
    [[nodiscard]] std::int64_t across() const { return (width - 1) / stride + 1; }
    [[nodiscard]] std::int64_t positions() const { return imagesPerUnit * down() * across(); }
    [[nodiscard]] std::int64_t length() const { return kernel * kernel * channels; }
};

bool isSupported(bool isBf16);

// A unit's gradient is the [outputs.length(), inputs.length()] sum of its positions' products.

/// Writes one unit's gradient.
void writeGradient(const Patches& outputs, const Patches& inputs, std::int64_t unit, float* result);
/// Adds every unit's gradient, times its factor. A unit whose factor is zero is not even read.
void addGradients(const Patches& outputs, const Patches& inputs, std::span<const float> factors,
                  float* result);
/// Writes the inner products of one unit's positions, at least those on and below the diagonal.
void writeGram(const Patches& patches, std::int64_t unit, float* result);

} // namespace pb::kernels
