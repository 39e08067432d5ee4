#pragma once

#include "base/settings.h"
#include "privacy/scalar_noise.h"
#include "regression/statistics.h"

// Sufficient statistics perturbation (SSP): least squares from a noisy XᵀX and Xᵀy.
namespace pb {

struct SspOptions {
    double featureClip = 1; ///< Times the public radius.
    double targetClip = 1;
    bool isSecret = true;
    double statedDelta = 1e-5; ///< At which a zCDP budget's ε is stated.

    static SspOptions from(const Settings& settings);

    [[nodiscard]] RowBounds boundsFor(const Metadata& metadata) const {
        return {featureClip * metadata.featureRadius, targetClip * metadata.targetRadius};
    }
    /// Of a run that spends all of `budget` on this many releases.
    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata, const Budget& budget,
                                     std::int64_t releases) const;
};

/// The noise on each entry of the statistics.
struct SspNoise {
    bool isLaplace;
    double onGram; ///< A Laplace scale, or a Gaussian deviation.
    double onMoments;

    /// Each statistic gets one of `releases` equal shares of `budget`. The noise is Laplace for a
    /// pure budget, and Gaussian for any other.
    static SspNoise within(const Budget& budget, std::int64_t releases, const RowBounds& bounds,
                           std::size_t dimension);

    /// Independently on and above the diagonal, which is then mirrored.
    void addTo(SufficientStatistics& statistics, ScalarNoise& source) const;
};

/// Throws InputError if there is none.
const Budget& requireBudget(const Allowance& budget);

/// The solution of the noisy equations, or NoRelease if they have none.
Outcome releaseSolution(const SufficientStatistics& noisy);

} // namespace pb
