#pragma once

#include "base/event.h"
#include "models/parameters.h"
#include "privacy/algorithm.h"
#include "privacy/one_run_bound.h"
#include "training/metrics.h"
#include "training/watchdog.h"

namespace pb {

class ImageRecords;

struct RecordLoss {
    bool isWrong;
    double crossEntropy; ///< Not a number, if the model has diverged.
    /// The log odds of the label. It ranks records as the loss does, but does not round to zero.
    double margin;
};

struct TrainedModel : Release {
    NamedTensors weights;
    Metrics metrics;  ///< On the test records if there are any, else on the validation records.
    Numbers progress; ///< Where the procedure ended.
    bool stoppedEarly = false;
    std::optional<EarlyEnd> earlyEnd;
    /// Its records' indices in their set. They are private, and unknown once the run is over.
    std::optional<std::vector<std::size_t>> fittedOn;
    std::vector<Canary> canaries; ///< If it was audited.
    /// Of any records of the set, each whatever the others are.
    using Scorer = std::function<std::vector<RecordLoss>(const ImageRecords&)>;
    Scorer lossesOf;
};

} // namespace pb
