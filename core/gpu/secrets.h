#pragma once

#include "privacy/discrete_noise.h"

#include <ATen/core/Tensor.h>

// Noise, masks and rounding where the values are. Each gives the same bits as its twin on the CPU.
namespace pb::gpu {

/// As `GaussianNoise::addTo`.
void addNoise(const GaussianNoise& noise, const at::Tensor& values);

/// Adds or subtracts the stream of `key`, which has a new nonce every `piece` words. The span is
/// device memory. Word is std::uint32_t or std::uint64_t.
template <typename Word>
void applyMask(const RandomKey& key, std::int64_t piece, bool isSubtracted, std::span<Word> words);
template <typename Word>
void addWords(std::span<const Word> words, std::span<Word> sum);

/// As `Quantiser::encode`. The count of saturated values stays on the device.
template <typename Word>
at::Tensor quantise(const at::Tensor& values, const words::Levels& levels, Word weight,
                    const RandomKey& key, const at::Tensor& words);
/// As `DistributedGaussian::encode`, and likewise.
at::Tensor encode(const DistributedGaussian& mechanism, const at::Tensor& clippedSum,
                  const RandomKey& key, const at::Tensor& words);

} // namespace pb::gpu
