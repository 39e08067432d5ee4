#include "tuning/private_tuner.h"

#include "base/memo.h"
#include "base/text.h"
#include "tuning/selection.h"
#include <cmath>

namespace pb {
namespace {

/// How a budget is spent on trials.
struct Route {
    Allowance perRun;
    std::optional<Repeats> repeats = {}; ///< None tries every combination.
};

Message nothingFits(const Budget& budget) {
    return Message::tr("At %1, the selection itself leaves nothing for a trial, so nothing is "
                       "released. Raise the budget, ask for fewer trials, or use another method.")
        .arg(describe(budget));
}

double totalNoiseOf(const AlgorithmPlan& plan) {
    return plan.noisePerValue.value_or(0) *
           std::sqrt(static_cast<double>(plan.privacy.steps.value_or(1)));
}

class PrivateTuner : public Tuner {
public:
    PrivateTuner(TunerOptions options, std::shared_ptr<Tunable> tunable)
        : Tuner(std::move(options), std::move(tunable)) {}

    [[nodiscard]] TuningOutline outline(const Metadata& metadata,
                                        const Allowance& budget) const override {
        const Slicer slicer(metadata, options().sampleSplit);
        const Route route = routeFor(slicer, required(budget));
        TuningOutline outline{
            .perRun = route.perRun,
            .sliceUnits = {
                slicer.nominalUnits(Slice::Training), slicer.nominalUnits(Slice::Scoring),
                options().cheating ? unitsIn(metadata) : slicer.nominalUnits(Slice::Final)}};
        if (!route.perRun)
            return outline;
        outline.expectedTrials =
            route.repeats ? std::visit([](const auto& law) { return law.mean(); }, *route.repeats)
                          : options().space.combinationCount();
        const AlgorithmPlan trial = planTrials(slicer, required(budget), *route.perRun);
        outline.trialNoiseMultiplier = trial.privacy.noiseMultiplier;
        if (trial.noisePerValue)
            outline.noiseRatio =
                totalNoiseOf(planAll(finalMetadata(metadata), budget)) / totalNoiseOf(trial);
        if (options().metric.isGaussian && std::holds_alternative<PureBudget>(*route.perRun))
            throw InputError(
                Message::tr("Here %1 gives each trial a pure budget, which Gaussian noise cannot "
                            "meet. Use the metric without _gaussian.")
                    .arg(name()),
                "tuner.quality_metric.name");
        outline.scoreDeviation =
            options().metric.deviation(*route.perRun, slicer.nominalUnits(Slice::Scoring));
        return outline;
    }

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        const TuningOutline trials = outline(metadata, budget);
        const Slicer slicer(metadata, options().sampleSplit);
        const AlgorithmPlan fit = planAll(finalMetadata(metadata), budget);
        AlgorithmPlan plan{.privacy = statementFor(fit.privacy, required(budget), trials,
                                                   !metadata.clientSizes.empty()),
                           .steps = fit.steps,
                           .notes = fit.notes,
                           .abortChance = fit.abortChance,
                           .passes = fit.passes};
        const double widest =
            options().metric.bound *
            (options().metric.isMean() ? 1
                                       : static_cast<double>(slicer.nominalUnits(Slice::Scoring)));
        if (!trials.perRun)
            plan.notes.push_back(nothingFits(required(budget)));
        else if (trials.scoreDeviation > widest / 10)
            plan.notes.push_back(
                Message::tr("The scores run from 0 to about %1, and their noise is ±%2, so the "
                            "winner may be little better than a random one. Raise the budget or "
                            "tuner.sample_split, or lower any clipping_bound.")
                    .arg(formatNumber(widest, 3))
                    .arg(formatNumber(trials.scoreDeviation.value_or(0), 2)));
        return plan;
    }

