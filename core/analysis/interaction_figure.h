#pragma once

#include "analysis/comparison.h"
#include "analysis/figure.h"
#include "analysis/measure.h"

namespace pb {

/// A row for each hybrid: what was observed of `measure`, beside what its parts predict.
Figure interactionFigure(const Comparison& comparison, const std::vector<Interaction>& interactions,
                         const Measure& measure);

/// A run that ended early did less work, which can pass for an interaction. None if no run did.
std::optional<Message> earlyEndNote(const Comparison& comparison,
                                    const std::vector<Interaction>& interactions);

} // namespace pb
