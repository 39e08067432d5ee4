#pragma once

#include "analysis/comparison.h"
#include "analysis/figure.h"

// What the figures of a comparison say about its cells, and in which order.
namespace pb {

/// Indices of the cells, oldest first, however the runs were listed. So the window and a report
/// give a cell the same place and colour.
std::vector<std::size_t> cellsInOrder(const Comparison& comparison);

/// Its label, and whether it is a simulation.
std::string captionOf(const Cell& cell);
/// Which data the cell was tested on, over how many runs, and with what guarantee.
Message provenanceOf(const Cell& cell);
/// With its interval if it has one, and marked as Quantity::of marks it.
Message meanOf(const Cell& cell, const Quantity& quantity);
/// Everything about a marker's run or runs, in lines, for a tooltip.
Message detailsOf(const Comparison& comparison, const MarkerSource& source);

} // namespace pb
