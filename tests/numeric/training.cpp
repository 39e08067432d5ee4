#include "privacy/gaussian.h"
#include "tests/numeric/check.h"
#include "tests/numeric/runs.h"
#include "training/central.h"
#include "training/clipped_sum.h"
#include "training/dp_sgd.h"
#include "training/trainer.h"

#include <ATen/ops/linspace.h>
#include <ATen/ops/zeros_like.h>
#include <numbers>
#include <numeric>

namespace pb::checks {
namespace {

void optimisersFollowTheirFormulas(const Hardware& hardware) {
    for (const OptimiserKind kind :
         {OptimiserKind::Adam, OptimiserKind::AdamW, OptimiserKind::Sgd}) {
        const at::Tensor weights = at::linspace(-1, 2, 37, hardware.placement().device);
        at::Tensor expected = weights.to(at::kDouble);
        const at::Tensor first = at::zeros_like(expected);
        const at::Tensor second = at::zeros_like(expected);
        Optimiser optimiser({.kind = kind, .weightDecay = 0.1, .momentum = 0.8}, weights);
        for (int step = 1; step <= 4; ++step) {
            const at::Tensor raw = expected.mul(step).sin();
            optimiser.beginStep(0.05);
            optimiser.update(raw.to(at::kFloat), 0, 20);
            optimiser.update(raw.to(at::kFloat), 20, 17);
            const at::Tensor gradient = kind == OptimiserKind::AdamW ? raw : raw.add(expected, 0.1);
            if (kind == OptimiserKind::Sgd) {
                expected.sub_(first.mul_(0.8).add_(gradient), 0.05);
                continue;
            }
            expected.mul_(kind == OptimiserKind::AdamW ? 1 - 0.05 * 0.1 : 1);
            const at::Tensor mean = first.lerp_(gradient, 0.1).div(1 - std::pow(0.9, step));
            const at::Tensor square =
                second.lerp_(gradient.square(), 0.001).div(1 - std::pow(0.999, step));
            expected.sub_(mean.div(square.sqrt().add(1e-8)), 0.05);
        }
        expectNear(relativeError(weights, expected), 0, 1e-5);
    }
}

void scheduleIsACosine(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.optimiser = {.kind = OptimiserKind::Sgd, .learningRate = 1, .momentum = 0};
    Model model(setting.options.model, hardware.placement(), RandomKey::fromSeed(0));
    const ImageRecords records(setting.images, Role::Training);
    const auto trainer = Trainer::plain(model, records, setting.options, 3, RandomKey::fromSeed(0));
    const at::Tensor& weights = model.parameters().trainable();
    for (const double rate : {1.0, 0.75, 0.25}) {
        trainer->apply({at::zeros_like(weights.zero_()).sub_(1)});
        expectNear(weights[0].item<double>(), rate, 1e-6);
    }
}

void anEpochUsesEachRecordOnce() {
    const ImageRecords records(phantomSet(64, 8), Role::Training);
    ShuffleSampler sampler(records, 16, RandomKey::fromSeed(0));
    std::array<std::vector<std::size_t>, 2> epochs;
    for (int step = 0; step < 8; ++step)
        std::ranges::copy(sampler.lot(step).units, std::back_inserter(epochs.at(step / 4)));
    std::vector<std::size_t> all(56);
    std::ranges::iota(all, 0);
    expect(epochs[0] != epochs[1] && std::ranges::is_permutation(epochs[0], all) &&
           std::ranges::is_permutation(epochs[1], all));
}

void aPrivateStepIsClippedSumPlusNoise(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.optimiser = {.kind = OptimiserKind::Sgd, .learningRate = 1, .momentum = 0};
    setting.options.cosineSchedule = false;
    const DpSgdPlan plan =
        DpOptions{.clipping = {0.4}, .lotSize = 10, .noiseFloor = 0.01}.plan(56, 1, {});
    Model model(setting.options.model, hardware.placement(), RandomKey::fromSeed(0));
    const ImageRecords records(setting.images, Role::Training);
    const BatchSource source{records, setting.options.augmentation};
    Ledger ledger(plan.ceiling);
    const RandomKey key = RandomKey::fromSeed(9);
    Trainer trainer(model, records, setting.options, 1, nullptr,
                    std::make_unique<NoisyClippedGradient>(plan, 2, ledger, key));
    const at::Tensor start = model.parameters().values().clone();
    const auto moveBy = [&](const Lot& lot) {
        trainer.apply(trainer.gradient(lot));
        const at::Tensor moved = start.sub(model.parameters().values());
        model.parameters().assign(start);
        return moved;
    };

    const at::Tensor noise = moveBy({.step = 0}); // an empty lot
    expectNear(noise.std().item<double>(), 0.01 * 0.4 / 10, 4e-6);
    const Lot lot{.step = 0, .units = {1, 5, 8, 13, 21, 34, 55}};
    const at::Tensor signal = moveBy(lot).sub(noise); // in padded parts, with the same noise
    expect(ledger.releases() == 2);

    const at::Tensor& sum = model.parameters().gradient().zero_();
    for (const std::size_t position : lot.units)
        addClippedGradients(model, source.batch(model, std::array{position}, lot.seed), 1, {0.4});
    expectNear(relativeError(signal, sum.div(10)), 0, 3e-3); // the grid rounds both steps
    expectNear(moveBy({.step = 1}).mul(noise).mean().div(noise.var()).item<double>(), 0, 0.02);
}

void seedsRepeatButSecretNoiseDoesNot(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.model.architecture = "resnet18";
    setting.options.epochs = 1;
    const std::string first = setting.hash(plainTraining(setting.options));
    expect(first == setting.hash(plainTraining(setting.options)));
    setting.seed = 2;
    expect(first != setting.hash(plainTraining(setting.options)));

    Setting secret(hardware);
    secret.budget = ApproximateBudget(3, 1e-5);
    const std::string noisy = secret.hash(dpSgdTraining(secret.options, {}), true);
    expect(noisy != secret.hash(dpSgdTraining(secret.options, {}), true));
    expectThrows<InputError>([&] { secret.hash(plainTraining(secret.options)); });
}

void resumingChangesNothing(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.patience = 2;
    setting.options.weightAveraging = 0.9;
    const std::array algorithms = {
        plainTraining(setting.options),

        dpSgdTraining(setting.options, {.lotSize = 14, .noiseFloor = 1, .secure = false})};
    for (const auto& algorithm : algorithms)
        setting.expectResumable(algorithm, 9);
}

void lostStepsStaySpent(const Hardware& hardware) {
    Setting setting(hardware);
    setting.budget = ApproximateBudget(3, 1e-5);
    const auto algorithm = dpSgdTraining(setting.options, {.lotSize = 14});
    MemoryHost host;
    host.looksUntilStop = 3;
    expectThrows<Cancelled>([&] { setting.run(*algorithm, host, true); });
    const auto afterTwoSteps = host.checkpoint;
    host.looksUntilStop = 6;
    expectThrows<Cancelled>([&] { setting.run(*algorithm, host, true); });
    expect(host.ledgers.at(0)->releases() == 6);

    host.checkpoint = afterTwoSteps; // as if the process had been killed
    host.events.clear();
    setting.run(*algorithm, host, true);
    expect(host.logged("progress", "step") == std::vector<double>{6, 7, 8, 9, 10, 11, 12});
    expect(host.ledgers.at(0)->releases() == 12 && host.ledgers.at(0)->epsilonSoFar() <= 3);

    host.ledgers.clear();
    expectThrows<Error>([&] { setting.run(*algorithm, host, true); });
}

void theCentreIsANoisyMean(const Hardware& hardware) {
    Setting setting(hardware);
    setting.images = phantomSet(64, 64);
    setting.options.model = {.architecture = "scattering",
                             .classes = 4,
                             .imageSize = 64,
                             .trainable = {Trainable::Last}};
    setting.options.epochs = 4;
    Model model(setting.options.model, hardware.placement(), RandomKey::fromSeed(0));
    const ImageRecords records(setting.images, Role::Training);
    std::vector<std::size_t> all(56);
    std::ranges::iota(all, 0);
    const at::Tensor mean =
        BatchSource{records, {}}.batch(model, all, 0).features(model).mean(0).cpu();

    // A fifth of the budget, beside four full steps at σ = 0.5, is one more release at σ = 0.5.
    DpOptions dp{.lotSize = 56, .noiseFloor = 0.5, .secure = false, .centringShare = 0.2};
    expectNear(dp.plan(56, 4, {}).ceiling.epsilon, gaussianEpsilon(0.5 / std::sqrt(5), 1e-5), 1e-4);
    MemoryHost host;
    const TrainedModel whole = setting.run(*dpSgdTraining(setting.options, dp), host);
    expectNear(whole.weights.at("centre").sub(mean).square().mean().sqrt().item<double>(), 0.5 / 56,
               7e-4);
    expect(host.ledgers.at(0)->releases() == 5);
    setting.expectResumable(dpSgdTraining(setting.options, dp), 4);

    dp.secure = true; // a centre that was lost is paid for twice, with a step
    MemoryHost killed;
    killed.looksUntilStop = 1;
    expectThrows<Cancelled>(
        [&] { setting.run(*dpSgdTraining(setting.options, dp), killed, true); });
    killed.checkpoint.reset();
    const Numbers end = setting.run(*dpSgdTraining(setting.options, dp), killed, true).progress;
    expect(end.at("step") == 3 && end.at("steps_lost") == 1);
}

void scatteringFindsOrientations(const Hardware& hardware) {
    Model model({.architecture = "scattering",
                 .classes = 2,
                 .imageSize = 64,
                 .trainable = {Trainable::Last}},
                hardware.placement(), RandomKey::fromSeed(0));
    const at::Tensor wave = at::linspace(0, 63 * std::numbers::pi / 2, 64).sin_().expand({64, 64});
    const at::Tensor image = wave.clone(); // upright stripes on the left, level ones on the right
    image.slice(1, 32).copy_(wave.t().slice(1, 32));
    const at::Tensor features = model.features(image.expand({1, 3, 64, 64})).view({12, 8, 8});
    const auto leftOverRight = [&](int orientation) {
        return features[orientation][4][1].sub(features[orientation][4][6]).item<double>();
    };
    expect(leftOverRight(0) > 0.04 && leftOverRight(6) < -0.04);
    expectNear(features.norm().item<double>(), 1, 1e-5);
}

void theAverageIsReleased(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.cosineSchedule = false;
    setting.options.batchSize = 64; // one step an epoch, so shorter runs give each step's weights
    const auto headAfter = [&](std::int64_t steps, double decay) {
        setting.options.epochs = steps;
        setting.options.weightAveraging = decay;
        MemoryHost host;
        return setting.run(*plainTraining(setting.options), host).weights.at("fc.weight");
    };
    const at::Tensor expected = headAfter(1, 0);
    for (const auto& [step, decay] : {std::pair{2, 2.0 / 11}, {3, 0.25}, {4, 0.28}})
        expected.mul_(decay).add_(headAfter(step, 0), 1 - decay);
    expectNear(relativeError(headAfter(4, 0.28), expected), 0, 1e-6);
}

void aCollapseEndsTheRun(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.epochs = 20;
    setting.options.watchdog.leastMcc = 1.1;
    MemoryHost host;
    const TrainedModel poor = setting.run(*plainTraining(setting.options), host);
    expect(poor.earlyEnd && poor.earlyEnd->kind == EarlyEnd::Collapsed &&
           poor.progress.at("position") == 10);

    Watchdog watchdog({.leastMcc = 0.1});
    for (const double mcc : {0.0, 0.0, 0.1, 0.0, 0.09})
        watchdog.noteEvaluation(mcc, 1);
    expect(!watchdog.end(), "one good evaluation starts the count again");

    setting.options.watchdog = {.mostHours = 1e-12};
    const TrainedModel late = setting.run(*plainTraining(setting.options), host);
    expect(late.earlyEnd && late.earlyEnd->kind == EarlyEnd::TimedOut &&
           late.progress.at("step") == 0);

    setting.options.watchdog = {};
    setting.options.optimiser = {.kind = OptimiserKind::Sgd, .learningRate = 1e38};
    const TrainedModel wild = setting.run(*plainTraining(setting.options), host);
    expect(wild.earlyEnd && wild.earlyEnd->reason.text().starts_with("Diverged") &&
           wild.metrics.mcc == 0);
}

void earlyStoppingKeepsTheBest(const Hardware& hardware) {
    Setting setting(hardware);
    setting.options.epochs = 60;
    setting.options.patience = 4;
    MemoryHost host;
    const TrainedModel model = setting.run(*plainTraining(setting.options), host);
    const std::vector<double> accuracies = host.logged("validation", "accuracy");
    const auto best = std::ranges::max_element(accuracies);
    expect(model.stoppedEarly && accuracies.end() - best == 5);
    expectNear(model.metrics.loss, host.logged("validation", "loss").at(best - accuracies.begin()),
               0);
}

} // namespace

Checks training(const std::string& device) {
    const Hardware exact = Hardware::choose(device, "fp32");
    const Hardware usual = Hardware::choose(device, "auto");
    return {{"optimisers follow their formulas", [=] { optimisersFollowTheirFormulas(exact); }},
            {"the schedule is a cosine", [=] { scheduleIsACosine(exact); }},
            {"an epoch uses each record once", anEpochUsesEachRecordOnce},
            {"a private step is a clipped sum plus noise",
             [=] { aPrivateStepIsClippedSumPlusNoise(exact); }},
            {"seeds repeat but secret noise does not",
             [=] { seedsRepeatButSecretNoiseDoesNot(usual); }},
            {"resuming changes nothing", [=] { resumingChangesNothing(usual); }},
            {"lost steps stay spent", [=] { lostStepsStaySpent(usual); }},
            {"the centre is a noisy mean", [=] { theCentreIsANoisyMean(exact); }},
            {"scattering finds orientations", [=] { scatteringFindsOrientations(exact); }},
            {"the average is released", [=] { theAverageIsReleased(usual); }},
            {"a collapse ends the run", [=] { aCollapseEndsTheRun(usual); }},
            {"early stopping keeps the best", [=] { earlyStoppingKeepsTheBest(usual); }}};
}

} // namespace pb::checks
