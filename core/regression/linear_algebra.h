#pragma once

#include "regression/statistics.h"

// The only user of Eigen, whose templates are slow to compile and must see one set of vector flags.
namespace pb {

/// β with gram·β = moments. None if the matrix is singular to working precision, or β is not
/// finite. The matrix need not be positive.
std::optional<std::vector<double>> solve(const SufficientStatistics& statistics);

double leastEigenvalue(const SufficientStatistics& statistics);

/// The β of least norm among those that minimise ‖Xβ − y‖. None if it is not finite. It works on
/// the rows themselves, because XᵀX has the square of their condition number.
std::optional<std::vector<double>> leastSquares(const RegressionRecords& rows);

} // namespace pb
