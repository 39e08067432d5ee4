#include "federated/distributed_dp.h"

#include "federated/round_log.h"
#include "federated/word_vectors.h"
#include "training/clipped_sum.h"
#include "training/private_centre.h"
#include "training/procedure.h"
#include "training/trainer.h"

#include <ATen/ops/zeros.h>

namespace pb::distributed_dp {
namespace {

DistributedGaussian mechanismFor(const Metadata& metadata, std::int64_t length, double sensitivity,
                                 double multiplier) {
    // Chance can give one client of a slice any of the whole set's units.
    const std::size_t units = std::max(metadata.nominalUnits, metadata.wholeUnits);
    return DistributedGaussian({metadata.clientSizes.size(), units,
                                static_cast<std::size_t>(length), sensitivity, multiplier});
}

class Steps : public Procedure {
public:
    Steps(const ImageTraining::Start& start, const TrainingOptions& options,
          const FederatedOptions& federation, const StepLedger& steps)
        : m_model(start.model), m_options(options), m_federation(federation),
          m_randomness(start.randomness), m_metadata(start.metadata),
          m_clients(start.records.byClient(federation.clients)), m_canaries(start.canaries),
          m_steps(steps), m_centre(start.model, steps, start.checkpoint),
          m_server(start.model, start.records, options, federation.rounds, nullptr, nullptr),
          m_log(start.host) {
        if (start.checkpoint != nullptr) {
            m_server.restore(*start.checkpoint);
            m_log.restore(*start.checkpoint);
        }
        m_server.skipTo(steps.stepsCharged());
    }

    [[nodiscard]] bool isFinished() const override {
        return m_server.stepsDone() >= m_federation.rounds || !m_steps.affordsStep();
    }

    bool prepare() override {
        if (!m_centre.isDue())
            return false;
        m_centre.release([&](const NoisyMean& wanted) {
            const auto sumOf = [&](std::size_t, const BatchSource& source) {
                return sumOfDirections(m_model, source, m_options.batchSize);
            };
            return noisyMean(sumOf, wanted, m_randomness.derive("centre"));
        });
        return true;
    }

    StepReport step() override {
        const std::int64_t round = m_server.stepsDone();
        const Cohort cohort = Cohort::of(m_federation, m_randomness.seeded, round);
        // A skipped step is charged too, so that the ledger also counts the rounds.
        m_steps.ledger().charge(m_steps.plan().mechanism);
        StepReport report{.periodsDone = round + 1};
        Numbers figures;
        if (cohort.dropouts.empty()) {
            m_server.apply({.values = noisyGradient(round, report.statistics, figures),
                            .canaries = &m_canaries});
        } else {
            m_log.reportAbort(
                round,
                Message::tr(
                    "A client dropped out, and without its noise the sum must stay closed."));
            m_server.skipTo(round + 1);
        }
        m_log.endRound(round, cohort, figures);
        return report;
    }

    [[nodiscard]] std::int64_t periods() const override { return m_federation.rounds; }

    [[nodiscard]] Numbers progress() const override {
        Numbers values = {{"step", m_server.stepsDone()},
                          {"steps", m_federation.rounds},
                          {"position", m_server.stepsDone()}};
        values.merge(Numbers(m_log.totals()));
        values.merge(m_steps.progress());
        return values;
    }

    void save(TrainingState& state) const override {
        m_server.save(state);
        m_steps.save(state);
        m_centre.save(state);
        m_log.save(state);
    }
    [[nodiscard]] bool isRepeatable() const override { return false; }

private:
    using ClientSum = std::function<at::Tensor(std::size_t client, const BatchSource& source)>;

    /// Each client adds its share of the noise to its own sum, and the server sees only the total.
    at::Tensor noisyMean(const ClientSum& sumOf, const NoisyMean& wanted,
                         const Randomness& randomness) {
        const DistributedGaussian mechanism =
            mechanismFor(m_metadata, wanted.length, wanted.sensitivity, wanted.multiplier);
        const at::Device device = m_model.placement().device;
        const auto total = WordVector<std::uint64_t>::zeros(wanted.length, device);
        const WordVector<std::uint64_t> input{total.words.new_empty({wanted.length})};
        secagg::SecureSum<std::uint64_t> protocol(secagg::Layout::needingEveryone(m_clients.size()),
                                                  total.asSum(),
                                                  randomness.secret.derive("secure sum"));
        for (std::size_t client = 0; client < m_clients.size(); ++client) {
            const auto start = std::chrono::steady_clock::now();
            const at::Tensor sum =
                sumOf(client, {m_clients[client], m_options.augmentation}).to(device);
            if (input.encode(mechanism, sum, randomness.secret.derive("noise", client)) > 0)
                throw std::logic_error("a clipped sum is beyond its bound");
            protocol.contribute(client, input.span());
            m_log.addSeconds(client, start);
        }
        if (!protocol.open())
            throw std::logic_error("a secure sum with every client did not open");
        at::Tensor mean = total.decode(mechanism, wanted.divisor);
        for (std::size_t client = 0; client < m_clients.size(); ++client)
            m_log.addTraffic(client,
                             {static_cast<double>(protocol.bytesSent(client)),
                              static_cast<double>(protocol.bytesReceived(client))},
                             static_cast<double>(mean.nbytes()));
        return mean;
    }

