#pragma once

#include "base/control.h"
#include "store/run_folder.h"
#include "training/host.h"

#include <QDeadlineTimer>
#include <mutex>

namespace pb {

/// For a run whose folder is no longer there.
Error vanished(const QString& folder);

/// Connects training to its run folder. Everything that a run says passes through `report`, which
/// keeps private events in the private log, and saves the ledger before any public one.
class FolderHost : public TrainingHost {
public:
    /// `listener` sees each event once it is logged. In a run with no guarantee, all are public.
    FolderHost(RunFolder folder, bool isGuaranteed, const Control& control, EventSink listener);

    void enableCheckpoints() { m_savesCheckpoints = true; }
    void setPauseListener(std::function<void(bool)> listener) {
        m_pauseListener = std::move(listener);
    }
    /// From now on, a guaranteed run holds its public events back in the private log, so that a
    /// tuner that is cancelled releases nothing. The ε in them becomes the tuner's own.
    void beginTuning(const PrivacyStatement& privacy);
    /// Publishes what was held back, with the cost events only if `withCost`.
    void endTuning(bool withCost);
    /// Call it before writing anything that training produced.
    void saveLedger();

    /// Safe to call from any thread.
    void report(const Event& event) override;
    bool shouldStop() override;
    bool isCheckpointDue() override { return m_savesCheckpoints && m_nextCheckpoint.hasExpired(); }
    void saveCheckpoint(const TrainingState& state) override;
    std::shared_ptr<const TrainingState> loadCheckpoint() override;
    std::vector<Charges> savedCharges() override;
    void keepSaved(const Ledgers& ledgers) override;

private:
    RunFolder m_folder;
    const Control& m_control;
    EventSink m_listener;
    std::function<void(bool)> m_pauseListener;
    bool m_savesCheckpoints = false;
    QDeadlineTimer m_nextCheckpoint;

    std::recursive_mutex m_mutex;
    EventWriter m_publicLog;
    std::optional<EventWriter> m_privateLog; ///< Only a guaranteed run has one.
    std::optional<PrivacyStatement> m_tuning;
    Ledgers m_ledgers;
    std::vector<Charges> m_savedCharges;
};

} // namespace pb
