#pragma once

#include "training/dp_options.h"
#include "training/host.h"

namespace pb {

/// A ledger for each client, or one for all if they are always charged together. After a crash,
/// what was charged since the checkpoint stays spent, so the run ends that much sooner.
class ClientLedgers {
public:
    /// Throws Error if the run cannot go on. From here on, the host keeps the ledgers saved.
    ClientLedgers(std::vector<std::shared_ptr<const DpSgdPlan>> plans, TrainingHost& host,
                  const TrainingState* checkpoint);

    [[nodiscard]] const DpSgdPlan& plan(std::size_t client) const { return *m_plans.at(client); }
    [[nodiscard]] Ledger& ledger(std::size_t client) const { return *m_ledgers.at(client); }
    [[nodiscard]] bool affords(std::size_t client) const {
        return ledger(client).affords(plan(client).mechanism);
    }
    [[nodiscard]] bool areAllSpent() const;

    /// The largest ε so far, and the releases that were lost.
    [[nodiscard]] Numbers progress() const;
    void save(TrainingState& state) const;

private:
    std::vector<std::shared_ptr<const DpSgdPlan>> m_plans; ///< Clients of one size share theirs.
    std::vector<std::shared_ptr<Ledger>> m_ledgers;
    std::int64_t m_lost = 0;
};

} // namespace pb
