#include "training/step_ledger.h"

#include "training/state.h"

namespace pb {

StepLedger::StepLedger(DpSgdPlan plan, TrainingHost& host, const TrainingState* checkpoint)
    : m_plan(std::move(plan)) {
    const std::int64_t saved = checkpoint != nullptr ? checkpoint->count("trainer.step") : 0;
    const bool hasCentre = checkpoint != nullptr && checkpoint->tensors.contains("centre");
    m_ledger = std::make_shared<Ledger>(
        m_plan.ceiling, m_plan.summary.privacy.guarantee
                            ? host.savedCharges()
                            : firstReleases(m_plan.ceiling.planned, saved + (hasCentre ? 1 : 0)));
    const std::int64_t unsaved = stepsCharged() - saved;
    if (unsaved < 0 || (hasCentre && m_ledger->releases() == stepsCharged()))
        throw Error(Message::tr("The ledger has fewer steps than the checkpoint, so the "
                                "budget that is left is unknown. Start a new run."));
    m_lostSteps = unsaved + (saved > 0 ? checkpoint->count("steps_lost") : 0);
    const bool lacksCentre = m_plan.centring && !hasCentre && !m_ledger->affords(*m_plan.centring);
    if (m_lostSteps >= m_plan.summary.steps || lacksCentre)
        throw Error(Message::tr(
            "The whole budget was spent, but no checkpoint has its steps. Start a new run."));
    host.keepSaved(m_ledger);
    if (unsaved > 0)
        host.report({.type = "note",
                     .visibility = Visibility::Public,
                     .values = {{"lost_after_step", saved}},
                     .message = Message::tr("%1 steps after the last checkpoint were "
                                            "charged but lost. They are not repeated.")
                                    .arg(unsaved)});
}

std::int64_t StepLedger::stepsCharged() const {
    return m_ledger->releases() -
           (m_plan.centring ? countOf(m_ledger->entries(), *m_plan.centring) : 0);
}

Numbers StepLedger::progress() const {
    return {{m_plan.summary.privacy.guarantee ? "epsilon" : "simulated_epsilon",
             m_ledger->epsilonSoFar()},
            {"steps_lost", m_lostSteps}};
}

void StepLedger::save(TrainingState& state) const {
    state.setCount("steps_lost", m_lostSteps);
}

} // namespace pb
