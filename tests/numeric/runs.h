#pragma once

#include "data/split.h"
#include "federated/federated_training.h"
#include "tests/numeric/check.h"
#include "tests/numeric/oracle.h"
#include "training/image_training.h"
#include "training/state.h"
#include "training/trained_model.h"

#include <ATen/ops/cat.h>

// Whole runs on a few phantoms, in memory.
namespace pb::checks {

/// Keeps checkpoints and the ledger in memory, and can stop a run at a chosen moment.
struct MemoryHost : TrainingHost {
    void report(const Event& event) override { events.push_back(event); }
    bool shouldStop() override { return --looksUntilStop == 0; }
    void saveCheckpoint(const TrainingState& state) override {
        auto copy = std::make_shared<TrainingState>(state);
        for (auto& entry : copy->tensors)
            entry.second = entry.second.clone();
        checkpoint = copy;
    }
    std::shared_ptr<const TrainingState> loadCheckpoint() override { return checkpoint; }
    std::vector<Charges> savedCharges() override {
        std::vector<Charges> charges;
        charges.reserve(ledgers.size());
        for (const auto& ledger : ledgers)
            charges.push_back(ledger->entries());
        return charges;
    }
    void keepSaved(const Ledgers& kept) override { ledgers = kept; }

    [[nodiscard]] std::vector<double> logged(const std::string& type,
                                             const std::string& name) const {
        std::vector<double> values;
        for (const Event& event : events)
            if (event.type == type && event.values.contains(name))
                values.push_back(event.values.at(name));
        return values;
    }

    int looksUntilStop = -1;
    std::vector<Event> events;
    std::shared_ptr<const TrainingState> checkpoint;
    Ledgers ledgers;
};

inline at::Tensor flatten(const NamedTensors& tensors) {
    std::vector<at::Tensor> parts;
    for (const auto& entry : tensors)
        parts.push_back(entry.second.flatten());
    return at::cat(parts);
}

/// 56 training records, so a little under four batches an epoch.
struct Setting {
    explicit Setting(const Hardware& hardware)
        : options{.model = ModelOptions{"small_cnn", 4, 0.2},
                  .hardware = hardware,
                  .augmentation = {0.5, 10},
                  .cosineSchedule = true,
                  .epochs = 3,
                  .batchSize = 16,
                  .logInterval = 1} {}

    /// Each epoch is one step of plain gradient descent at a rate of 0.1.
    static Setting ofFullSteps(const Hardware& hardware, std::size_t clients) {
        Setting setting(hardware);
        setting.divide(clients);
        setting.options = {
            .model = {"small_cnn", 4},
            .hardware = hardware,
            .optimiser = {.kind = OptimiserKind::Sgd, .learningRate = 0.1, .momentum = 0},
            .batchSize = 64};
        return setting;
    }
    [[nodiscard]] at::Tensor start() const {
        return flatten(
            Model(options.model, {}, Randomness::create(seed, false).seeded.derive("weights"))
                .parameters()
                .exported());
    }
    /// How far a federated run takes the weights.
    [[nodiscard]] at::Tensor moveBy(const FederatedOptions& federation,
                                    const DpOptions& dp = {}) const {
        MemoryHost host;
        return flatten(run(*federatedTraining(options, federation, dp), host).weights).sub(start());
    }

    TrainedModel run(ImageTraining& algorithm, MemoryHost& host, bool secure = false) const {
        algorithm.setContext({&host, std::make_shared<ImageRecords>(images, Role::Validation)});
        const ImageRecords records(images, Role::Training);
        const Outcome outcome = algorithm.run({records.size(), {}, clientSizes}, records, budget,
                                              Randomness::create(seed, secure));
        return dynamic_cast<const TrainedModel&>(*std::get<0>(outcome));
    }
    std::string hash(const std::unique_ptr<ImageTraining>& algorithm, bool secure = false) const {
        MemoryHost host;
        return hashOf(run(*algorithm, host, secure).weights);
    }
    /// Stops the run at each of its first moments, steps and evaluations alike, and resumes it.
    void expectResumable(const std::unique_ptr<ImageTraining>& algorithm, int moments) const {
        const std::string expected = hash(algorithm);
        for (int moment = 1; moment <= moments; ++moment) {
            MemoryHost host;
            host.looksUntilStop = moment;
            expectThrows<Cancelled>([&] { run(*algorithm, host); });
            expect(hashOf(run(*algorithm, host).weights) == expected,
                   "at " + std::to_string(moment));
        }
    }
    void divide(std::size_t clients) {
        clientSizes = partition(images->catalogue, clients, 0.5, RandomKey::fromSeed(3));
    }

    TrainingOptions options;
    std::shared_ptr<ImageSet> images = phantomSet(64, 16);
    std::vector<std::size_t> clientSizes;
    Allowance budget;
    std::uint64_t seed = 1;
};

} // namespace pb::checks
