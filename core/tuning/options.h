#pragma once

#include "tuning/quality_metric.h"
#include "tuning/repeats.h"
#include "tuning/search_space.h"

namespace pb {

/// The held-out figure that a search without a guarantee makes small.
enum class Objective : std::uint8_t { ErrorRate, Loss, SquaredError, ParameterError };

struct TunerOptions {
    enum Method : std::uint8_t { LiuTalwar, Exhaustive, PapernotSteinke, Tpe, Random, Grid };

    Method method = LiuTalwar;
    SearchSpace space = {};

    // Of the private tuners.
    QualityMetric metric = {LossKind::SquaredError, false, 100};
    double sampleSplit = 0.1;
    bool cheating = false;
    double gamma = 0.05;                ///< Liu-Talwar's.
    Repeats repeats = PoissonRepeats(); ///< Papernot-Steinke's.

    // Of the searches.
    Objective objective = Objective::SquaredError;
    std::int64_t trials = 20;
    std::int64_t algorithmSamples = 1;
    std::int64_t instances = 1;
    std::optional<double> mostSeconds = {};

    static const Registry<Method>& methods();
    static SettingSpecs settings();
    /// Fills in the defaults that depend on other settings, and reports conflicts.
    static void complete(Settings& settings, std::vector<Problem>& problems);
    static TunerOptions from(const Settings& settings, SearchSpace space);
    /// None if the experiment is not tuned.
    static std::optional<Method> methodIn(const Settings& settings);

    static bool paysForSelection(Method method) { return method <= PapernotSteinke; }
    /// Then only the winner and its score may leave: not the count, the losers or the time.
    static bool stopsAtRandom(Method method) {
        return method == LiuTalwar || method == PapernotSteinke;
    }
    static bool takesRanges(Method method) { return method != Exhaustive && method != Grid; }
    static std::string nameOf(Method method) { return methods().entries().at(method).name; }
};

} // namespace pb
