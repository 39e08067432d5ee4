#include "federated/client_level.h"

#include "federated/client_ledgers.h"
#include "models/row_sums.h"

#include <ATen/ops/zeros.h>

namespace pb::client_level {
namespace {

/// A round is one Gaussian release at the plan's multiplier. With an adaptive bound, that release
/// is the sum and the count together, so each has more noise than it would alone.
double multiplierOfUpdates(const DpSgdPlan& plan, const Strategy& strategy) {
    const double share = strategy.kind == Strategy::ServerAdaptive ? 1 - strategy.countShare : 1;
    return plan.mechanism.noiseMultiplier / std::sqrt(share);
}

double normOf(const at::Tensor& values) {
    return std::sqrt(squaredNormsOfRows(values.unsqueeze(0)).item<double>());
}

class ClippedUpdates : public Protection {
public:
    ClippedUpdates(const Setup& setup, const Strategy& strategy,
                   const std::shared_ptr<const DpSgdPlan>& plan)
        : Protection(setup), m_strategy(strategy),
          m_ledgers({strategy.trustsTheServer() ? 1 : m_clients.size(), plan}, setup.start.host,
                    setup.start.checkpoint),
          m_multiplier(multiplierOfUpdates(*plan, strategy)), m_bound(plan->clipping.bound) {
        m_model.parameters().requireNoStatistics();
        if (const TrainingState* checkpoint = setup.start.checkpoint) {
            m_bound = checkpoint->numbers.at("clip_bound");
            m_votes = checkpoint->numbers.at("clip_votes");
        }
    }

    [[nodiscard]] bool affords(std::size_t client) const override {
        return m_ledgers.affords(m_strategy.trustsTheServer() ? 0 : client);
    }
    [[nodiscard]] bool affordsRelease() const override {
        return !m_strategy.trustsTheServer() || m_ledgers.affords(0);
    }
    [[nodiscard]] bool isSpent() const override { return m_ledgers.areAllSpent(); }
    [[nodiscard]] bool isClientLevel() const override { return true; }

    void bound(std::size_t client, std::int64_t round, const at::Tensor& update,
               Numbers& record) override {
        if (!m_strategy.trustsTheServer())
            m_ledgers.ledger(client).charge(m_ledgers.plan(client).mechanism);
        const double norm = protect(
            update, m_randomness.secret.derive("client", client).derive("noise", round), record);
        // An update of zero does not vote, so replacing one with zero moves the votes by a half.
        m_votes += norm == 0 ? 0 : 0.5 - record["clipped_share"];
    }

    void release(std::int64_t round, const at::Tensor& mean, Numbers& record) override {
        const double votes = std::exchange(m_votes, 0);
        const at::Tensor fromCanaries = canaryUpdates(round).to(mean.device());
        if (!m_strategy.trustsTheServer()) {
            // The server reads each noisy update, and keeps so much noise out of the model.
            if (!m_canaries.empty())
                m_canaries.addToScores(fromCanaries, 1);
            return;
        }
        m_ledgers.ledger(0).charge(m_ledgers.plan(0).mechanism);
        const auto seats = static_cast<double>(m_federation.clientsPerRound());
        if (!m_canaries.empty())
            mean.index_add_(0, m_canaries.places(), fromCanaries, 1 / seats);
        record["signal_to_noise"] =
            addNoise(mean, seats, m_randomness.secret.derive("noise", round));
        m_canaries.observe(mean, 1 / m_bound);
        if (m_strategy.kind == Strategy::ServerAdaptive) // only now: the noise is for the old bound
            adapt(votes, seats, m_randomness.secret.derive("count", round));
    }

    /// Saturation comes after the noise, so it costs no privacy, and at this range it is very rare.
    [[nodiscard]] std::optional<double> valueRange() const override {
        return m_bound * (1 + 7 * m_multiplier);
    }

    [[nodiscard]] Numbers progress() const override {
        Numbers values = m_ledgers.progress();
        values["clip_bound"] = m_bound;
        return values;
    }

