#pragma once

#include "base/event.h"
#include "models/parameters.h"
#include "privacy/algorithm.h"
#include "training/metrics.h"
#include "training/watchdog.h"

namespace pb {

struct TrainedModel : Release {
    NamedTensors weights;
    Metrics metrics;  ///< On the test records if there are any, else on the validation records.
    Numbers progress; ///< Where the procedure ended.
    bool stoppedEarly = false;
    std::optional<EarlyEnd> earlyEnd;
};

} // namespace pb
