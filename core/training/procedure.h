#pragma once

#include "training/batch.h"
#include "training/state.h"

namespace pb {

struct StepReport {
    PassStatistics statistics = {};
    /// Set if the step ended an epoch or round: how many are done. The model then holds the
    /// weights to evaluate.
    std::optional<std::int64_t> periodsDone = {};
    bool wantsCheckpoint = false;
};

/// A technique's sequence of steps. It can be saved between any two of them.
class Procedure {
public:
    virtual ~Procedure() = default;

    [[nodiscard]] virtual bool isFinished() const = 0;
    virtual StepReport step() = 0;
    /// Does any work that must come before the steps, and says whether there was some.
    virtual bool prepare() { return false; }
    /// Puts the weights to release in the model, when a run ends between two periods.
    virtual void settle() {}
    /// The run's epochs or rounds.
    [[nodiscard]] virtual std::int64_t periods() const = 0;
    /// Values that no record influences: "step", "steps", "position" in epochs or rounds, and any
    /// of the technique's own.
    [[nodiscard]] virtual Numbers progress() const = 0;
    virtual void save(TrainingState& state) const = 0;
    /// False if its steps spend a budget, so that a lost one cannot be taken again.
    [[nodiscard]] virtual bool isRepeatable() const { return true; }
};

} // namespace pb
