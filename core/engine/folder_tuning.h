#pragma once

#include "engine/folder_host.h"
#include "tuning/tuner.h"

namespace pb {

/// Connects a tuner to its run folder. The state and the trials' events are private.
class FolderTuning : public TuningHost {
public:
    /// Takes up any saved state.
    FolderTuning(RunFolder folder, SearchSpace space, FolderHost& host);

    void save() override;
    void noteTrial() override;
    void stopIfAsked() override;

    /// For training within a trial: it obeys pause and cancel, and keeps and tells nothing. An
    /// interrupted trial has shown nothing, so it can start again.
    TrainingHost& trialHost() { return m_trialHost; }

private:
    struct TrialHost : TrainingHost {
        explicit TrialHost(FolderTuning& owner) : tuning(owner) {}
        bool shouldStop() override {
            tuning.stopIfAsked();
            return false;
        }

        FolderTuning& tuning;
    };

    RunFolder m_folder;
    SearchSpace m_space;
    FolderHost& m_host;
    TrialHost m_trialHost{*this};
    QDeadlineTimer m_nextSave;
};

} // namespace pb
