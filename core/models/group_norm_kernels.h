#pragma once

#include "models/sum_kernels.h"

// GroupNorm on the CPU, one channels-last record at a time. LibTorch's own routine walks each
// group's few channels apart, and would take longer than all of a ResNet's convolutions.
namespace pb::kernels {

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
