#pragma once

#include "analysis/figure.h"
#include "config/experiment.h"
#include "engine/diagnosis.h"
#include "widgets/data_preview.h"

namespace pb {

struct Plan;

/// What the design's panels show of a plan.
struct Preview {
    Message outline = {};
    std::optional<Diagnosis> diagnosis = {};
    Message statement = {};
    Message noise = {};
    Message weakDelta = {};
    std::size_t largestLot = 0; ///< In records, or groups.
    std::vector<Message> notes = {};
    Figure spending = {};
    Figure profile = {};
    DataGlimpse data = {};

    /// With no plan, and `reason` in place of the curves.
    static Preview blank(const Message& reason);
};

/// Makes previews, on one thread. While only the budget or the run's length changes, it keeps the
/// data's listing and samples, so that it can follow a slider.
class Previewer {
public:
    /// Slow, but never on the network. Throws InputError if there can be no plan.
    Preview of(const Experiment& experiment);

private:
    Settings m_settings; ///< As last previewed.
    std::shared_ptr<const Plan> m_listed;
    DataGlimpse m_glimpse;
};

} // namespace pb
