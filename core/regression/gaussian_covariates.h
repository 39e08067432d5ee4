#pragma once

#include "regression/rows.h"

namespace pb {

/// x is N(0, I) shrunk to the radius, β* is uniform on the unit sphere, and y is x·β* + N(0, 1)
/// clamped to the radius.
struct GaussianCovariatesAndNoise {
    static constexpr double kRadius = 10;
    static constexpr std::size_t kHeldOutRows = 1000; ///< For validation, and again for the test.

    std::size_t dimension;
    std::size_t trainingRows;

    [[nodiscard]] Metadata metadata() const;
    /// With one seed, more training rows extend the same ones, and the rest is unchanged.
    [[nodiscard]] RegressionInstance generate(std::uint64_t seed) const;
};

} // namespace pb
