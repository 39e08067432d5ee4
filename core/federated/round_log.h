#pragma once

#include "federated/channel.h"
#include "training/host.h"

namespace pb {

/// What each client did in each round, as events, and the run's totals.
class RoundLog {
public:
    explicit RoundLog(TrainingHost& host) : m_host(host) {}

    /// This round's figures of the client in a seat.
    Numbers& record(std::size_t seat) { return m_records[seat]; }
    void addSeconds(std::size_t seat, std::chrono::steady_clock::time_point since);
    void addTraffic(std::size_t seat, const Channel::Traffic& traffic, double modelBytes);
    /// The seats whose updates have been sent.
    [[nodiscard]] std::vector<std::size_t> senders() const;

    /// Whether some update of this round was not finite.
    [[nodiscard]] bool hasDiverged() const;

    void reportAbort(std::int64_t round, const Message& reason);
    /// Reports each client, and the round: `figures` with the means of the clients' diagnostics.
    void endRound(std::int64_t round, const Cohort& cohort, Numbers figures);

    [[nodiscard]] const Numbers& totals() const { return m_totals; }
    void save(TrainingState& state) const;
    void restore(const TrainingState& state);

private:
    TrainingHost& m_host;
    std::map<std::size_t, Numbers> m_records;
    Numbers m_totals = {{"bytes_sent", 0}, {"rounds_aborted", 0}, {"saturated_values", 0}};
};

} // namespace pb
