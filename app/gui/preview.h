#pragma once

#include "analysis/figure.h"
#include "config/experiment.h"
#include "widgets/data_preview.h"

namespace pb {

/// What the design's panels show of a plan.
struct Preview {
    Message outline = {};
    Message statement = {};
    std::vector<Message> notes = {};
    Figure spending = {};
    DataGlimpse data = {};

    /// Slow, but never on the network. Throws InputError if there can be no plan.
    static Preview of(const Experiment& experiment);
};

} // namespace pb