    void save(TrainingState& state) const override {
        m_ledgers.save(state);
        state.numbers["clip_bound"] = m_bound;
        state.numbers["clip_votes"] = m_votes;
    }

private:
    /// Clips an update, and unless the server is trusted, noises it. Returns the norm that it had.
    double protect(const at::Tensor& update, const RandomKey& key, Numbers& record) const {
        const double limit = m_bound * (1 - m_ledgers.plan(0).clipping.margin);
        const double norm = normOf(update);
        if (!std::isfinite(norm))
            update.zero_();
        else if (norm > limit)
            update.mul_(limit / norm);
        record["clipped_share"] = norm <= m_bound ? 0 : 1;
        if (!m_strategy.trustsTheServer())
            record["signal_to_noise"] = addNoise(update, 1, key);
        return norm;
    }

    /// What each canary client sends at its own place. One that is left out has an update of zero.
    /// None votes on the clip bound, since together they would outvote the real clients.
    [[nodiscard]] at::Tensor canaryUpdates(std::int64_t round) const {
        const std::vector<bool>& coins = m_canaries.coins();
        const RandomKey key = m_randomness.secret.derive("canaries", round);
        const at::Tensor updates = at::zeros({std::ssize(coins)});
        Numbers unlogged;
        for (std::int64_t canary = 0; canary < std::ssize(coins); ++canary) {
            if (coins[canary])
                floatsOf(updates)[canary] =
                    static_cast<float>(GradientCanaries::kOversize * m_bound);
            protect(updates.narrow(0, canary, 1), key.derive("noise", canary), unlogged);
        }
        return updates;
    }

    /// To a sum of bounded updates that was divided by `divisor`. Returns the signal to noise.
    [[nodiscard]] double addNoise(const at::Tensor& values, double divisor,
                                  const RandomKey& key) const {
        const GaussianNoise noise{m_multiplier * m_bound / divisor, key};
        const double ratio = normOf(values) / noise.normFor(values.numel());
        addNoiseOnAnyDevice(noise, values);
        return ratio;
    }

    void adapt(double votes, double seats, const RandomKey& key) {
        const double multiplier =
            m_ledgers.plan(0).mechanism.noiseMultiplier / std::sqrt(m_strategy.countShare);
        std::array noisy = {static_cast<float>(votes)};
        GaussianNoise{0.5 * multiplier, key, seats}.addTo(noisy);
        const double unclipped = std::clamp(0.5 + noisy[0], 0.0, 1.0);
        m_bound *= std::exp(-m_strategy.clipLearningRate * (unclipped - m_strategy.targetQuantile));
        m_bound = std::clamp(m_bound, 1e-9, 1e9); // where fp32 still measures and noises it soundly
    }

    Strategy m_strategy;
    ClientLedgers m_ledgers;
    double m_multiplier;
    double m_bound;
    double m_votes = 0; ///< This round's: +½ for an update within the bound, and −½ otherwise.
};

} // namespace

DpSgdPlan plan(const FederatedOptions& federation, const Strategy& strategy, DpOptions dp,
               const Allowance& budget) {
    dp.unit = Unit::Client;
    dp.lotSize = DpOptions::kWholeSet;
    dp.centringShare = 0;
    DpSgdPlan plan = dp.planSteps(federation.clients, federation.rounds, budget);
    plan.summary.privacy.trusted =
        strategy.trustsTheServer()
            ? Message::tr("the server, which sees every update, and whoever can read the run's "
                          "private folder.")
            : Message::tr("each client with its own records, and whoever can read the run's "
                          "private folder; not the server.");
    // The server noises a mean of m updates once. Clients that noise their own leave √m times more.
    const double updates = federation.participation() * static_cast<double>(federation.clients);
    plan.summary.noisePerValue = multiplierOfUpdates(plan, strategy) /
                                 (strategy.trustsTheServer() ? updates : std::sqrt(updates));
    return plan;
}

std::unique_ptr<Protection> protection(const Protection::Setup& setup, const Strategy& strategy,
                                       DpSgdPlan plan) {
    return std::make_unique<ClippedUpdates>(setup, strategy,
                                            std::make_shared<const DpSgdPlan>(std::move(plan)));
}

} // namespace pb::client_level
