#pragma once

#include "privacy/noise_draws.h"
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
    static constexpr std::size_t kPiece = noise::kPiece;

    double deviation;
    RandomKey key;
    double divisor = 1; ///< Of each value, once it is noisy.

    void addTo(std::span<float> values) const;
    /// The same for one piece of the values, on the calling thread.
    void addToPiece(std::span<float> piece, std::size_t number) const;
    /// About the norm of the noise on this many values, before the divisor.
    [[nodiscard]] double normFor(std::int64_t count) const {
        return deviation * std::sqrt(static_cast<double>(count));
    }
    /// A power of two, between 1/512 and 1/256 of the deviation.
    [[nodiscard]] double grid() const;
    [[nodiscard]] noise::Grid scales() const;
};

} // namespace pb
