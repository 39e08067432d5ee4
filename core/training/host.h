#pragma once

#include "base/event.h"
#include "privacy/ledger.h"

#include <memory>

namespace pb {

struct TrainingState;

/// What training needs from the world outside. The defaults keep nothing and never interrupt.
class TrainingHost {
public:
    virtual ~TrainingHost() = default;

    virtual void report(const Event& /*event*/) {}
    /// Called between steps. Blocks while the run is paused, and says whether to stop it.
    virtual bool shouldStop() { return false; }

    virtual bool isCheckpointDue() { return false; }
    virtual void saveCheckpoint(const TrainingState& /*state*/) {}
    virtual std::shared_ptr<const TrainingState> loadCheckpoint() { return nullptr; }

    /// What earlier attempts at this run were charged.
    virtual std::vector<Ledger::Entry> savedCharges() { return {}; }
    /// From now on, the host saves `ledger` before it lets anything out.
    virtual void keepSaved(const std::shared_ptr<const Ledger>& /*ledger*/) {}
};

} // namespace pb
