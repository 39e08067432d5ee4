#include "config/tasks.h"

#include "base/text.h"
#include "config/schema.h"
#include "io/regression_source.h"
#include "models/architectures.h"
#include "regression/regressors.h"

namespace pb {
namespace {

constexpr auto kTask = "experiment.task";
constexpr auto kArchitecture = "model.architecture";
constexpr auto kUsualRegressor = "vanilla_ssp";

/// The settings that a regression shares with images, and when it uses them.
const std::map<std::string, Condition>& sharedSettings() {
    const auto always = [](const Settings&) { return true; };
    const auto isTable = [](const Settings& settings) { return settings.has("dataset.data_path"); };
    const auto isPrivate = [](const Settings& settings) {
        return settings.flag("differential_privacy.enabled");
    };
    static const std::map<std::string, Condition> shared = {
        {kArchitecture, always},
        {"dataset.name", always},
        {"dataset.data_path", always},
        {"dataset.n_samples", std::not_fn(isTable)},
        {"dataset.delimiter", isTable},
        {"dataset.header_row", isTable},
        {"dataset.validation_split", isTable},
        {"dataset.test_split", isTable},
        {"dataset.split_seed", isTable},
        {"differential_privacy.enabled", always},
        {"differential_privacy.epsilon", isPrivate},
        {"differential_privacy.delta", isPrivate},
        {"differential_privacy.rho", isPrivate},
        {"differential_privacy.secure_rng", isPrivate}};
    return shared;
}

bool namesRegressor(const Settings& settings) {
    return regressors().find(settings.text(kArchitecture)) != nullptr;
}

} // namespace

SettingSpec taskSetting() {
    return {.key = kTask,
            .kind = Kind::Choice,
            .label = Message::tr("Task"),
            .help = Message::tr("What to learn. By default, that of the architecture, or "
                                "regression if there is a target column."),
            .fallback = "image_classification",
            .choices = {"image_classification", "linear_regression"}};
}

SettingSpecs withRegression(SettingSpecs imageSettings) {
    SettingSpecs specs = std::move(imageSettings);
    for (SettingSpec& spec : specs) {
        const auto shared = sharedSettings().find(spec.key);
        spec.usedWhen = [forImages = spec.usedWhen,
                         forRows = shared != sharedSettings().end() ? shared->second : Condition()](
                            const Settings& settings) {
            return isRegression(settings) ? forRows && forRows(settings)
                                          : !forImages || forImages(settings);
        };
        if (spec.key == kArchitecture)
            std::ranges::copy(regressors().names(), std::back_inserter(spec.choices));
    }
    for (const SettingSpecs& part : {regressorSettings(), RegressionSource::settings()})
        std::ranges::copy(usedOnlyWhen(isRegression, part), std::back_inserter(specs));
    return specs;
}

void applyTaskDefaults(Settings& settings, const std::function<bool(const std::string&)>& isGiven) {
    if (!isGiven(kTask) &&
        (isGiven(kArchitecture) ? namesRegressor(settings) : isGiven("dataset.target_column")))
        settings.set(kTask, "linear_regression");
    if (!isRegression(settings))
        return;
    if (!isGiven(kArchitecture))
        settings.set(kArchitecture,
                     settings.flag("differential_privacy.enabled") ? kUsualRegressor : "ols");
    if (!isGiven("dataset.n_samples"))
        settings.set("dataset.n_samples", std::int64_t{200});
}

const char* dataSeedKey(const Settings& settings) {
    return isRegression(settings) && !settings.has("dataset.data_path") ? "dataset.instance_seed"
                                                                        : "dataset.split_seed";
}

std::int64_t dataSeedIn(const Settings& settings) {
    return settings.integer(settings.has(dataSeedKey(settings)) ? dataSeedKey(settings)
                                                                : "experiment.seed");
}

void checkTask(Settings& settings, std::vector<Problem>& problems) {
    const bool isForRows = isRegression(settings);
    if (namesRegressor(settings) != isForRows) {
        problems.push_back(
            {Message::tr("%1 is not a model for %2. Use one of %3, or change experiment.task.")
                 .arg(settings.text(kArchitecture))
                 .arg(settings.text(kTask))
                 .arg(join(isForRows ? regressors().names() : architectures().names())),
             kArchitecture});
        settings.set(kArchitecture,
                     isForRows ? Value(kUsualRegressor) : findSetting(kArchitecture)->fallback);
    }
    const Message inOnePlace = Message::tr("A regression is fitted in one place. Turn this off.");
    for (const auto& [key, reason] :
         {std::pair("federated.enabled", inOnePlace),
          {"secure_mpc.enabled", inOnePlace},
          {"audit.enabled",
           Message::tr("Only image classifiers can be audited. Turn this off.")}}) {
        if (isForRows && settings.flag(key)) {
            problems.push_back({reason, key});
            settings.set(key, false);
        }
    }
}

} // namespace pb
