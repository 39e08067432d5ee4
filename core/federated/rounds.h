#pragma once

#include "federated/protection.h"
#include "federated/round_log.h"
#include "federated/server_optimiser.h"
#include "training/procedure.h"

namespace pb {

/// Rounds of local training and averaging. The clients take turns on one model and the server keeps
/// one running sum, so memory does not grow with their number.
class Rounds : public Procedure {
public:
    /// `plannedSteps` is for showing progress.
    Rounds(const Protection::Setup& setup, std::unique_ptr<Protection> protection,
           std::int64_t plannedSteps);

    [[nodiscard]] bool isFinished() const override;
    StepReport step() override;
    void settle() override;
    [[nodiscard]] std::int64_t periods() const override { return m_federation.rounds; }
    [[nodiscard]] Numbers progress() const override;
    void save(TrainingState& state) const override;
    [[nodiscard]] bool isRepeatable() const override { return !m_federation.strategy; }

private:
    [[nodiscard]] std::size_t client() const { return m_cohort.clients.at(m_seat); }
    [[nodiscard]] std::uint64_t weightOf(std::size_t client) const;
    /// Otherwise whole models are sent, and a lone client's arrives to the last bit.
    [[nodiscard]] bool sendsUpdates() const;

    void restore(const TrainingState& state);
    void beginRound();
    /// Moves on to the next client that has a step to take, if this round has one.
    void callNextClient();
    void startTrainer();
    void collectUpdate();
    void endRound();

    Model& m_model;
    const FederatedOptions& m_federation;
    SecureAggregationOptions m_secure;
    Randomness m_randomness;
    std::vector<std::size_t> m_clientSizes;
    std::unique_ptr<Protection> m_protection;
    ServerOptimiser m_server;
    RoundLog m_log;
    std::int64_t m_plannedSteps;
    std::int64_t m_step = 0;
    std::int64_t m_round = 0;

    // Of the round under way.
    Cohort m_cohort;
    std::unique_ptr<Channel> m_channel; ///< Null between rounds.
    std::uint64_t m_totalWeight = 0;
    std::int64_t m_stepsInRound = 0;
    std::int64_t m_stepsBeforeRound = 0;
    std::size_t m_seat = 0;
    std::unique_ptr<Trainer> m_trainer; ///< Null between clients.
    PassStatistics m_clientStatistics;
};

} // namespace pb
