#pragma once

#include "regression/ssp.h"

namespace pb {

/// Solves the noisy normal equations as they are.
///
/// Protects: one row, added or removed, within a budget of any family.
/// Assumes: radii and clip multipliers that were chosen without the rows.
/// Excludes: timing and floating-point effects.
class VanillaSsp : public Algorithm {
public:
    explicit VanillaSsp(const SspOptions& options) : m_options(options) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override;
    Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                const Randomness& randomness) override;

private:
    SspOptions m_options;
};

} // namespace pb
