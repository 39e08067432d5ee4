#pragma once

#include "analysis/figure.h"
#include "config/experiment.h"
#include "engine/diagnosis.h"
#include "tuning/tuner.h"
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
    Figure spending = {}; ///< With neither points nor a placeholder if the plan has no steps.
    Figure profile = {};
    DataGlimpse data = {};
    std::optional<TuningOutline> tuning = {};

    /// With no plan, and `reason` in place of the curves.
    static Preview blank(const Message& reason);
};

/// Makes previews, on one thread. While only the budget, the run's length or the tuner changes, it
/// keeps the data's listing and samples, so that it can follow a slider.
class Previewer {
public:
    /// Slow, but never on the network. Throws InputError if there can be no plan.
    Preview of(const Experiment& experiment);
    /// A plan of the data of the experiment last previewed. Null if they could not be listed.
    [[nodiscard]] const Plan* listed() const { return m_listed.get(); }

private:
    Settings m_settings; ///< As last previewed.
    std::shared_ptr<const Plan> m_listed;
    DataGlimpse m_glimpse;
};

} // namespace pb
