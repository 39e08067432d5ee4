#include "federated/local_dp_sgd.h"

#include "base/text.h"
#include "federated/client_ledgers.h"
#include "training/dp_sgd.h"

namespace pb::local_dp_sgd {
namespace {

class PrivateClients : public Protection {
public:
    PrivateClients(const Setup& setup, Plans plans)
        : Protection(setup), m_ledgers(std::move(plans), setup.start.host, setup.start.checkpoint) {
    }

    [[nodiscard]] std::int64_t localSteps(std::size_t client) const override {
        return m_ledgers.plan(client).summary.steps / m_federation.rounds;
    }

    [[nodiscard]] std::unique_ptr<Trainer> trainer(std::size_t client) const override {
        return privateTrainer(m_model, m_clients.at(client), m_options, m_ledgers.plan(client),
                              m_ledgers.ledger(client), m_randomness.derive("client", client),
                              m_canaries.heldBy(client, m_clients.size()));
    }

    [[nodiscard]] bool affords(std::size_t client) const override {
        return m_ledgers.affords(client);
    }
    [[nodiscard]] bool isSpent() const override { return m_ledgers.areAllSpent(); }
    [[nodiscard]] Numbers progress() const override { return m_ledgers.progress(); }
    void save(TrainingState& state) const override { m_ledgers.save(state); }

private:
    ClientLedgers m_ledgers;
};

} // namespace

Plans plans(const FederatedOptions& federation, const Metadata& metadata, const DpOptions& dp,
            const Allowance& budget) {
    std::map<std::size_t, std::shared_ptr<const DpSgdPlan>> bySize;
    Plans plans;
    for (const std::size_t units : metadata.clientSizes) {
        auto& plan = bySize[units];
        if (!plan)
            plan = std::make_shared<const DpSgdPlan>(dp.planSteps(
                units,
                federation.rounds * stepsForEpochs(federation.localEpochs, units, dp.lotFor(units)),
                budget));
        plans.push_back(plan);
    }
    return plans;
}

AlgorithmPlan summary(const Plans& plans, const Metadata& metadata,
                      const FederatedOptions& federation, const DpOptions& dp,
                      const Allowance& budget) {
    const DpSgdPlan& costliest =
        *std::ranges::max(plans, {}, [](const auto& plan) { return plan->ceiling.epsilon; });
    AlgorithmPlan summary = costliest.summary;
    summary.privacy.trusted = Message::tr("each client with its own records, and whoever can read "
                                          "the run's private folder; not the server.");
    summary.steps = 0;
    summary.notes.clear(); // they are of that client alone
    if (const auto warning = dp.weakDeltaWarning(costliest.ceiling.delta, metadata.nominalUnits))
        summary.notes.push_back(*warning);
    if (budget && dp.noiseFloor)
        summary.notes.push_back(
            Message::tr(
                "Each client uses noise_multiplier %1 or what the budget needs, whichever is more.")
                .arg(*dp.noiseFloor));
    double variance = 0;
    for (std::size_t client = 0; client < plans.size(); ++client) {
        const AlgorithmPlan& own = plans[client]->summary;
        summary.steps += own.steps;
        summary.privacy.rho = std::max(summary.privacy.rho, own.privacy.rho);
        const double share = static_cast<double>(metadata.clientSizes[client]) /
                             static_cast<double>(metadata.nominalUnits);
        variance +=
            std::pow(share * own.noisePerValue.value_or(0), 2) / static_cast<double>(own.steps);
    }
    // As if the weighted mean of the clients had taken the steps of the one in the statement.
    summary.noisePerValue = std::sqrt(variance * static_cast<double>(costliest.summary.steps) /
                                      federation.participation());
    const auto [least, most] = std::ranges::minmax(
        plans, {}, [](const auto& plan) { return plan->mechanism.noiseMultiplier; });
    if (least->mechanism.noiseMultiplier < most->mechanism.noiseMultiplier)
        summary.notes.push_back(
            Message::tr("Each client has its own rate and noise, with multipliers from %1 to %2. "
                        "The statement gives those of the client with the largest ε.")
                .arg(formatNumber(least->mechanism.noiseMultiplier, 4))
                .arg(formatNumber(most->mechanism.noiseMultiplier, 4)));
    return summary;
}

std::unique_ptr<Protection> protection(const Protection::Setup& setup, Plans plans) {
    return std::make_unique<PrivateClients>(setup, std::move(plans));
}

} // namespace pb::local_dp_sgd
