// The five ways of joining federation and differential privacy: what they send, what they charge.

#include "tests/numeric/runs.h"
#include "training/central.h"

#include <numbers>

namespace pb::checks {
namespace {

FederatedOptions with(Strategy::Kind kind, std::int64_t rounds, bool isSecure = false) {
    return {.rounds = rounds, .secure = {.enabled = isSecure}, .strategy = Strategy{kind}};
}

DpOptions noiseOf(double multiplier, double bound, std::int64_t lotSize = DpOptions::kWholeSet) {
    return {.clipping = {bound}, .lotSize = lotSize, .noiseFloor = multiplier, .secure = false};
}

void thePaperIsAccountedTruly() {
    const auto planOf = [](Strategy::Kind kind, Accountant accountant, const Allowance& budget) {
        return federatedTraining({}, with(kind, 5), {.noiseFloor = 1, .accountant = accountant})
            ->plan({60, {}, {10, 20, 30}}, budget)
            .privacy;
    };
    for (const auto kind :
         {Strategy::ServerFixed, Strategy::ServerAdaptive, Strategy::LocalUpdate}) {
        const ApproximateBudget budget(1, 1e-5);
        expectNear(planOf(kind, Accountant::Rdp, budget).noiseMultiplier.value_or(0), 9.05, 0.005);
        expectNear(planOf(kind, Accountant::Pld, budget).noiseMultiplier.value_or(0), 8.34, 0.005);
        expectNear(planOf(kind, Accountant::Rdp, {}).epsilon.value_or(0), 12.30, 0.005);
        expectNear(planOf(kind, Accountant::Pld, {}).epsilon.value_or(0), 11.48, 0.005);
        expect(planOf(kind, Accountant::Pld, {}).unit == "client");
    }
}

void noiseHasItsDeviation(const Hardware& hardware) {
    const Setting setting = Setting::ofFullSteps(hardware, 3);
    const auto expectDeviation = [&](const FederatedOptions& federation, double expected) {
        const auto deviation = setting.moveBy(federation, noiseOf(40, 0.01)).std().item<double>();
        expectNear(deviation / (40 * 0.01), expected, 0.012 * expected);
    };
    expectDeviation(with(Strategy::ServerFixed, 1), 1 / 3.0);
    expectDeviation(with(Strategy::ServerAdaptive, 1), 1 / 3.0 / std::sqrt(0.9));
    for (const bool isSecure : {false, true}) {
        expectDeviation(with(Strategy::LocalUpdate, 1, isSecure), std::numbers::inv_sqrt3);
        expectDeviation(with(Strategy::LocalDpSgd, 1, isSecure), 0.1 * std::numbers::sqrt3 / 56);
    }
    expectDeviation(with(Strategy::Distributed, 1), 0.1 * std::sqrt(3 / 2.0) / 56);
    expectDeviation(with(Strategy::ServerFixed, 4), 2 / 3.0); // fresh noise in every round
}

// However large a client is, and whatever it sends.
void aClientMovesTheModelByItsShareOfTheBound(const Hardware& hardware) {
    for (const auto kind : {Strategy::ServerFixed, Strategy::LocalUpdate}) {
        Setting setting = Setting::ofFullSteps(hardware, 3);
        const at::Tensor all = setting.moveBy(with(kind, 1), noiseOf(1e-3, 0.01));
        const auto largest =
            std::ranges::max_element(setting.clientSizes) - setting.clientSizes.begin();
        for (Record& record : setting.images->catalogue.records)
            if (record.role == Role::Training && record.client == largest)
                record.role = Role::Test; // so its update is zero
        const auto moved =
            setting.moveBy(with(kind, 1), noiseOf(1e-3, 0.01)).sub(all).norm().item<double>();
        expectNear(moved * 3 / 0.01, 0.999, 0.001);
    }
}

void theBoundFindsTheMedian(const Hardware& hardware) {
    Setting setting = Setting::ofFullSteps(hardware, 3);
    FederatedOptions federation = with(Strategy::ServerAdaptive, 25);
    federation.serverLearningRate = 1e-9; // the norms stay as they are
    federation.strategy = {.kind = Strategy::ServerAdaptive, .clipLearningRate = 1};
    for (const double start : {0.01, 20.0}) {
        MemoryHost host;
        const TrainedModel model = setting.run(
            *federatedTraining(setting.options, federation, noiseOf(1e-3, start)), host);
        std::vector<double> norms = host.logged("client", "update_norm");
        std::ranges::sort(norms);
        expectNear(std::log(model.progress.at("clip_bound") / norms[norms.size() / 2]), 0, 0.2);
    }
}

void theCountHasItsNoise(const Hardware& hardware) {
    Setting setting = Setting::ofFullSteps(hardware, 3);
    setting.options.validateEvery = 1000;
    FederatedOptions federation = with(Strategy::ServerAdaptive, 150);
    federation.serverLearningRate = 1e-9;
    federation.strategy = {
        .kind = Strategy::ServerAdaptive, .clipLearningRate = 1e-3, .countShare = 0.25};
    MemoryHost host;
    setting.options.logInterval = 3;
    setting.run(*federatedTraining(setting.options, federation, noiseOf(0.3, 1e-4)), host);
    const std::vector<double> bounds = host.logged("progress", "clip_bound");
    double squares =
        0; // of the noisy unclipped share, whose truth is 0 and whose negative half is cut
    for (std::size_t i = 1; i < bounds.size(); ++i)
        squares += std::pow(0.5 - std::log(bounds[i] / bounds[i - 1]) / 1e-3, 2);
    expectNear(std::sqrt(2 * squares / 150), 0.5 * 0.3 / std::sqrt(0.25) / 3, 0.025);
}

// The sum does not care how the records are divided.
void distributedStepsAreCentralOnes(const Hardware& hardware) {
    Setting setting = Setting::ofFullSteps(hardware, 3);
    setting.options.epochs = 3;
    MemoryHost host;
    const at::Tensor central =
        flatten(setting.run(*dpSgdTraining(setting.options, noiseOf(1e-3, 0.5)), host).weights);
    expectNear(relativeError(setting.moveBy(with(Strategy::Distributed, 3), noiseOf(1e-3, 0.5)),
                             central.sub(setting.start())),
               0, 0.03);

    FederatedOptions flaky = with(Strategy::Distributed, 3);
    flaky.dropoutRate = 0.9;
    expect(setting.moveBy(flaky, noiseOf(1, 1)).eq(0).all().item<bool>(),
           "a dropout skips the step");
    flaky.clients = 1;
    expectThrows<InputError>([&] { std::ignore = setting.moveBy(flaky, noiseOf(1, 1)); });
}

void eachClientKeepsOneLedger(const Hardware& hardware) {
    Setting setting(hardware);
    setting.divide(3);
    setting.budget = ApproximateBudget(2, 1e-5);
    MemoryHost host;
    setting.run(*federatedTraining(setting.options, with(Strategy::LocalDpSgd, 4), {.lotSize = 5}),
                host, true);
    for (std::size_t client = 0; client < 3; ++client) {
        const auto records = static_cast<double>(setting.clientSizes[client]);
        const Charge charge = host.ledgers.at(client)->entries().at(0);
        expectNear(static_cast<double>(charge.count), 4 * std::ceil(records / 5), 0);
        expectNear(charge.mechanism.sampleRate, std::min(1.0, 5 / records), 1e-15);
        expectNear(account({charge}, 1e-5, Accountant::Pld).epsilon, 2 - 5e-4, 5e-4);
    }
}

void resumingKeepsToTheBudget(const Hardware& hardware) {
    for (const auto& entry : Strategy::kinds().names()) {
        const Strategy::Kind kind = Strategy::kinds().at(entry);
        Setting setting(hardware);
        setting.divide(3);
        const FederatedOptions federation = with(kind, 4, !Strategy{kind}.trustsTheServer());
        setting.expectResumable(federatedTraining(setting.options, federation, noiseOf(1, 1, 14)),
                                7);

        setting.budget = ApproximateBudget(3, 1e-5);
        const auto algorithm = federatedTraining(setting.options, federation, {.lotSize = 14});
        MemoryHost whole;
        setting.run(*algorithm, whole, true);
        MemoryHost host;
        host.looksUntilStop = 2;
        expectThrows<Cancelled>([&] { setting.run(*algorithm, host, true); });
        const auto early = host.checkpoint;
        host.looksUntilStop = kind == Strategy::Distributed ? 4 : 9;
        expectThrows<Cancelled>([&] { setting.run(*algorithm, host, true); });
        host.checkpoint = early; // as if the process had been killed
        const TrainedModel model = setting.run(*algorithm, host, true);
        expect(model.progress.at("steps_lost") > 0 && model.progress.at("epsilon") <= 3, entry);
        expect(host.savedCharges() == whole.savedCharges(), entry);
        host.ledgers.clear();
        expectThrows<Error>([&] { setting.run(*algorithm, host, true); });
    }
}

// The checkpoint is from within the last round, which the ledger says is paid for.
void aSpentRoundIsGivenUp(const Hardware& hardware) {
    for (const auto kind : {Strategy::ServerFixed, Strategy::LocalUpdate, Strategy::LocalDpSgd}) {
        Setting setting(hardware);
        setting.divide(3);
        setting.options.batchSize = 8;
        setting.budget = ApproximateBudget(3, 1e-5);
        const auto algorithm = federatedTraining(setting.options, with(kind, 1), {.lotSize = 8});
        for (int moment = 2; moment <= 7; ++moment) {
            MemoryHost host;
            host.looksUntilStop = moment;
            expectThrows<Cancelled>([&] { setting.run(*algorithm, host, true); });
            const auto midRound = host.checkpoint;
            setting.run(*algorithm, host, true);
            const std::vector<Charges> spent = host.savedCharges();
            host.checkpoint = midRound;
            expect(setting.run(*algorithm, host, true).progress.at("steps_lost") > 0);
            expect(host.savedCharges() == spent);
        }
    }
}

} // namespace

Checks strategies(const std::string& device) {
    const Hardware exact = Hardware::choose(device, "fp32");
    const Hardware usual = Hardware::choose(device, "auto");
    return {{"the paper is accounted truly", thePaperIsAccountedTruly},
            {"noise has its deviation", [=] { noiseHasItsDeviation(exact); }},
            {"a client moves the model by its share of the bound",
             [=] { aClientMovesTheModelByItsShareOfTheBound(usual); }},
            {"the bound finds the median", [=] { theBoundFindsTheMedian(exact); }},
            {"the count has its noise", [=] { theCountHasItsNoise(exact); }},
            {"distributed steps are central ones", [=] { distributedStepsAreCentralOnes(exact); }},
            {"each client keeps one ledger", [=] { eachClientKeepsOneLedger(usual); }},
            {"a spent round is given up", [=] { aSpentRoundIsGivenUp(usual); }},
            {"resuming keeps to the budget", [=] { resumingKeepsToTheBudget(usual); }}};
}

} // namespace pb::checks
