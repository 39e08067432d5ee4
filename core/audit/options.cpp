#include "audit/options.h"

#include "federated/strategy.h"

#include <algorithm>

namespace pb {
namespace {

constexpr auto kEnabled = "audit.enabled";
constexpr auto kType = "audit.canary_type";
constexpr auto kCanaries = "audit.num_canaries";
constexpr auto kGuesses = "audit.num_guesses";
constexpr std::int64_t kFewestClients = 200;

const Registry<AuditOptions::CanaryType>& types() {
    static const Registry<AuditOptions::CanaryType> registry{
        {"gradient", {}, AuditOptions::Gradient},
        {"input", {}, AuditOptions::Input},
        {"none", {}, AuditOptions::None}};
    return registry;
}

bool hasCanaries(const Settings& settings) {
    return settings.flag(kEnabled) && (!settings.has(kType) || settings.text(kType) != "none");
}

} // namespace

SettingSpecs AuditOptions::settings() {
    return {
        {.key = kEnabled,
         .kind = Kind::Flag,
         .label = Message::tr("Audit"),
         .help = Message::tr("Measure what the run leaks: a lower bound on ε from canaries, and "
                             "membership inference on the model. A low figure is no guarantee."),
         .fallback = false},
        {.key = kType,
         .kind = Kind::Choice,
         .label = Message::tr("Canary type"),
         .help = Message::tr(
             "gradient tests DP's clipping and noise, and is the default with DP. input trains on "
             "made-up images, under any technique. none leaves the training as it is, and only "
             "infers membership."),
         .choices = types().names(),
         .usedWhen = [](const Settings& settings) { return settings.flag(kEnabled); }},
        {.key = kCanaries,
         .kind = Kind::Integer,
         .label = Message::tr("Canaries"),
         .help = Message::tr("A coin decides whether each takes part. By default, 1000 gradients, "
                             "or one image for every 8 training units, from 50 to 1000."),
         .range = {20, 20'000},
         .scale = Scale::Log,
         .usedWhen = hasCanaries},
        {.key = kGuesses,
         .kind = Kind::Integer,
         .label = Message::tr("Guesses"),
         .help = Message::tr("How many of the coins the audit guesses. Fix it before you see a "
                             "result. By default it tries several numbers, and corrects for that."),
         .range = {2, 20'000},
         .scale = Scale::Log,
         .usedWhen = hasCanaries},
    };
}

void AuditOptions::complete(Settings& settings, std::vector<Problem>& problems) {
    if (!settings.flag(kEnabled))
        return;
    const bool isPrivate = settings.flag("differential_privacy.enabled");
    if (!settings.has(kType))
        settings.set(kType, isPrivate ? "gradient" : "input");
    if (types().at(settings.text(kType)) != Gradient)
        return;
    if (!isPrivate)
        problems.push_back({Message::tr("Gradient canaries test DP's clipping and noise, and this "
                                        "run has neither. Use input canaries."),
                            kType});
    if (const auto strategy = Strategy::from(settings);
        strategy && strategy->protectsClients() && settings.has(kCanaries) &&
        settings.integer(kCanaries) < kFewestClients)
        problems.push_back({Message::tr("With fewer than %1 canary clients, the audit would miss "
                                        "gross faults. Use more.")
                                .arg(kFewestClients),
                            kCanaries});
}

std::optional<AuditOptions> AuditOptions::from(const Settings& settings, double fittedUnits) {
    if (!settings.flag(kEnabled))
        return std::nullopt;
    AuditOptions options{types().at(settings.text(kType))};
    if (options.type == None)
        return options;
    if (settings.has(kCanaries))
        options.canaries = settings.integer(kCanaries);
    else if (options.type == Input) // half are trained on, which adds a sixteenth to the work
        options.canaries =
            std::clamp<std::int64_t>(static_cast<std::int64_t>(fittedUnits / 8), 50, 1000);
    if (settings.has(kGuesses))
        options.guesses = settings.integer(kGuesses);
    if (options.guesses > options.canaries)
        throw InputError(Message::tr("There are only %1 canaries to guess. Make fewer guesses, or "
                                     "raise audit.num_canaries.")
                             .arg(options.canaries),
                         kGuesses);
    return options;
}

} // namespace pb