    Outcome tune(const Metadata& metadata, const Records& input, const Allowance& budget,
                 const Randomness& randomness, TuningHost& host) override {
        const Slicer slicer(metadata, options().sampleSplit);
        const Route route = routeFor(slicer, required(budget));
        if (!route.perRun)
            return NoRelease{nothingFits(required(budget))};
        TuningState& state = host.state;
        if (state.slices.empty() && !state.isDecided) {
            state.slices = slicer.draw(input.unitCount(), randomness.secret.derive("slices"));
            state.drawn = drawTrials(route, randomness.secret.derive("trials"));
            host.save();
        }
        if (state.slices.size() != input.unitCount())
            throw std::logic_error("the saved slices are of other records");
        runTrials(slicer, input, *route.perRun, randomness, host);
        if (options().cheating)
            return fitWinner(metadata, input, budget, randomness, host);
        const auto members = membersOf(Slice::Final, state.slices);
        return fitWinner(slicer.metadataOf(Slice::Final, members), *input.slice(members), budget,
                         randomness, host);
    }

private:
    static std::size_t unitsIn(const Metadata& metadata) {
        return metadata.unitsAreClients ? metadata.clientSizes.size() : metadata.nominalUnits;
    }

    [[nodiscard]] std::string name() const { return TunerOptions::nameOf(options().method); }

    [[nodiscard]] const Budget& required(const Allowance& budget) const {
        if (!budget)
            throw InputError(
                Message::tr("%1 pays for its choice from a budget, and there is none. Turn "
                            "differential privacy on and give epsilon or rho, or use tpe.")
                    .arg(name()),
                "tuner.method");
        return *budget;
    }

    [[nodiscard]] Route routeFor(const Slicer& slicer, const Budget& budget) const {
        if (options().method == TunerOptions::Exhaustive)
            return {
                dividedAmong(budget, static_cast<std::size_t>(options().space.combinationCount()))};
        if (options().method == TunerOptions::LiuTalwar) {
            const auto [perRun, repeats] = liuTalwarRoute(budget, options().gamma);
            return {perRun, repeats};
        }
        const auto* approximate = std::get_if<ApproximateBudget>(&budget);
        if (approximate == nullptr)
            throw InputError(
                Message::tr("papernot_steinke gives an (ε, δ) guarantee, so it cannot keep to %1. "
                            "Give epsilon and delta, or use another method.")
                    .arg(describe(budget)),
                "tuner.method");
        const Metadata training = slicer.metadataOf(Slice::Training);
        const auto calibrate = [&] {
            const std::optional<Charges> example = samplingExample(training);
            return example ? renyiPerRun(*approximate, options().repeats, *example)
                           : zcdpPerRun(*approximate, options().repeats);
        };
        return {
            m_calibrated.of({*approximate, training.nominalUnits, training.clientSizes}, calibrate),
            options().repeats};
    }

    /// The releases of the first candidate that samples its records, at some noise.
    [[nodiscard]] std::optional<Charges> samplingExample(const Metadata& training) const {
        for (const Point& point : options().space.combinations()) {
            const auto ceiling =
                tunable()
                    .create(options().space.candidateAt(point), training, Tunable::Use::Plan)
                    ->plan(training, ZcdpBudget(1))
                    .ceiling;
            if (ceiling && ceiling->planned.back().mechanism.sampleRate < 1)
                return ceiling->planned;
        }
        return std::nullopt;
    }

    [[nodiscard]] Metadata finalMetadata(const Metadata& whole) const {
        return options().cheating ? whole
                                  : Slicer(whole, options().sampleSplit).metadataOf(Slice::Final);
    }

    [[nodiscard]] AlgorithmPlan planTrials(const Slicer& slicer, const Budget& budget,
                                           const Budget& perRun) const try {
        return planAll(slicer.metadataOf(Slice::Training), perRun);
    } catch (const InputError& error) {
        // The algorithm blames the budget that it saw, which is not the one that the user wrote.
        if (error.problems().front().key == "differential_privacy.epsilon" &&
            std::holds_alternative<PureBudget>(perRun) &&
            !std::holds_alternative<PureBudget>(budget))
            throw InputError(
                Message::tr(
                    "liu_talwar spends a zCDP budget as a pure one, which this algorithm's "
                    "Gaussian noise cannot meet. Give epsilon and delta, or use exhaustive."),
                "tuner.method");
        throw;
    }

