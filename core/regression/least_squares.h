#pragma once

#include "privacy/algorithm.h"

namespace pb {

/// Ordinary least squares, with no clipping, noise or guarantee: the ceiling for the others.
class LeastSquares : public Algorithm {
public:
    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override;
    Outcome run(const Metadata& metadata, const Records& input, const Allowance& budget,
                const Randomness& randomness) override;
};

} // namespace pb
