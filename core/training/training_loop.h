#pragma once

#include "training/image_training.h"
#include "training/procedure.h"

namespace pb {

/// Drives any procedure: logs, evaluates, stops early, saves checkpoints and obeys the host.
class TrainingLoop {
public:
    TrainingLoop(Model& model, Procedure& procedure, const TrainingContext& context,
                 const TrainingOptions& options)
        : m_model(model), m_procedure(procedure), m_validation(*context.validation),
          m_canaries(context.canaries), m_options(options), m_host(*context.host),
          m_watchdog(options.watchdog) {}

    void restore(const TrainingState& state);
    /// Leaves the weights to release in the model, and returns their validation metrics.
    /// Throws Cancelled, after saving a checkpoint, if the host says to stop.
    Metrics run();
    Metrics evaluate(const ImageRecords& records);
    [[nodiscard]] bool stoppedEarly() const;
    [[nodiscard]] std::optional<EarlyEnd> earlyEnd() const { return m_watchdog.end(); }

private:
    void average();
    /// Puts the averaged weights in the model, or the trained ones back.
    void showAverage(bool isShown);
    void log();
    void validate();
    void stopIfAsked();
    void saveCheckpoint();

    Model& m_model;
    Procedure& m_procedure;
    const ImageRecords& m_validation;
    const GradientCanaries& m_canaries;
    const TrainingOptions& m_options;
    TrainingHost& m_host;
    Watchdog m_watchdog;

    PassStatistics m_unlogged;
    bool m_isValidationDue = false;
    std::optional<Metrics> m_currentMetrics; ///< Of the model as it stands, if known.
    at::Tensor m_average;
    std::int64_t m_averagedSteps = 0;
    at::Tensor m_trainedValues; ///< While the model holds the average instead.
    double m_bestAccuracy = -1;
    at::Tensor m_bestValues;
    std::int64_t m_validationsSinceBest = 0;
};

} // namespace pb
