#include "analysis/trial_history.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

bool hasPublicCount(const RunSummary& run) {
    return !run.privacy.guarantee || run.tuner == "exhaustive";
}

Axis trialAxis(std::int64_t last) {
    Axis axis{.label = Message::tr("Trial"),
              .lower = 0.5,
              .upper = static_cast<double>(last) + 0.5,
              .hasOwnTicks = last <= 24}; // automatic ones would fall between trials
    const std::int64_t step = last <= 12 ? 1 : 2;
    for (std::int64_t number = step; axis.hasOwnTicks && number <= last; number += step)
        axis.ticks.emplace_back(number, std::to_string(number));
    return axis;
}

} // namespace

void TrialHistory::add(const Event& event) {
    const auto number = std::llround(event.value("trial").value_or(0));
    // A resumed run repeats the trials after its last save.
    while (!m_trials.empty() && m_trials.back().number >= number)
        m_trials.pop_back();
    m_trials.push_back({number, event.value("score"), event.labels});
}

const LoggedTrial* TrialHistory::best() const {
    const auto lowest = std::ranges::min_element(
        m_trials, {}, [](const LoggedTrial& trial) { return trial.score.value_or(INFINITY); });
    return lowest != m_trials.end() && lowest->score ? &*lowest : nullptr;
}

Figure TrialHistory::figure(const RunSummary& run) const {
    const bool isPrivate = hasPrivateTrials(run);
    Series scores{Message::tr("trial"), 0, Stroke::Points, isPrivate};
    Series lowest{Message::tr("best so far"), 1, Stroke::Steps, isPrivate};
    for (const LoggedTrial& trial : m_trials) {
        if (!trial.score)
            continue;
        scores.x.push_back(static_cast<double>(trial.number));
        scores.y.push_back(*trial.score);
        lowest.y.push_back(lowest.y.empty() ? *trial.score
                                            : std::min(lowest.y.back(), *trial.score));
    }
    lowest.x = scores.x;
    Figure figure{.id = "trials",
                  .title = Message::tr("Trials"),
                  .x = trialAxis(m_trials.empty() ? 1 : m_trials.back().number),
                  .y = paddedAxis(Message::tr("Score (lower is better)"), scores.y),
                  .series = {lowest, scores},
                  .placeholder = run.status == Status::Completed
                                     ? Message::tr("No trial has a score.")
                                     : Message::tr("No trial has a score yet.")};
    if (isPrivate)
        figure.notes.push_back(Message::tr("The trials are not for release."));
    return figure;
}

bool hasPrivateTrials(const RunSummary& run) {
    return run.privacy.guarantee && (!hasPublicCount(run) || run.status != Status::Completed);
}

Message trialsNotice(const RunSummary& run) {
    if (!run.privacy.guarantee)
        return Message::tr("This run has no formal guarantee, so nothing is withheld.");
    if (!hasPublicCount(run))
        return Message::tr("Not for release. ε covers the winner and its score only while the "
                           "number of trials, the losing ones and the costs stay secret.");
    return hasPrivateTrials(run) ? Message::tr("Not for release until the run completes.")
                                 : Message::tr("ε covers every trial and its score.");
}

} // namespace pb
