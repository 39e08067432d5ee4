#include "tuning/options.h"

#include "base/text.h"

namespace pb {
namespace {

constexpr auto kMethod = "tuner.method";
constexpr auto kMetric = "tuner.quality_metric.name";
constexpr auto kBound = "tuner.quality_metric.args.clipping_bound";
constexpr auto kObjective = "tuner.objective";
constexpr auto kGamma = "tuner.gamma";
constexpr double kMostExpectedTrials = 100'000;

const Registry<Objective>& objectives() {
    static const Registry<Objective> registry{{"error_rate", {}, Objective::ErrorRate},
                                              {"loss", {}, Objective::Loss},
                                              {"squared_error", {}, Objective::SquaredError},
                                              {"parameter_error", {}, Objective::ParameterError}};
    return registry;
}

bool isTuned(const Settings& settings) {
    return TunerOptions::methodIn(settings).has_value();
}

bool isPrivate(const Settings& settings) {
    const auto method = TunerOptions::methodIn(settings);
    return method && TunerOptions::paysForSelection(*method);
}

bool isSearch(const Settings& settings) {
    return isTuned(settings) && !isPrivate(settings);
}

bool repeatsBy(const Settings& settings, std::string_view law) {
    return TunerOptions::methodIn(settings) == TunerOptions::PapernotSteinke &&
           settings.text("tuner.repeat_dist") == law;
}

bool isGeneratedRegression(const Settings& settings) {
    return isRegression(settings) && !settings.has("dataset.data_path");
}

bool clipsLosses(const Settings& settings) {
    return !toText(settings.value(kMetric)).starts_with("dp_accuracy");
}

SettingSpecs privateSettings() {
    const TunerOptions defaults;
    return {
        {.key = "tuner.sample_split",
         .kind = Kind::Real,
         .label = Message::tr("Tuning share"),
         .help =
             Message::tr("Each unit's chance of going to the trials, which train on half of those "
                         "and are scored on the other half. The winner is fitted on the rest."),
         .fallback = defaults.sampleSplit,
         .range = {.lower = 0, .upper = 1, .excludesLower = true, .excludesUpper = true}},
        {.key = "tuner.repeat_dist",
         .kind = Kind::Choice,
         .label = Message::tr("Repeats"),
         .help = Message::tr(
             "The law of the number of trials: Poisson, or the truncated negative binomial."),
         .fallback = "poisson",
         .choices = {"poisson", "tnb"},
         .usedWhen =
             [](const Settings& settings) {
                 return TunerOptions::methodIn(settings) == TunerOptions::PapernotSteinke;
             }},
        {.key = "tuner.mu",
         .kind = Kind::Real,
         .label = Message::tr("Mean trials μ"),
         .help = Message::tr(
             "The Poisson mean. With the chance exp(−μ) there is no trial, and no release."),
         .fallback = PoissonRepeats().mu,
         .range = {1e-3, 1e4},
         .scale = Scale::Log,
         .usedWhen = [](const Settings& settings) { return repeatsBy(settings, "poisson"); }},
        {.key = "tuner.eta",
         .kind = Kind::Real,
         .label = Message::tr("Shape η"),
         .help = Message::tr("0 is the logarithmic law, which costs least, and 1 the geometric."),
         .fallback = NegativeBinomialRepeats().eta,
         .range = {0, 20},
         .usedWhen = [](const Settings& settings) { return repeatsBy(settings, "tnb"); }},
        {.key = kGamma,
         .kind = Kind::Real,
         .label = Message::tr("Stopping γ"),
         .help = Message::tr("The chance of stopping after each trial, or the γ of tnb. The "
                             "smaller, the more trials."),
         .fallback = defaults.gamma,
         .range = {1e-4, 1},
         .scale = Scale::Log,
         .usedWhen =
             [](const Settings& settings) {
                 return TunerOptions::methodIn(settings) == TunerOptions::LiuTalwar ||
                        repeatsBy(settings, "tnb");
             }},
        {.key = kMetric,
         .kind = Kind::Choice,
         .label = Message::tr("Quality metric"),
         .help = Message::tr(
             "The private score of a trial; lower is better. By default dp_clipped_SSE or "
             "dp_accuracy, in its Gaussian form where a trial's budget is a Rényi or zCDP one."),
         .choices = QualityMetric::registry().names()},
        {.key = kBound,
         .kind = Kind::Real,
         .label = Message::tr("Loss bound"),
         .help = Message::tr("The most that one unit's loss counts for. By default 100 for a "
                             "squared error, or 0.5 on a table, and 3 for a cross-entropy."),
         .range = {1e-9, 1e18},
         .scale = Scale::Log,
         .usedWhen = clipsLosses},
        {.key = "tuner.match_noise",
         .kind = Kind::Flag,
         .label = Message::tr("Match the noise"),
         .help = Message::tr(
             "Scale the trials' learning rate so that they add as much noise to the weights as the "
             "final fit would. Without it, the far noisier trials favour rates that are too small. "
             "It suits sgd, and does nothing where clients are the unit."),
         .fallback = false,
         .usedWhen = std::not_fn(isRegression)},
        {.key = "tuner.cheating",
         .kind = Kind::Flag,
         .label = Message::tr("Cheating"),
         .help = Message::tr("For debugging: fit the winner on all the records, the trials' too. "
                             "The result then has no guarantee."),
         .fallback = false},
    };
}

SettingSpecs searchSettings() {
    return {
        {.key = "tuner.num_trials",
         .kind = Kind::Integer,
         .label = Message::tr("Trials"),
         .help = Message::tr("By default 20, or with grid, every combination."),
         .range = {1, SearchSpace::kMostCombinations}},
        {.key = "tuner.num_alg_samples",
         .kind = Kind::Integer,
         .label = Message::tr("Runs a trial"),
         .help = Message::tr("A trial's score is the mean over this many runs on each instance, "
                             "each with fresh noise."),
         .fallback = 1,
         .range = {1, 10'000}},
        {.key = "tuner.num_instances",
         .kind = Kind::Integer,
         .label = Message::tr("Instances"),
         .help = Message::tr("Generated data sets to average over: the run's own, and those of the "
                             "seeds that follow."),
         .fallback = 1,
         .range = {1, 1000},
         .usedWhen = isGeneratedRegression},
        {.key = "tuner.time_limit",
         .kind = Kind::Real,
         .label = Message::tr("Time limit (s)"),
         .help = Message::tr("No trial starts once the trials have taken this many seconds."),
         .range = {.lower = 0, .upper = 1e9, .excludesLower = true},
         .scale = Scale::Log},
        {.key = kObjective,
         .kind = Kind::Choice,
         .label = Message::tr("Objective"),
         .help = Message::tr("What to make small, on the validation records. By default "
                             "error_rate, or squared_error in a regression."),
         .choices = objectives().names()},
    };
}

Repeats repeatsIn(const Settings& settings) {
    if (settings.text("tuner.repeat_dist") == "poisson")
        return PoissonRepeats{settings.real("tuner.mu")};
    return NegativeBinomialRepeats{settings.real("tuner.eta"), settings.real(kGamma)};
}

void completePrivate(Settings& settings, std::vector<Problem>& problems) {
    const auto method = TunerOptions::methodIn(settings);
    const std::string usual = isRegression(settings) ? "dp_clipped_SSE" : "dp_accuracy";
    const bool spendsRho =
        method == TunerOptions::PapernotSteinke ||
        (method == TunerOptions::Exhaustive && settings.has("differential_privacy.rho"));
    if (!settings.has(kMetric))
        settings.set(kMetric, usual + (spendsRho ? "_gaussian" : ""));
    const QualityMetric& metric = QualityMetric::registry().at(settings.text(kMetric));
    if ((metric.loss == LossKind::SquaredError) != isRegression(settings))
        problems.push_back({Message::tr("%1 scores another task. Use one such as %2.")
                                .arg(settings.text(kMetric))
                                .arg(usual),
                            kMetric});
    if (!settings.has(kBound) && clipsLosses(settings))
        settings.set(kBound, isRegression(settings) && !isGeneratedRegression(settings)
                                 ? 0.5
                                 : metric.bound); // a table's target is within ±1
    if (!repeatsBy(settings, "tnb"))
        return;
    if (settings.real(kGamma) == 1)
        problems.push_back({Message::tr("With tnb, gamma must be below 1."), kGamma});
    else if (std::get<NegativeBinomialRepeats>(repeatsIn(settings)).mean() > kMostExpectedTrials)
        problems.push_back(
            {Message::tr("That is over %1 trials on average. Raise gamma, or lower eta.")
                 .arg(kMostExpectedTrials),
             kGamma});
}

void completeSearch(Settings& settings, std::vector<Problem>& problems) {
    const std::string usual = isRegression(settings) ? "squared_error" : "error_rate";
    if (!settings.has(kObjective))
        settings.set(kObjective, usual);
    if (!settings.has("tuner.num_trials") && TunerOptions::methodIn(settings) != TunerOptions::Grid)
        settings.set("tuner.num_trials", TunerOptions().trials);
    const Objective objective = objectives().at(settings.text(kObjective));
    if (objective == Objective::ParameterError
            ? !isGeneratedRegression(settings)
            : (objective == Objective::SquaredError) != isRegression(settings))
        problems.push_back({Message::tr("This experiment has no %1. Use %2.")
                                .arg(settings.text(kObjective))
                                .arg(usual),
                            kObjective});
}

} // namespace

const Registry<TunerOptions::Method>& TunerOptions::methods() {
    static const Registry<Method> registry{
        {"liu_talwar",
         Message::tr("Private: random trials that stop at random, each with a third of ε."),
         LiuTalwar},
        {"exhaustive",
         Message::tr("Private: every combination once, with the budget divided among them."),
         Exhaustive},
        {"papernot_steinke",
         Message::tr(
             "Private: a random number of random trials, by Rényi accounting. Needs ε and δ."),
         PapernotSteinke},
        {"tpe",
         Message::tr(
             "No guarantee: each trial learns from the earlier ones, by a Parzen estimator."),
         Tpe},
        {"random", Message::tr("No guarantee: random trials."), Random},
        {"grid", Message::tr("No guarantee: every combination."), Grid}};
    return registry;
}

SettingSpecs TunerOptions::settings() {
    std::vector<std::string> choices = methods().names();
    choices.insert(choices.begin(), "none");
    SettingSpecs specs = {
        {.key = kMethod,
         .kind = Kind::Choice,
         .label = Message::tr("Method"),
         .help = Message::tr(
             "How to choose settings from the grid. The first three pay for the choice from "
             "the budget; tpe, random and grid do not, so their results have no guarantee."),
         .fallback = "none",
         .choices = choices,
         .usedWhen = isTuned},
        {.key = "tuner.grid",
         .kind = Kind::Structure,
         .label = Message::tr("Grid"),
         .help = Message::tr("For each setting to tune, a list of values or {lower, upper}. By "
                             "default, the algorithm's own grid."),
         .usedWhen = isTuned},
        {.key = "tuner.n_points",
         .kind = Kind::Integer,
         .label = Message::tr("Points"),
         .help = Message::tr("The number of values for each setting of the default grid, and for "
                             "each range under the method grid."),
         .fallback = 7,
         .range = {1, 1000},
         .usedWhen = [](const Settings& settings) {
             return isTuned(settings) &&
                    (!settings.has("tuner.grid") || methodIn(settings) == Grid);
         }}};
    for (const SettingSpecs& part :
         {usedOnlyWhen(isPrivate, privateSettings()), usedOnlyWhen(isSearch, searchSettings())})
        specs.insert(specs.end(), part.begin(), part.end());
    return specs;
}

void TunerOptions::complete(Settings& settings, std::vector<Problem>& problems) {
    if (isPrivate(settings))
        completePrivate(settings, problems);
    else if (isSearch(settings))
        completeSearch(settings, problems);
}

TunerOptions TunerOptions::from(const Settings& settings, SearchSpace space) {
    TunerOptions options{.method = methods().at(settings.text(kMethod)), .space = std::move(space)};
    if (isPrivate(settings)) {
        options.metric = QualityMetric::registry().at(settings.text(kMetric));
        if (clipsLosses(settings))
            options.metric.bound = settings.real(kBound);
        options.sampleSplit = settings.real("tuner.sample_split");
        options.cheating = settings.flag("tuner.cheating");
        options.gamma = settings.real(kGamma);
        options.repeats = repeatsIn(settings);
        return options;
    }
    options.objective = objectives().at(settings.text(kObjective));
    options.trials = settings.has("tuner.num_trials")
                         ? settings.integer("tuner.num_trials")
                         : std::int64_t{SearchSpace::kMostCombinations};
    options.algorithmSamples = settings.integer("tuner.num_alg_samples");
    options.instances =
        isGeneratedRegression(settings) ? settings.integer("tuner.num_instances") : 1;
    if (settings.has("tuner.time_limit"))
        options.mostSeconds = settings.real("tuner.time_limit");
    return options;
}

std::optional<TunerOptions::Method> TunerOptions::methodIn(const Settings& settings) {
    const Method* method = methods().find(settings.text(kMethod));
    return method != nullptr ? std::optional(*method) : std::nullopt;
}

} // namespace pb
