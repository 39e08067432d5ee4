#include "federated/federated_training.h"

#include "federated/abort_risk.h"
#include "federated/client_level.h"
#include "federated/distributed_dp.h"
#include "federated/local_dp_sgd.h"
#include "federated/rounds.h"
#include "training/central.h"

namespace pb {
namespace {

class FederatedTraining : public ImageTraining {
public:
    FederatedTraining(const TrainingOptions& options, const FederatedOptions& federation,
                      const DpOptions& dp)
        : ImageTraining(options), m_federation(federation), m_dp(dp) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        if (is(Strategy::Distributed))
            return distributed_dp::plan(m_federation, metadata, options().model, m_dp, budget)
                .summary;
        AlgorithmPlan plan = planOfAllClients(metadata, budget);
        if (const SecureAggregationOptions secure = secureAggregationFor(m_federation);
            secure.enabled) {
            const std::size_t seats = m_federation.clientsPerRound();
            Channel::requireSecurable(secure, seats, metadata.nominalUnits);
            plan.abortChance = abortChance(secure.layout(seats), m_federation.dropoutRate);
        }
        plan.steps = std::llround(static_cast<double>(plan.steps) * m_federation.participation());
        plan.passes = static_cast<double>(m_federation.rounds * m_federation.localEpochs) *
                      m_federation.participation();
        return plan;
    }

private:
    [[nodiscard]] bool is(Strategy::Kind kind) const {
        return m_federation.strategy && m_federation.strategy->kind == kind;
    }

    /// As if every client took part in every round.
    [[nodiscard]] AlgorithmPlan planOfAllClients(const Metadata& metadata,
                                                 const Allowance& budget) const {
        if (is(Strategy::LocalDpSgd))
            return local_dp_sgd::summary(local_dp_sgd::plans(m_federation, metadata, m_dp, budget),
                                         metadata, m_federation, m_dp, budget);
        AlgorithmPlan plan =
            m_federation.strategy
                ? client_level::plan(m_federation, *m_federation.strategy, m_dp, budget).summary
                : planWithoutGuarantee(
                      0, budget,
                      m_federation.secure.enabled
                          ? Message::tr("The server sees only the sum of the updates, but that sum "
                                        "and the model can reveal the records.")
                          : Message::tr(
                                "Records stay with their clients, but the server sees every "
                                "update, and the updates and the model can reveal the records."));
        plan.steps = 0;
        for (const std::size_t records : metadata.clientSizes)
            plan.steps += m_federation.rounds * plainLocalSteps(records, options(), m_federation);
        return plan;
    }

    [[nodiscard]] std::unique_ptr<Protection> protection(const Protection::Setup& setup) const {
        const Start& start = setup.start;
        if (!m_federation.strategy)
            return std::make_unique<Protection>(setup);
        if (is(Strategy::LocalDpSgd))
            return local_dp_sgd::protection(
                setup, local_dp_sgd::plans(m_federation, start.metadata, m_dp, start.budget));
        return client_level::protection(
            setup, *m_federation.strategy,
            client_level::plan(m_federation, *m_federation.strategy, m_dp, start.budget));
    }

    [[nodiscard]] std::unique_ptr<Procedure> begin(const Start& start) const override {
        if (start.records.unit() != Unit::Client || !m_federation.strategy ||
            !m_federation.strategy->protectsClients())
            m_dp.requireUnitOf(start.records);
        if (is(Strategy::Distributed))
            return distributed_dp::procedure(start, options(), m_federation,
                                             distributed_dp::plan(m_federation, start.metadata,
                                                                  options().model, m_dp,
                                                                  start.budget));
        const Protection::Setup setup{start, options(), m_federation};
        const std::int64_t steps = plan(start.metadata, start.budget).steps;
        return std::make_unique<Rounds>(setup, protection(setup), steps);
    }

    FederatedOptions m_federation;
    DpOptions m_dp;
};

} // namespace

std::unique_ptr<ImageTraining> federatedTraining(const TrainingOptions& options,
                                                 const FederatedOptions& federation,
                                                 const DpOptions& dp) {
    TrainingOptions local = federation.strategy ? dp.applyTo(options) : options;
    local.optimiser.learningRate =
        federation.clientLearningRate.value_or(options.optimiser.learningRate);
    if (!federation.strategy || federation.strategy->kind != Strategy::Distributed)
        local.weightAveraging = 0; // between rounds, the model holds one client after another
    return std::make_unique<FederatedTraining>(local, federation, dp);
}

} // namespace pb
