#include "engine/tuner_choices.h"

#include "config/grid.h"
#include "engine/plan.h"

namespace pb {
namespace {

constexpr auto kGrid = "tuner.grid";
constexpr auto kMetric = "tuner.quality_metric.name";
constexpr std::string_view kGaussian = "_gaussian";

/// A refusal that has nothing to do with the size or family of the budget, and its cure.
struct Obstacle {
    std::string key;
    Value cure;
    Message explanation;
};

Experiment readUnder(const Document& document, const std::string& method,
                     const Candidate& adjustments = {}) {
    std::vector<std::string> overrides = {"tuner.method=" + method};
    for (const auto& [key, value] : adjustments)
        overrides.push_back(key + '=' + toText(value));
    return Experiment::read(document, overrides);
}

std::optional<Obstacle> obstacleIn(const Experiment& experiment, const Problem& problem) {
    if (problem.key == kGrid && experiment.space.hasRange()) {
        const std::int64_t points = experiment.settings.integer("tuner.n_points");
        SearchSpace lists = experiment.space;
        for (Dimension& dimension : lists.dimensions)
            dimension = dimension.asList(points);
        return Obstacle{kGrid, gridValueOf(lists),
                        Message::tr("The budget allows it, but the grid has a range. Choosing it "
                                    "turns each range into %1 values.")
                            .arg(points)};
    }
    std::string metric = toText(experiment.settings.value(kMetric));
    if (problem.key != kMetric || !experiment.problems.empty() || !metric.ends_with(kGaussian))
        return std::nullopt;
    metric.resize(metric.size() - kGaussian.size());
    return Obstacle{kMetric, metric,
                    Message::tr("The budget allows it, but the metric is Gaussian. Choosing it "
                                "changes the metric to %1.")
                        .arg(metric)};
}

/// Throws InputError if the method is refused.
TuningOutline outlineOf(const Plan& listed, const Experiment& experiment) {
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    const Plan plan = listed.replanned(experiment);
    const TuningOutline outline = plan.tuning.value_or(TuningOutline());
    if (outline.expectedTrials == 0)
        throw InputError(Message::tr("The selection itself would leave nothing for a trial. Raise "
                                     "the budget, or ask for fewer trials."));
    return outline;
}

TunerChoice choiceOf(TunerOptions::Method method, const Document& document, const Plan& listed) {
    Candidate adjustments;
    std::vector<Message> explanations;
    while (true) { // each cure removes its obstacle, and there are two
        const Experiment experiment =
            readUnder(document, TunerOptions::nameOf(method), adjustments);
        try {
            const TuningOutline outline = outlineOf(listed, experiment);
            return {method, outline,
                    explanations.empty() ? Message() : Message::join(explanations, " "),
                    adjustments};
        } catch (const InputError& error) {
            const auto obstacle = obstacleIn(experiment, error.problems().front());
            if (!obstacle)
                return {.method = method, .reason = error.problems().front().message};
            adjustments.emplace_back(obstacle->key, obstacle->cure);
            explanations.push_back(obstacle->explanation);
        }
    }
}

} // namespace

std::vector<TunerChoice> tunerChoices(const Document& document, const Plan* listed,
                                      const std::function<bool()>& isStale) {
    std::optional<Plan> untuned;
    Message refusalOfAll;
    try {
        Task task = Task::quiet();
        if (listed == nullptr)
            listed = &untuned.emplace(Plan::of(readUnder(document, "none"), task));
    } catch (const DownloadNeeded&) {
        return {};
    } catch (const InputError& error) {
        refusalOfAll = error.problems().front().message;
    }
    std::vector<TunerChoice> choices;
    for (const auto& entry : TunerOptions::methods().entries()) {
        if (isStale())
            return {};
        choices.push_back(listed != nullptr
                              ? choiceOf(entry.part, document, *listed)
                              : TunerChoice{.method = entry.part, .reason = refusalOfAll});
    }
    return choices;
}

} // namespace pb
