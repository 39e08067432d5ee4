#include "training/step_ledger.h"

#include "training/state.h"

namespace pb {

void Loss::add(std::int64_t charged, std::int64_t saved) {
    if (charged < saved)
        throw Error(Message::tr("The ledger has fewer steps than the checkpoint, so the "
                                "budget that is left is unknown. Start a new run."));
    unsaved += charged - saved;
}

void Loss::report(TrainingHost& host, std::int64_t savedStep) const {
    if (unsaved > 0)
        host.report(
            {.type = "note",
             .visibility = Visibility::Public,
             .values = {{"lost_after_step", savedStep}},
             .message = Message::tr("Steps or rounds that were charged after the last checkpoint, "
                                    "and so are lost: %1. The run is that much shorter.")
                            .arg(unsaved)});
}

Error Loss::total() {
    return Error(Message::tr(
        "The whole budget was spent, but no checkpoint has its steps. Start a new run."));
}

Numbers spendingSoFar(const DpSgdPlan& plan, double epsilon, std::int64_t lostSteps) {
    return {{plan.summary.privacy.guarantee ? "epsilon" : "simulated_epsilon", epsilon},
            {"steps_lost", lostSteps}};
}

StepLedger::StepLedger(DpSgdPlan plan, TrainingHost& host, const TrainingState* checkpoint)
    : m_plan(std::move(plan)) {
    const std::int64_t saved = checkpoint != nullptr ? checkpoint->count("trainer.step") : 0;
    const std::int64_t centres =
        checkpoint != nullptr && checkpoint->tensors.contains("centre") ? 1 : 0;
    std::vector<Charges> charged = {firstReleases(m_plan.ceiling.planned, saved + centres)};
    if (m_plan.summary.privacy.guarantee)
        (charged = host.savedCharges()).resize(1);
    m_ledger = std::make_shared<Ledger>(m_plan.ceiling, charged.front());
    Loss().add(m_ledger->releases() - stepsCharged(), centres);
    Loss loss;
    loss.add(stepsCharged(), saved);
    m_lostSteps = loss.unsaved + (saved > 0 ? checkpoint->count("steps_lost") : 0);
    if (m_lostSteps >= m_plan.summary.steps)
        throw Loss::total();
    if (m_plan.centring && centres == 0 && m_ledger->releases() > 0) { // it must be paid for again
        append(charged.front(), {*m_plan.centring, 1});
        if (!Ledger(m_plan.ceiling, charged.front()).affords(m_plan.mechanism))
            throw Loss::total();
    }
    host.keepSaved({m_ledger});
    loss.report(host, saved);
}

std::int64_t StepLedger::stepsCharged() const {
    return m_ledger->releases() -
           (m_plan.centring ? countOf(m_ledger->entries(), *m_plan.centring) : 0);
}

Numbers StepLedger::progress() const {
    const std::int64_t displaced = affordsStep() ? 0 : m_plan.summary.steps - stepsCharged();
    return spendingSoFar(m_plan, m_ledger->epsilonSoFar(),
                         m_lostSteps + std::max<std::int64_t>(0, displaced));
}

void StepLedger::save(TrainingState& state) const {
    state.setCount("steps_lost", m_lostSteps);
}

} // namespace pb
