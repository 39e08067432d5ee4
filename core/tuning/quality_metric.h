#pragma once

#include "base/registry.h"
#include "privacy/budget.h"
#include "privacy/random.h"

namespace pb {

/// What a model gets wrong on one record.
enum class LossKind : std::uint8_t { SquaredError, Misclassification, CrossEntropy };

/// A private score: each unit's loss, clipped to [0, bound], summed, and noised. Lower is better.
///
/// Protects: one unit, added or removed, within the budget that it is given.
/// Assumes: a unit's loss depends on that unit and the model alone.
struct QualityMetric {
    LossKind loss;
    bool isGaussian; ///< Otherwise the noise is Laplace's, which any budget can pay for.
    double bound;

    static const Registry<QualityMetric>& registry();

    /// A classifier's score is a mean over the nominal number of units. Its terms are centred on
    /// half the bound, which halves the sensitivity and, on the same units, keeps the ranking.
    [[nodiscard]] bool isMean() const { return loss != LossKind::SquaredError; }
    /// The standard deviation of the score's noise. Throws InputError for a budget that it
    /// cannot spend.
    [[nodiscard]] double deviation(const Budget& budget, std::size_t nominalUnits) const;
    /// A loss that is not a number counts as the bound.
    [[nodiscard]] double score(std::span<const double> unitLosses, std::size_t nominalUnits,
                               const Budget& budget, const RandomKey& secret) const;
};

} // namespace pb
