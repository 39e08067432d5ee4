#pragma once

#include "base/event.h"
#include "privacy/ledger.h"

#include <memory>

namespace pb {

struct TrainingState;
using Ledgers = std::vector<std::shared_ptr<const Ledger>>;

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

    /// What earlier attempts at this run were charged, ledger by ledger. Empty ones may be missing.
    virtual std::vector<Charges> savedCharges() { return {}; }
    /// From now on, the host saves the ledgers before it lets anything out.
    virtual void keepSaved(const Ledgers& /*ledgers*/) {}
};

} // namespace pb
