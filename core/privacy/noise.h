#pragma once

#include "privacy/random.h"

namespace pb {

/// Adds independent N(0, deviation²) noise to each value. The noise depends on the key alone, not
/// on the thread count, so a key must be used once.
///
/// Each draw is the sum of two Box-Muller draws from 128 key-stream bits. A single draw could be
/// inverted from its floating-point value (Holohan and Braghin 2021).
void addGaussianNoise(std::span<float> values, double deviation, const RandomKey& key);

} // namespace pb
