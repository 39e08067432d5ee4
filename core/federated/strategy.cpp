#include "federated/strategy.h"

namespace pb {
namespace {

constexpr auto kStrategy = "differential_privacy.strategy";
constexpr auto kQuantile = "differential_privacy.target_quantile";
constexpr auto kClipRate = "differential_privacy.clip_learning_rate";
constexpr auto kCountShare = "differential_privacy.count_share";

bool isAdaptive(const Settings& settings) {
    return Strategy::kinds().at(settings.text(kStrategy)) == Strategy::ServerAdaptive;
}

} // namespace

const Registry<Strategy::Kind>& Strategy::kinds() {
    static const Registry<Kind> registry{
        {"distributed_dp",
         Message::tr(
             "DP-SGD with one secure sum a step. Protects records, with no trusted server."),
         Distributed},
        {"centralized_dp_server_fixed",
         Message::tr(
             "CDP-SF: a trusted server clips the updates and adds noise. Protects clients."),
         ServerFixed},
        {"centralized_dp_server_adaptive",
         Message::tr("CDP-SA: the same, with a clip bound that follows a quantile of the norms."),
         ServerAdaptive},
        {"local_dp_mod",
         Message::tr("LDP-Mod: each client clips and noises its update. Protects clients."),
         LocalUpdate},
        {"local_dp_privacy_engine",
         Message::tr("LDP-PE: each client runs DP-SGD by itself. Protects records."), LocalDpSgd},
    };
    return registry;
}

SettingSpecs Strategy::settings() {
    const Strategy defaults;
    const Range share{.lower = 0, .upper = 1, .excludesLower = true, .excludesUpper = true};
    return usedOnlyWith(
        "differential_privacy.enabled",
        usedOnlyWith(
            "federated.enabled",
            {
                {.key = kStrategy,
                 .kind = pb::Kind::Choice,
                 .label = Message::tr("Strategy"),
                 .help = Message::tr(
                     "Who clips and adds the noise in federated learning. With few clients, "
                     "distributed_dp is the one that learns."),
                 .fallback = "distributed_dp",
                 .choices = kinds().names()},
                {.key = kQuantile,
                 .kind = pb::Kind::Real,
                 .label = Message::tr("Unclipped share"),
                 .help = Message::tr(
                     "The clip bound moves until this share of the updates is within it."),
                 .fallback = defaults.targetQuantile,
                 .range = share,
                 .usedWhen = isAdaptive},
                {.key = kClipRate,
                 .kind = pb::Kind::Real,
                 .label = Message::tr("Clip rate"),
                 .help =
                     Message::tr("Each round, the bound's logarithm moves by this much times the "
                                 "share's distance from its target."),
                 .fallback = defaults.clipLearningRate,
                 .range = {0, 10},
                 .usedWhen = isAdaptive},
                {.key = kCountShare,
                 .kind = pb::Kind::Real,
                 .label = Message::tr("Count's share"),
                 .help = Message::tr(
                     "The share of the budget that pays for counting the clipped updates."),
                 .fallback = defaults.countShare,
                 .range = {1e-3, 0.9},
                 .usedWhen = isAdaptive},
            }));
}

std::optional<Strategy> Strategy::from(const Settings& settings) {
    if (!settings.flag("federated.enabled") || !settings.flag("differential_privacy.enabled"))
        return std::nullopt;
    return Strategy{kinds().at(settings.text(kStrategy)), settings.real(kQuantile),
                    settings.real(kClipRate), settings.real(kCountShare)};
}

bool Strategy::isDistributed(const Settings& settings) {
    const std::optional<Strategy> strategy = from(settings);
    return strategy && strategy->kind == Distributed;
}

} // namespace pb
