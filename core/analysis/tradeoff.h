#pragma once

#include "analysis/figure.h"
#include "analysis/run_summary.h"

namespace pb {

/// The privacy-utility-cost scatter of the completed runs: ε across on a log scale, utility up,
/// and cost as area. Runs with no guarantee stand in a band of their own, with no ε.
Figure tradeoffFigure(const std::vector<RunSummary>& runs, const Quantity& utility,
                      const Quantity& cost);

} // namespace pb
