#include "federated/abort_risk.h"
#include "federated/cohort.h"
#include "federated/federated_training.h"
#include "tests/numeric/runs.h"
#include "training/central.h"

#include <set>

namespace pb::checks {
namespace {

void oneClientEqualsCentralTraining(const Hardware& hardware) {
    Setting setting(hardware);
    setting.divide(1);
    expect(setting.hash(plainTraining(setting.options)) ==
           setting.hash(
               federatedTraining(setting.options, {.clients = 1, .rounds = 1, .localEpochs = 3})));
}

// With one full-batch SGD step a round, the size-weighted mean of the updates is the central one.
void fedAvgWeighsClientsBySize(const Hardware& hardware) {
    Setting setting(hardware);
    setting.divide(3);
    setting.options.batchSize = 64;
    setting.options.optimiser = {.kind = OptimiserKind::Sgd, .learningRate = 0.2, .momentum = 0};
    MemoryHost host;
    const TrainedModel central = setting.run(*plainTraining(setting.options), host);
    const TrainedModel federated = setting.run(
        *federatedTraining(
            setting.options,
            {.clients = 3, .rounds = 3, .clientLearningRate = 0.1, .serverLearningRate = 2}),
        host);
    std::int64_t bytes = 0;
    for (const auto& [name, weights] : central.weights) {
        expectNear(relativeError(federated.weights.at(name), weights), 0, 1e-3);
        bytes += 4 * weights.numel();
    }
    expectNear(federated.progress.at("bytes_sent"), 2.0 * 3 * 3 * static_cast<double>(bytes), 0);
}

void droppedClientsLeaveTheMean(const Hardware& hardware) {
    Setting setting = Setting::ofFullSteps(hardware, 14);
    const FederatedOptions federation{
        .clients = 14, .rounds = 1, .clientFraction = 0.7, .dropoutRate = 0.4};
    MemoryHost host;
    const at::Tensor federated =
        flatten(setting.run(*federatedTraining(setting.options, federation), host).weights);
    const std::vector<double> called = host.logged("client", "client");
    const std::vector<double> delivered = host.logged("client", "delivered");
    expect(called.size() == 10 && std::ranges::count(delivered, 0) > 0 &&
           std::ranges::count(delivered, 1) > 1);
    for (Record& record : setting.images->catalogue.records) {
        const auto seat = std::ranges::find(called, record.client) - called.begin();
        if (record.role == Role::Training && (seat == 10 || delivered[seat] == 0))
            record.role = Role::Test;
    }
    const at::Tensor central = flatten(setting.run(*plainTraining(setting.options), host).weights);
    expectNear(relativeError(federated.sub(setting.start()), central.sub(setting.start())), 0,
               1e-3);
}

void cohortsAreUniform() {
    std::array<double, 10> seats{};
    double dropouts = 0;
    for (int round = 0; round < 4000; ++round) {
        const Cohort cohort = Cohort::of({.clients = 10, .clientFraction = 0.3, .dropoutRate = 0.2},
                                         RandomKey::fromSeed(1), round);
        expect(std::set(cohort.clients.begin(), cohort.clients.end()).size() == 3);
        for (const std::size_t client : cohort.clients)
            ++seats.at(client);
        dropouts += static_cast<double>(cohort.dropouts.size());
    }
    for (const double count : seats)
        expectNear(count, 1200, 110);
    expectNear(dropouts, 2400, 170);
}

// The first step is FedAvg's. The second is pulled back by the rate × μ × the first.
void fedProxPullsBack(const Hardware& hardware) {
    const Setting setting = Setting::ofFullSteps(hardware, 1);
    const auto moveBy = [&](std::int64_t steps, FederatedOptions::Algorithm algorithm) {
        return setting.moveBy({.clients = 1,
                               .rounds = 1,
                               .localEpochs = steps,
                               .algorithm = algorithm,
                               .proximalMu = 3});
    };
    const at::Tensor expected =
        moveBy(2, FederatedOptions::FedAvg).sub(moveBy(1, FederatedOptions::FedAvg), 0.1 * 3);
    expectNear(relativeError(moveBy(2, FederatedOptions::FedProx), expected), 0, 1e-4);
}

void fedAdamFollowsItsFormula(const Hardware& hardware) {
    const Setting setting = Setting::ofFullSteps(hardware, 3);
    const at::Tensor mean = setting.moveBy({.rounds = 1});
    const at::Tensor expected =
        mean.mul(0.02 * 0.1).div(mean.square().mul(0.01).add(0.99e-6).sqrt().add(1e-3));
    expectNear(relativeError(setting.moveBy({.rounds = 1,
                                             .serverLearningRate = 0.02,
                                             .algorithm = FederatedOptions::FedAdam}),
                             expected),
               0, 1e-3);
}

void secureRoundsMatchClearOnes(const Hardware& hardware) {
    Setting setting = Setting::ofFullSteps(hardware, 5);
    setting.options.model.architecture = "resnet18"; // with statistics
    setting.options.optimiser.learningRate = 1e-3;
    FederatedOptions federation{.clients = 5, .rounds = 1, .dropoutRate = 0.25};
    MemoryHost host;
    const TrainedModel clear = setting.run(*federatedTraining(setting.options, federation), host);
    expect(std::ranges::count(host.logged("client", "delivered"), 0) > 0);
    federation.secure = {.enabled = true};
    const TrainedModel secure = setting.run(*federatedTraining(setting.options, federation), host);
    for (const auto& [name, weights] : clear.weights)
        expectNear(secure.weights.at(name).sub(weights).abs().max().item<double>(), 0,
                   name.contains("running") ? 1e-5 : 8.0 / 32'767);
    expect(secure.progress.at("saturated_values") == 0 &&
           secure.progress.at("rounds_aborted") == 0);
    expect(secure.progress.at("bytes_sent") > clear.progress.at("bytes_sent"));
}

void saturationAndAbortsAreCounted(const Hardware& hardware) {
    const Setting setting = Setting::ofFullSteps(hardware, 3);
    MemoryHost host;
    const TrainedModel narrow = setting.run(
        *federatedTraining(setting.options,
                           {.rounds = 1, .secure = {.enabled = true, .clippingRange = 1e-4}}),
        host);
    expect(narrow.progress.at("saturated_values") > 1000);
    expectNear(flatten(narrow.weights).sub(setting.start()).abs().max().item<double>(), 1e-4, 1e-6);

    const TrainedModel deserted = setting.run(
        *federatedTraining(
            setting.options,
            {.rounds = 2, .dropoutRate = 0.8, .secure = {.enabled = true, .dropoutResilience = 0}}),
        host);
    expect(deserted.progress.at("rounds_aborted") == 2 &&
           flatten(deserted.weights).equal(setting.start()));
    expect(deserted.earlyEnd && deserted.earlyEnd->reason.text().starts_with("Untrained"));

    const TrainedModel wild =
        setting.run(*federatedTraining(setting.options, {.rounds = 2,
                                                         .localEpochs = 3,
                                                         .clientLearningRate = 1e38,
                                                         .secure = {.enabled = true}}),
                    host);
    expect(wild.earlyEnd && wild.earlyEnd->reason.text().starts_with("Diverged"));
}

void abortsAreForeseenAndRepeatable(const Hardware& hardware) {
    expectNear(abortChance({3, 3, 2, 2}, 0.1), 3 * 0.01 * 0.9 + 0.001, 1e-12);
    const FederatedOptions many{.clients = 1000, .dropoutRate = 0.3, .secure = {.enabled = true}};
    expect(abortChance(many.secure.layout(1000), 0.3) > 0.5 &&
           abortChance(secureAggregationFor(many).layout(1000), 0.3) < 0.011);

    const Setting setting = Setting::ofFullSteps(hardware, 16);
    const FederatedOptions sparse{.clients = 16,
                                  .rounds = 10,
                                  .dropoutRate = 0.2,
                                  .secure = {.enabled = true, .totalShares = 5}};
    const std::string first = setting.hash(federatedTraining(setting.options, sparse), true);
    expect(first == setting.hash(federatedTraining(setting.options, sparse), true),
           "with secret masks");
}

void resumingChangesNothing(const Hardware& hardware) {
    Setting setting(hardware);
    setting.divide(3);
    for (const FederatedOptions& federation :
         {FederatedOptions{.rounds = 2},
          {.rounds = 4,
           .algorithm = FederatedOptions::FedAdam,
           .clientFraction = 0.7,
           .dropoutRate = 0.2},
          {.rounds = 2, .algorithm = FederatedOptions::FedProx, .secure = {.enabled = true}}})
        setting.expectResumable(federatedTraining(setting.options, federation), 9);
}

} // namespace

Checks federation(const std::string& device) {
    const Hardware exact = Hardware::choose(device, "fp32");
    const Hardware usual = Hardware::choose(device, "auto");
    return {{"one client equals central training", [=] { oneClientEqualsCentralTraining(usual); }},
            {"FedAvg weighs clients by size", [=] { fedAvgWeighsClientsBySize(exact); }},
            {"dropped clients leave the mean", [=] { droppedClientsLeaveTheMean(exact); }},
            {"cohorts are uniform", cohortsAreUniform},
            {"FedProx pulls back", [=] { fedProxPullsBack(exact); }},
            {"FedAdam follows its formula", [=] { fedAdamFollowsItsFormula(exact); }},
            {"secure rounds match clear ones", [=] { secureRoundsMatchClearOnes(usual); }},
            {"saturation and aborts are counted", [=] { saturationAndAbortsAreCounted(exact); }},
            {"aborts are foreseen and repeatable", [=] { abortsAreForeseenAndRepeatable(usual); }},
            {"resuming changes nothing", [=] { resumingChangesNothing(usual); }}};
}

} // namespace pb::checks
