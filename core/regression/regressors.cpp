#include "regression/regressors.h"

#include "regression/ada_ssp.h"
#include "regression/least_squares.h"
#include "regression/vanilla_ssp.h"

namespace pb {
namespace {

using Regressor = std::unique_ptr<Algorithm>;

SettingSpec clipMultiplier(std::string key, Message label, Message help) {
    return {.key = std::move(key),
            .kind = Kind::Real,
            .label = std::move(label),
            .help = std::move(help),
            .fallback = 1.0,
            .range = {1e-6, 1e6},
            .scale = Scale::Log,
            .searchRange = Range{0.125, 2},
            .usedWhen = [](const Settings& settings) {
                return toText(settings.value("model.architecture")) != "ols";
            }};
}

} // namespace

const Registry<Regressor (*)(const Settings&)>& regressors() {
    static const Registry<Regressor (*)(const Settings&)> registry{
        {"vanilla_ssp", Message::tr("Least squares from a noisy XᵀX and Xᵀy."),
         [](const Settings& settings) -> Regressor {
             return std::make_unique<VanillaSsp>(SspOptions::from(settings));
         }},
        {"ada_ssp", Message::tr("The same with a privately chosen ridge, for few rows."),
         [](const Settings& settings) -> Regressor {
             return std::make_unique<AdaSsp>(SspOptions::from(settings),
                                             settings.real("model.failure_probability"));
         }},
        {"ols", Message::tr("Ordinary least squares, with no privacy."),
         [](const Settings&) -> Regressor { return std::make_unique<LeastSquares>(); }},
    };
    return registry;
}

SettingSpecs regressorSettings() {
    return {
        clipMultiplier("model.C_x_clip", Message::tr("Feature clip"),
                       Message::tr("Rows are shrunk to this many times the public bound on their "
                                   "norm. Less means less noise but more bias.")),
        clipMultiplier("model.C_y_clip", Message::tr("Target clip"),
                       Message::tr("Targets are clamped to this many times their public bound. "
                                   "Less means less noise but more bias.")),
        {.key = "model.failure_probability",
         .kind = Kind::Real,
         .label = Message::tr("Failure probability"),
         .help = Message::tr("The chance that the ridge is too small for the noise. It affects "
                             "accuracy, and not privacy."),
         .fallback = 0.05,
         .range = {.lower = 1e-12, .upper = 1, .excludesUpper = true},
         .scale = Scale::Log,
         .usedWhen =
             [](const Settings& settings) {
                 return toText(settings.value("model.architecture")) == "ada_ssp";
             }},
    };
}

} // namespace pb
