#pragma once

#include "analysis/run_summary.h"
#include "base/control.h"

#include <QString>

namespace pb {

struct JobOutcome {
    Status status = Status::Failed;
    Message message = {};        ///< Why it failed.
    bool isInvalidInput = false; ///< It failed because the user's input must change.
    bool wasRefused = false;     ///< The job held the run, and refused its input before any step.
};

/// Takes the run in the folder `path` from wherever it stands to its end; or likewise a study of
/// regressions. A completed run gets any audit that was requested. It throws nothing.
JobOutcome runJob(const QString& path, const Control& control, const EventSink& listener);

} // namespace pb
