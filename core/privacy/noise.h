#pragma once

#include "privacy/random.h"

#include <cmath>

namespace pb {

/// Independent N(0, deviation²) noise for each value of one release. It depends on the key alone,
/// not on the thread count, so a key must be used once.
///
/// Two measures stop the noise from being read off a value's floating-point form. Each value takes
/// the sum of four Box-Muller draws, where one could be inverted (Holohan and Braghin 2021). And
/// the noisy value is rounded to a grid that depends on the deviation alone, so its low bits do not
/// tell what the noise was added to (Haney et al. 2022).
struct GaussianNoise {
    /// Values that share one stream. With their optimiser state, they fit a core's cache.
    static constexpr std::size_t kPiece = 32'768;

    double deviation;
    RandomKey key;
    double divisor = 1; ///< Of each value, once it is noisy.

    void addTo(std::span<float> values) const;
    /// The same for the piece of `values` that has this number, on the calling thread.
    void addTo(std::span<float> values, std::size_t piece) const;
    /// About the norm of the noise on this many values, before the divisor.
    [[nodiscard]] double normFor(std::int64_t count) const {
        return deviation * std::sqrt(static_cast<double>(count));
    }
    /// A power of two, between 1/512 and 1/256 of the deviation.
    [[nodiscard]] double grid() const;
};

} // namespace pb