    [[nodiscard]] PrivacyStatement statementFor(const PrivacyStatement& fit, const Budget& budget,
                                                const TuningOutline& trials,
                                                bool isFederated) const {
        if (options().cheating)
            return {.notCovered = Message::tr(
                        "With cheating on, the winner is fitted on the records that chose it."),
                    .perRunBudget = trials.perRun};
        PrivacyStatement statement =
            PrivacyStatement::within(budget, fit.delta.value_or(0), fit.guarantee);
        statement.unit = fit.unit;
        statement.accountant = name();
        statement.trusted =
            isFederated
                ? Message::tr(
                      "the server and the clients, since they see every trial and the server adds "
                      "the scores' noise; and whoever can read the run's private folder.")
                : fit.trusted;
        statement.notCovered = fit.notCovered;
        statement.perRunBudget = trials.perRun;
        statement.tuning =
            TunerOptions::stopsAtRandom(options().method)
                ? Message::tr("The figures include the choice from the grid, as long as the number "
                              "of trials, "
                              "the losing ones and the running time stay secret.")
                : Message::tr(
                      "The figures include the choice from the grid, and every trial's score.");
        if (fit.unit == "client")
            statement.tuning =
                Message::tr("%1 A client that scores trials is compared with one whose loss is "
                            "half the bound. Which clients are in which slice is not secret.")
                    .arg(statement.tuning);
        return statement;
    }

    [[nodiscard]] std::vector<Point> drawTrials(const Route& route, const RandomKey& secret) const {
        if (!route.repeats)
            return options().space.combinations();
        RandomStream random(secret);
        std::vector<Point> points(
            std::visit([&](const auto& law) { return law.draw(random); }, *route.repeats));
        for (Point& point : points)
            point = options().space.draw(random);
        return points;
    }

    void runTrials(const Slicer& slicer, const Records& input, const Budget& perRun,
                   const Randomness& randomness, TuningHost& host) const {
        TuningState& state = host.state;
        const auto members = membersOf(Slice::Training, state.slices);
        const Metadata metadata = slicer.metadataOf(Slice::Training, members);
        const std::size_t scoredUnits = slicer.nominalUnits(Slice::Scoring);
        const auto training = input.slice(members);
        const auto scoring = input.slice(membersOf(Slice::Scoring, state.slices));
        while (state.trials.size() < state.drawn.size()) {
            host.stopIfAsked();
            Trial trial{state.drawn[state.trials.size()]};
            // The public seed is the same for all, or a trial's law would depend on its position.
            const Randomness own{randomness.seeded,
                                 randomness.secret.derive("trial", state.trials.size())};
            const Outcome outcome =
                tunable()
                    .create(options().space.candidateAt(trial.point), metadata, Tunable::Use::Trial)
                    ->run(metadata, *training, perRun, own);
            if (const auto* release = std::get_if<std::unique_ptr<Release>>(&outcome))
                trial.score = options().metric.score(
                    tunable().unitLosses(**release, *scoring, options().metric.loss), scoredUnits,
                    perRun, randomness.secret.derive("score", state.trials.size()));
            state.trials.push_back(std::move(trial));
            host.noteTrial();
        }
    }

    mutable Memo<std::tuple<ApproximateBudget, std::size_t, std::vector<std::size_t>>, Allowance>
        m_calibrated;
};

} // namespace

std::unique_ptr<Tuner> privateTuner(TunerOptions options, std::shared_ptr<Tunable> tunable) {
    return std::make_unique<PrivateTuner>(std::move(options), std::move(tunable));
}

} // namespace pb
