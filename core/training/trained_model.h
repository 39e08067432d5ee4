#pragma once

#include "base/event.h"
#include "models/parameters.h"
#include "privacy/algorithm.h"
#include "training/metrics.h"
#include "training/watchdog.h"

namespace pb {

class ImageRecords;

struct RecordLoss {
    bool isWrong;
    double crossEntropy; ///< Not a number, if the model has diverged.
};

struct TrainedModel : Release {
    NamedTensors weights;
    Metrics metrics;  ///< On the test records if there are any, else on the validation records.
    Numbers progress; ///< Where the procedure ended.
    bool stoppedEarly = false;
    std::optional<EarlyEnd> earlyEnd;
    /// Of any records of the set, each whatever the others are.
    std::function<std::vector<RecordLoss>(const ImageRecords&)> lossesOf;
};

} // namespace pb
