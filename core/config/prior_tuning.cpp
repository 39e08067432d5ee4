#include "config/prior_tuning.h"

namespace pb {
namespace {

constexpr auto kRun = "tuned_by.run";
constexpr auto kUnit = "tuned_by.unit";
constexpr auto kEpsilon = "tuned_by.epsilon";
constexpr auto kDelta = "tuned_by.delta";

} // namespace

SettingSpecs priorTuningSettings() {
    SettingSpecs specs = usedOnlyWhen(
        [](const Settings& settings) { return settings.has(kRun); },
        {{.key = kEpsilon,
          .kind = Kind::Real,
          .label = Message::tr("Its ε"),
          .help = Message::tr("What that run cost. Without this and delta, the statement says that "
                              "the choice was not accounted."),
          .range = {.lower = 0}},
         {.key = kDelta,
          .kind = Kind::Real,
          .label = Message::tr("Its δ"),
          .help = Message::tr("0 for a pure budget."),
          .range = {.lower = 0}},
         {.key = kUnit,
          .kind = Kind::Choice,
          .label = Message::tr("Its unit"),
          .help = Message::tr("If it is this run's too, the statement gives the total."),
          .fallback = "record",
          .choices = {"record", "group", "client"}}});
    specs.insert(specs.begin(),
                 {.key = kRun,
                  .kind = Kind::Text,
                  .label = Message::tr("Tuned by"),
                  .help = Message::tr("The run that chose these settings on this data. A tuned "
                                      "run's tuned.yaml fills in this section.")});
    return specs;
}

std::optional<PriorTuning> priorTuningIn(const Settings& settings) {
    if (!settings.has(kRun))
        return std::nullopt;
    if (!settings.has(kEpsilon) || !settings.has(kDelta))
        return PriorTuning{settings.text(kRun)};
    return PriorTuning{settings.text(kRun), settings.text(kUnit), settings.real(kEpsilon),
                       settings.real(kDelta)};
}

void setPriorTuning(Settings& settings, const std::string& run, const PrivacyStatement& privacy) {
    auto cost = privacy.withPriorTuning(); // one tuning can follow another
    if (!privacy.priorTuning && privacy.guarantee && privacy.epsilon && privacy.delta)
        cost = {*privacy.epsilon, *privacy.delta};
    settings.set(kRun, run);
    settings.set(kEpsilon, cost ? Value(cost->first) : Value());
    settings.set(kDelta, cost ? Value(cost->second) : Value());
    settings.set(kUnit, cost ? Value(privacy.unit) : Value());
}

} // namespace pb
