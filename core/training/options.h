#pragma once

#include "data/augmentation.h"
#include "models/architectures.h"
#include "training/device.h"
#include "training/watchdog.h"

namespace pb {

enum class OptimiserKind : std::uint8_t { Adam, AdamW, Sgd };

struct OptimiserOptions {
    OptimiserKind kind = OptimiserKind::Adam;
    double learningRate = 1e-3;
    double weightDecay = 0;
    double momentum = 0.9; ///< SGD only.
};

/// What every technique shares.
struct TrainingOptions {
    ModelOptions model = {};
    Hardware hardware = {};
    Augmentation augmentation = {};
    OptimiserOptions optimiser = {};
    bool cosineSchedule = false;
    double weightAveraging = 0; ///< The decay of the average; 0 keeps none.
    std::int64_t epochs = 1;
    std::int64_t batchSize = 32;
    std::int64_t patience = 0; ///< 0 never stops early.
    std::int64_t logInterval = 10;
    std::int64_t validateEvery = 1;
    Watchdog::Options watchdog = {};

    static SettingSpecs settings();
    static TrainingOptions from(const Settings& settings, std::size_t classes);
};

} // namespace pb
