#pragma once

#include "analysis/comparison.h"
#include "analysis/figure.h"
#include "analysis/scatter_choice.h"

namespace pb {

/// ε across, the task's utility up, and energy as area.
ScatterChoice tradeoffChoice(const Comparison& comparison);
/// Time across and utility up; both against the baseline if every cell has one, as in the paper.
ScatterChoice costChoice(const Comparison& comparison);
/// Utility against ε, with a line through each variant's budgets.
ScatterChoice epsilonChoice(const Comparison& comparison);

/// The privacy-utility-cost scatter. On an axis of ε, runs with no guarantee stand in a band of
/// their own. Throws InputError if an axis names no measure.
Figure tradeoffFigure(const Comparison& comparison, const ScatterChoice& choice);

} // namespace pb
