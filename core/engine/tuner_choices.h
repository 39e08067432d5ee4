#pragma once

#include "config/experiment.h"
#include "tuning/tuner.h"

namespace pb {

struct Plan;

/// What one tuning method would do with an experiment, or why it cannot.
struct TunerChoice {
    TunerOptions::Method method;
    std::optional<TuningOutline> outline = {}; ///< None if the method is refused.
    /// Why it is refused or, beside an outline, why it needs the `adjustments`.
    Message reason = {};
    /// Changes to the grid or the metric, never to the budget, that the outline assumes.
    Candidate adjustments = {};
};

/// Plans the document under every method, whichever it names itself. `listed` is a plan of the
/// same data, or null to list them now. Gives none once `isStale`, or if the data is not here yet.
std::vector<TunerChoice> tunerChoices(const Document& document, const Plan* listed,
                                      const std::function<bool()>& isStale);

} // namespace pb
