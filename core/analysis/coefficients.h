#pragma once

#include "analysis/figure.h"
#include "analysis/run_summary.h"

namespace pb {

/// A released regression's coefficients, by the names of their columns.
using Coefficients = std::vector<std::pair<std::string, double>>;

/// One point for each coefficient. With none, it says why.
Figure coefficientsFigure(const Coefficients& coefficients, const RunSummary& run);

} // namespace pb
