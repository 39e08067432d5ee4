#include "config/prior_tuning.h"
#include "base/hash.h"
#include "config/schema.h"
#include "config/tasks.h"
#include <filesystem>

namespace pb {
namespace {

constexpr auto kRun = "tuned_by.run";
constexpr auto kUnit = "tuned_by.unit";
constexpr auto kEpsilon = "tuned_by.epsilon";
constexpr auto kDelta = "tuned_by.delta";
constexpr auto kSplit = "tuned_by.split";

/// Of the settings that decide which records a guarantee for `unit` is about.
std::string splitOf(const Settings& settings, const std::string& unit) {
    std::vector<const char*> keys = {"dataset.validation_split", "dataset.test_split",
                                     "dataset.n_samples",        "dataset.group_column",
                                     "dataset.label_column",     "dataset.target_column"};
    if (unit == "client")
        keys.insert(keys.end(),
                    {"experiment.seed", "dataset.client_column", "federated.num_clients",
                     "federated.data_partition", "federated.alpha"});
    Sha256 hash;
    for (const char* key : keys)
        hash.addText(findSetting(key)->isUsed(settings) ? toText(settings.value(key)) : "");
    // By name alone, so that the data can move.
    hash.addText(
        std::filesystem::path(toText(settings.value("dataset.data_path"))).filename().string());
    return hash.addNumber(dataSeedIn(settings)).finishAsHex().substr(0, 12);
}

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
          .help = Message::tr("What that run protected."),
          .fallback = "record",
          .choices = {"record", "group", "client"}},
         {.key = kSplit,
          .kind = Kind::Text,
          .label = Message::tr("Its split"),
          .help = Message::tr("Identifies how that run divided the data. The statement gives a "
                              "total only if this run has the same split and unit.")}});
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
                       settings.real(kDelta),
                       toText(settings.value(kSplit)) == splitOf(settings, settings.text(kUnit))};
}

void setPriorTuning(Settings& settings, const std::string& run, const PrivacyStatement& privacy) {
    auto cost = privacy.withPriorTuning(); // one tuning can follow another
    if (!privacy.priorTuning && privacy.guarantee && privacy.epsilon && privacy.delta)
        cost = {*privacy.epsilon, *privacy.delta};
    settings.set(dataSeedKey(settings), dataSeedIn(settings)); // so that the seed can change
    settings.set(kRun, run);
    settings.set(kSplit, cost ? Value(splitOf(settings, privacy.unit)) : Value());
    settings.set(kEpsilon, cost ? Value(cost->first) : Value());
    settings.set(kDelta, cost ? Value(cost->second) : Value());
    settings.set(kUnit, cost ? Value(privacy.unit) : Value());
}

} // namespace pb
