#pragma once

#include "regression/rows.h"

namespace pb {

struct RowBounds {
    double featureNorm;
    double target;
};

/// All that least squares needs to know of the rows.
struct SufficientStatistics {
    std::vector<double> gram;    ///< XᵀX: symmetric, and d by d.
    std::vector<double> moments; ///< Xᵀy.

    /// Shrinks each row and clamps each target to `bounds` first; a NaN counts as zero. The result
    /// is the same for any thread count and vector width.
    static SufficientStatistics ofClipped(const RegressionRecords& rows, const RowBounds& bounds);

    [[nodiscard]] std::size_t dimension() const { return moments.size(); }
};

} // namespace pb