    at::Tensor noisyGradient(std::int64_t round, PassStatistics& statistics, Numbers& figures) {
        const DpSgdPlan& plan = m_steps.plan();
        const at::Tensor& gradient = m_model.parameters().gradient();
        const at::Tensor signal =
            at::zeros(gradient.sizes(), gradient.options()); // a private diagnostic
        const auto sumOf = [&](std::size_t client, const BatchSource& source) {
            const Randomness own{m_randomness.seeded, m_randomness.secret.derive("client", client)};
            const GradientCanaries canaries = m_canaries.heldBy(client, m_clients.size());
            const Lot lot = PoissonSampler(source.records.unitCount() + canaries.includedCount(),
                                           plan.mechanism.sampleRate, own)
                                .lot(round);
            const PassStatistics seen = sumClippedGradients(m_model, source, lot, plan.clipping,
                                                            m_options.batchSize, canaries);
            m_log.record(client).merge(seen.means());
            m_log.record(client)["delivered"] = 1;
            statistics += seen;
            signal.add_(gradient);
            return gradient;
        };
        const NoisyMean wanted{gradient.numel(), plan.clipping.bound,
                               plan.mechanism.noiseMultiplier, static_cast<double>(plan.lotSize)};
        const at::Tensor mean = noisyMean(sumOf, wanted, m_randomness.derive("step", round));
        signal.div_(wanted.divisor);
        figures["update_norm"] = signal.norm().item<double>();
        figures["signal_to_noise"] = signal.norm().div(mean.sub(signal).norm()).item<double>();
        return mean;
    }

    Model& m_model;
    const TrainingOptions& m_options;
    const FederatedOptions& m_federation;
    Randomness m_randomness;
    Metadata m_metadata;
    std::vector<ImageRecords> m_clients;
    const GradientCanaries& m_canaries;
    StepLedger m_steps; ///< Every client is charged for every step, so one ledger serves all.
    PrivateCentre m_centre;
    Trainer m_server; ///< It only applies gradients.
    RoundLog m_log;
};

} // namespace

DpSgdPlan plan(const FederatedOptions& federation, const Metadata& metadata,
               const ModelOptions& model, const DpOptions& dp, const Allowance& budget) {
    if (federation.clients < 2)
        throw InputError(Message::tr("distributed_dp shares its noise among two or more clients. "
                                     "Add clients, or turn federated learning off."),
                         "federated.num_clients");
    DpSgdPlan plan = dp.planSteps(metadata.nominalUnits, federation.rounds, budget);
    plan.summary.abortChance = 1 - std::pow(1 - federation.dropoutRate, federation.clients);
    plan.summary.passes *= 1 - plan.summary.abortChance;
    // These refuse sums that might not fit their words. The centre is shorter than the head.
    const std::int64_t length = trainableCount(model);
    mechanismFor(metadata, length, plan.clipping.bound, plan.mechanism.noiseMultiplier);
    if (plan.centring)
        mechanismFor(metadata, length, 1, plan.centring->noiseMultiplier);
    plan.summary.privacy.trusted = Message::tr(
        "each client with its own records, and whoever can read the run's private folder. All must "
        "follow the protocol, and the server may work with any one client, but not with more.");
    const auto clients = static_cast<double>(federation.clients);
    plan.summary.noisePerValue =
        plan.summary.noisePerValue.value_or(0) * std::sqrt(clients / (clients - 1));
    return plan;
}

std::unique_ptr<Procedure> procedure(const ImageTraining::Start& start,
                                     const TrainingOptions& options,
                                     const FederatedOptions& federation, DpSgdPlan plan) {
    return std::make_unique<Steps>(start, options, federation,
                                   StepLedger(std::move(plan), start.host, start.checkpoint));
}

} // namespace pb::distributed_dp
