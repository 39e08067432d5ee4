#pragma once

#include "models/sum_kernels.h"

// Norms on the CPU, one channels-last record at a time. LibTorch's own GroupNorm walks each group's
// few channels apart, and would take longer than all of a ResNet's convolutions.
namespace pb::kernels {

/// For each channel: (input − mean) × slope + shift, plus gradient × gain in the backward pass.
struct Line {
    const float* mean;
    const float* slope;
    const float* shift;
    const float* gain = nullptr;
    const void* gradient = nullptr;
};

void write(const Rows& input, const Line& line, void* result);
/// Writes each channel's sum of squared differences from its mean.
void sumSquares(const Rows& input, const float* mean, float* sums);

struct GroupNormRecord {
    Rows input;
    std::int64_t groups;
    const float* weight;
    // For each channel, those of its group. The forward pass writes them.
    float* mean;
    float* inverseDeviation;

    void forward(const float* bias, float epsilon, void* output) const;
    void backward(const void* outputGradient, void* inputGradient, float* weightGradient,
                  float* biasGradient) const;
};

} // namespace pb::kernels
