#pragma once

#include "regression/ssp.h"

namespace pb {

/// SSP with a ridge that is as large as the noise and the least eigenvalue of XᵀX call for.
///
/// Protects: one row, added or removed, within any budget but a pure one.
/// Assumes: radii and clip multipliers that were chosen without the rows.
/// Excludes: timing and floating-point effects.
/// Source: Wang 2018, Algorithm 2, with exactly calibrated noise and a larger ridge.
class AdaSsp : public Algorithm {
public:
    /// `failureProbability` bounds the chance that the ridge is too small. Privacy ignores it.
    AdaSsp(const SspOptions& options, double failureProbability)
        : m_options(options), m_failureProbability(failureProbability) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override;
    Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                const Randomness& randomness) override;

    /// For noise of this `deviation` on the least eigenvalue and on each entry of XᵀX.
    [[nodiscard]] double ridge(double noisyEigenvalue, double deviation,
                               std::size_t dimension) const;

private:
    SspOptions m_options;
    double m_failureProbability;
};

} // namespace pb
