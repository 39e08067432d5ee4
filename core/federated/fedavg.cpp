#include "federated/fedavg.h"

#include "training/central.h"
#include "training/procedure.h"
#include "training/trainer.h"

#include <ATen/ops/zeros_like.h>

namespace pb {
namespace {

std::int64_t localSteps(std::size_t records, const TrainingOptions& options,
                        const FederatedOptions& federation) {
    return federation.localEpochs * ShuffleSampler::stepsPerEpoch(records, options.batchSize);
}

/// The clients take turns on one model, so memory does not grow with their number.
class Rounds : public Procedure {
public:
    Rounds(Model& model, const ImageRecords& records, const TrainingOptions& options,
           const FederatedOptions& federation, const RandomKey& seeded)
        : m_model(model), m_options(options), m_federation(federation), m_seeded(seeded),
          m_clients(records.byClient(federation.clients)), m_recordCount(records.size()),
          m_global(model.parameters().values().clone()), m_mean(at::zeros_like(m_global)) {
        for (const ImageRecords& client : m_clients)
            m_stepsPerRound += localSteps(client.size(), options, federation);
    }

    [[nodiscard]] bool isFinished() const override { return round() >= m_federation.rounds; }

    StepReport step() override {
        if (!m_trainer) {
            m_model.parameters().assign(m_global);
            startClient();
        }
        StepReport report{m_trainer->step()};
        const bool clientIsDone = m_trainer->stepsDone() == (round() + 1) * clientSteps();
        ++m_step;
        if (clientIsDone)
            collectUpdate();
        if (m_step % m_stepsPerRound == 0) {
            aggregate();
            report.periodsDone = round();
        }
        return report;
    }

    [[nodiscard]] Numbers progress() const override {
        const auto modelCopies = 2 * round() * std::ssize(m_clients); // down and up
        return {{"step", m_step},
                {"steps", m_stepsPerRound * m_federation.rounds},
                {"position", static_cast<double>(m_step) / static_cast<double>(m_stepsPerRound)},
                {"bytes_sent", modelCopies * m_global.nbytes()}};
    }

    void save(TrainingState& state) const override {
        state.tensors["federated.global"] = m_global;
        state.tensors["federated.mean"] = m_mean;
        state.setCount("federated.step", m_step);
        state.setCount("federated.client", static_cast<std::int64_t>(m_client));
        if (m_trainer)
            m_trainer->save(state);
    }

    void restore(const TrainingState& state) {
        m_global.copy_(state.tensors.at("federated.global"));
        m_mean.copy_(state.tensors.at("federated.mean"));
        m_step = state.count("federated.step");
        m_client = state.count("federated.client");
        if (state.numbers.contains("trainer.step")) {
            startClient();
            m_trainer->restore(state);
        }
    }

private:
    [[nodiscard]] std::int64_t round() const { return m_step / m_stepsPerRound; }
    [[nodiscard]] std::int64_t clientSteps() const {
        return localSteps(m_clients.at(m_client).size(), m_options, m_federation);
    }

    void startClient() {
        while (clientSteps() == 0) // a slice of the records can leave a client with none
            ++m_client;
        m_trainer = Trainer::plain(m_model, m_clients[m_client], m_options,
                                   m_federation.rounds * clientSteps(), m_seeded);
        m_trainer->skipTo(round() * clientSteps());
    }

    void collectUpdate() {
        const double share =
            static_cast<double>(m_clients[m_client].size()) / static_cast<double>(m_recordCount);
        m_mean.add_(m_model.parameters().values(), share);
        m_trainer.reset();
        ++m_client;
    }

    void aggregate() {
        // Statistics are only averaged: a longer step could make a variance negative.
        const std::int64_t trainable = m_model.parameters().trainable().numel();
        m_mean.narrow(0, 0, trainable)
            .lerp_(m_global.narrow(0, 0, trainable), 1 - m_federation.serverLearningRate);
        m_global.copy_(m_mean);
        m_model.parameters().assign(m_global);
        m_mean.zero_();
        m_client = 0;
    }

    Model& m_model;
    const TrainingOptions& m_options;
    FederatedOptions m_federation;
    RandomKey m_seeded;
    std::vector<ImageRecords> m_clients;
    std::size_t m_recordCount;
    std::int64_t m_stepsPerRound = 0;

    at::Tensor m_global;
    at::Tensor m_mean; ///< Of the models collected so far this round.
    std::int64_t m_step = 0;
    std::size_t m_client = 0;
    std::unique_ptr<Trainer> m_trainer; ///< Null between clients.
};

class FederatedAveraging : public ImageTraining {
public:
    FederatedAveraging(const TrainingOptions& options, const FederatedOptions& federation)
        : ImageTraining(options), m_federation(federation) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        std::int64_t steps = 0;
        for (const std::size_t size : metadata.clientSizes)
            steps += m_federation.rounds * localSteps(size, options(), m_federation);
        return planWithoutGuarantee(steps, budget,
                                    Message::tr("Records stay with their clients, but the server "
                                                "sees every update, and the updates and the model "
                                                "can reveal the records."));
    }

private:
    [[nodiscard]] std::unique_ptr<Procedure> begin(const Start& start) const override {
        std::ignore = plan(start.metadata, start.budget); // refuses a budget
        auto rounds = std::make_unique<Rounds>(start.model, start.records, options(), m_federation,
                                               start.randomness.seeded);
        if (start.checkpoint != nullptr)
            rounds->restore(*start.checkpoint);
        return rounds;
    }

    FederatedOptions m_federation;
};

} // namespace

std::unique_ptr<ImageTraining> federatedAveraging(const TrainingOptions& options,
                                                  const FederatedOptions& federation) {
    TrainingOptions local = options;
    local.weightAveraging = 0; // between rounds, the model holds one client after another
    local.optimiser.learningRate =
        federation.clientLearningRate.value_or(options.optimiser.learningRate);
    return std::make_unique<FederatedAveraging>(local, federation);
}

} // namespace pb
