#include "analysis/study_summary.h"
#include "privacy/decimal_sum.h"

namespace pb {

void PrivacySum::add(const PrivacyStatement& privacy, std::int64_t runs) {
    m_runs += runs;
    m_epsilon += static_cast<long double>(runs) * privacy.epsilon.value_or(0);
    m_delta += static_cast<long double>(runs) * privacy.delta.value_or(0);
    m_units.insert(privacy.unit);
    m_areAllGuaranteed =
        m_areAllGuaranteed && privacy.guarantee && privacy.epsilon && privacy.delta;
    if (privacy.priorTuning)
        m_priorTuning = PriorTuning{privacy.priorTuning->run};
}

PrivacyStatement PrivacySum::statementFor(const StudySummary& study) const {
    if (m_runs == 0)
        return {.notCovered = Message::tr("No run has started.")};
    if (!m_areAllGuaranteed)
        return {.notCovered = Message::tr("Some runs have no guarantee, or are gone.")};
    if (m_units.size() > 1)
        return {.notCovered = Message::tr("The runs protect different units.")};
    if (!study.hasOneSplit)
        return {.notCovered = Message::tr(
                    "That needs one table or set of images, and dataset.split_seed to hold "
                    "the same records out of every run.")};
    if (m_units.contains("client") && !study.hasOnePartition)
        return {.notCovered = Message::tr(
                    "The runs protect clients, but divide the records among them differently.")};
    if (m_delta >= 1)
        return {.notCovered = Message::tr("The runs' δ add up to 1 or more.")};
    return {.guarantee = true,
            .unit = *m_units.begin(),
            .accountant = "basic composition",
            .epsilon = asDecimalSum(m_epsilon),
            .delta = asDecimalSum(m_delta),
            .steps = m_runs,
            .priorTuning = m_priorTuning};
}

PrivacyStatement combinedPrivacy(const StudySummary& study, const std::vector<RunSummary>& runs) {
    PrivacySum sum;
    for (const RunSummary& run : runs)
        if (run.status != Status::Queued)
            sum.add(run.privacy);
    return sum.statementFor(study);
}

Message describeCombined(const PrivacyStatement& combined) {
    if (!combined.guarantee)
        return Message::tr("The study has no combined guarantee. %1").arg(combined.notCovered);
    return Message::tr("Together, the study's %1 runs give %2, by adding their budgets. Each run's "
                       "statement says what is not covered.")
        .arg(combined.steps.value_or(0))
        .arg(combined.summary());
}

} // namespace pb
