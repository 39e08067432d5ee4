#pragma once

#include <cstdint>
#include <span>

// One-pass sums for clipping on any CPU. LibTorch would first copy each operand into fp32.
namespace pb::kernels {

/// One record's contiguous [positions, channels].
struct Rows {
    const void* values = nullptr;
    bool isBf16 = false;
    std::int64_t positions = 0;
    std::int64_t channels = 0;
};

/// What a norm subtracts and multiplies by: one pair for each position, or for each channel.
struct Standardisation {
    const float* mean = nullptr;
    const float* inverseDeviation = nullptr;
    bool isByPosition = false;
};

/// Writes each channel's sum of `gradient`.
void sumChannels(const Rows& gradient, float* sums);
/// Writes each channel's sum of `gradient` times the standardised `input`, of the same type.
void sumStandardised(const Rows& gradient, const void* input, const Standardisation& by,
                     float* sums);

double sumOfSquares(std::span<const float> values);
/// Adds rows that start `stride` apart, each times its factor. Those with factor zero are not read.
void addRows(const float* rows, std::int64_t stride, std::span<const float> factors,
             std::span<float> result);

} // namespace pb::kernels
