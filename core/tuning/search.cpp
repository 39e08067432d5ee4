#include "tuning/search.h"

#include "tuning/tpe.h"

#include <chrono>
#include <cmath>

namespace pb {
namespace {

class OpenSearch : public Tuner {
public:
    OpenSearch(TunerOptions options, std::shared_ptr<Tunable> tunable)
        : Tuner(std::move(options), std::move(tunable)) {}

    [[nodiscard]] TuningOutline outline(const Metadata& /*metadata*/,
                                        const Allowance& budget) const override {
        return {.perRun = budget, .expectedTrials = static_cast<double>(trialCount())};
    }

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        const AlgorithmPlan fit = planAll(metadata, budget);
        const Message exposure =
            fit.privacy.epsilon
                ? Message::tr("Each trial adds the noise that the budget asks for, but all of them "
                              "read the "
                              "same records, and the choice among them was not accounted.")
                : fit.privacy.notCovered;
        return {.privacy = {.notCovered = exposure, .perRunBudget = budget},
                .steps = fit.steps,
                .notes = fit.notes,
                .abortChance = fit.abortChance,
                .passes = fit.passes};
    }

    Outcome tune(const Metadata& metadata, const Records& input, const Allowance& budget,
                 const Randomness& randomness, TuningHost& host) override {
        TuningState& state = host.state;
        const std::vector<Point> grid = gridInOrder(randomness.seeded.derive("grid"));
        while (!state.isDecided && state.trials.size() < trialCount() &&
               state.seconds < options().mostSeconds.value_or(INFINITY)) {
            const auto start = std::chrono::steady_clock::now();
            const std::size_t number = state.trials.size();
            Trial trial{grid.empty()
                            ? suggest(state.trials, randomness.seeded.derive("search", number))
                            : grid[number]};
            trial.score =
                meanCost(options().space.candidateAt(trial.point), metadata, input, budget,
                         {randomness.seeded, randomness.secret.derive("trial", number)}, host);
            state.trials.push_back(std::move(trial));
            state.seconds +=
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            host.noteTrial();
        }
        return fitWinner(metadata, input, budget, randomness, host);
    }

private:
    [[nodiscard]] std::size_t trialCount() const {
        const auto asked = static_cast<std::size_t>(options().trials);
        return options().method == TunerOptions::Grid
                   ? std::min(asked, static_cast<std::size_t>(options().space.combinationCount()))
                   : asked;
    }

    /// Empty for the other methods. A grid that may be cut short is shuffled, to favour no corner.
    [[nodiscard]] std::vector<Point> gridInOrder(const RandomKey& seeded) const {
        if (options().method != TunerOptions::Grid)
            return {};
        std::vector<Point> points = options().space.combinations();
        RandomStream random(seeded);
        if (trialCount() < points.size() || options().mostSeconds)
            for (std::size_t index = 1; index < points.size(); ++index)
                std::swap(points[index], points[random.next() % (index + 1)]);
        return points;
    }

    [[nodiscard]] Point suggest(const std::vector<Trial>& history, const RandomKey& key) const {
        if (options().method == TunerOptions::Tpe)
            return suggestByTpe(options().space, history, key);
        RandomStream random(key);
        return options().space.draw(random);
    }

    /// None if any run releases nothing.
    [[nodiscard]] std::optional<double>
    meanCost(const Candidate& candidate, const Metadata& metadata, const Records& input,
             const Allowance& budget, const Randomness& randomness, TuningHost& host) const {
        const auto algorithm = tunable().create(candidate, metadata, Tunable::Use::Trial);
        double sum = 0;
        for (std::int64_t instance = 0; instance < options().instances; ++instance) {
            const Records& records = instance == 0 ? input : tunable().instance(instance);
            for (std::int64_t sample = 0; sample < options().algorithmSamples; ++sample) {
                host.stopIfAsked();
                // The first sample starts from the weights that the final fit will.
                const Randomness own{
                    sample == 0 ? randomness.seeded : randomness.seeded.derive("sample", sample),
                    randomness.secret.derive("instance", instance).derive("sample", sample)};
                const Outcome outcome = algorithm->run(metadata, records, budget, own);
                const auto* release = std::get_if<std::unique_ptr<Release>>(&outcome);
                if (release == nullptr)
                    return std::nullopt;
                sum += tunable().heldOutCost(**release, options().objective, instance);
            }
        }
        if (!std::isfinite(sum))
            return std::nullopt;
        return sum / static_cast<double>(options().instances * options().algorithmSamples);
    }
};

} // namespace

std::unique_ptr<Tuner> openSearch(TunerOptions options, std::shared_ptr<Tunable> tunable) {
    return std::make_unique<OpenSearch>(std::move(options), std::move(tunable));
}

} // namespace pb
