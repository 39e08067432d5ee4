#pragma once

#include "training/dp_options.h"
#include "training/host.h"

namespace pb {

/// Releases that were charged, but that no checkpoint has.
struct Loss {
    std::int64_t unsaved = 0;

    /// Throws Error if the checkpoint is ahead of the ledger.
    void add(std::int64_t charged, std::int64_t saved);
    void report(TrainingHost& host, std::int64_t savedStep) const;
    /// For a run with nothing left to spend, and nothing to show for it.
    static Error total();
};

/// The values that a private run adds to its progress.
Numbers spendingSoFar(const DpSgdPlan& plan, double epsilon, std::int64_t lostSteps);

/// A private run's ledger, squared with its checkpoint. Steps since the checkpoint may have been
/// seen. With secret noise, repeating them would be new releases, so they stay spent and are
/// skipped. A simulation replays the very same noise, and loses nothing.
class StepLedger {
public:
    /// Throws Error if the run cannot go on. From here on, the host keeps the ledger saved.
    StepLedger(DpSgdPlan plan, TrainingHost& host, const TrainingState* checkpoint);

    [[nodiscard]] const DpSgdPlan& plan() const { return m_plan; }
    [[nodiscard]] Ledger& ledger() const { return *m_ledger; }
    /// Also the number of the next step.
    [[nodiscard]] std::int64_t stepsCharged() const;
    [[nodiscard]] bool affordsStep() const { return m_ledger->affords(m_plan.mechanism); }

    /// ε so far, and the steps that were lost.
    [[nodiscard]] Numbers progress() const;
    void save(TrainingState& state) const;

private:
    DpSgdPlan m_plan;
    std::shared_ptr<Ledger> m_ledger;
    std::int64_t m_lostSteps = 0;
};

} // namespace pb
