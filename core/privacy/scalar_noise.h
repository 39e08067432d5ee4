#pragma once

#include "privacy/random.h"

namespace pb {

/// Noise for single values in double precision. A key must be used once.
///
/// As in `GaussianNoise`, each value takes several draws, so that none can be inverted, and the
/// noisy value is rounded to a grid that depends on the noise's size alone.
class ScalarNoise {
public:
    explicit ScalarNoise(const RandomKey& key) : m_stream(key) {}

    [[nodiscard]] double withGaussian(double value, double deviation);
    [[nodiscard]] double withLaplace(double value, double scale);

private:
    RandomStream m_stream;
};

} // namespace pb
