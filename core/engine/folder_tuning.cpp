#include "engine/folder_tuning.h"

#include "base/text.h"
#include "store/checkpoints.h"

namespace pb {

FolderTuning::FolderTuning(RunFolder folder, SearchSpace space, FolderHost& host)
    : m_folder(std::move(folder)), m_space(std::move(space)), m_host(host) {
    state = readTuningState(m_folder);
}

void FolderTuning::save() {
    const auto start = std::chrono::steady_clock::now();
    writeTuningState(m_folder, state);
    m_nextSave.setRemainingTime(50 * (std::chrono::steady_clock::now() - start)); // 2% of the run
}

void FolderTuning::noteTrial() {
    if (m_nextSave.hasExpired())
        save();
    const Trial& trial = state.trials.back();
    const Candidate candidate = m_space.candidateAt(trial.point);
    Event event{.type = "trial",
                .values = {{"trial", state.trials.size()}},
                .message = Message::tr("Trial %1: %2; %3")
                               .arg(state.trials.size())
                               .arg(describe(candidate))
                               .arg(trial.score
                                        ? Message::tr("score %1").arg(formatNumber(*trial.score, 4))
                                        : Message::tr("no release"))};
    if (trial.score)
        event.values["score"] = *trial.score;
    for (const auto& [key, value] : candidate)
        event.labels[key] = toText(value);
    m_host.report(event);
}

void FolderTuning::stopIfAsked() {
    if (!m_host.shouldStop())
        return;
    save();
    throw Cancelled();
}

} // namespace pb
