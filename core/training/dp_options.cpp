#include "training/dp_options.h"

#include "privacy/calibration.h"
#include "privacy/conversions.h"
#include "training/options.h"

#include <algorithm>

namespace pb {
namespace {

constexpr auto kEpsilon = "differential_privacy.epsilon";
constexpr auto kDelta = "differential_privacy.delta";
constexpr auto kRho = "differential_privacy.rho";
constexpr auto kNoise = "differential_privacy.noise_multiplier";
constexpr auto kUnit = "differential_privacy.unit";
constexpr auto kAccountant = "differential_privacy.accountant";
constexpr auto kCentring = "differential_privacy.centring_share";
constexpr auto kLotSize = "differential_privacy.lot_size";

Unit unitIn(const Settings& settings) {
    return clipsRecords(settings) && settings.text(kUnit) == "group" ? Unit::Group : Unit::Record;
}

double centringIn(const Settings& settings) {
    return stepsTogether(settings) ? settings.real(kCentring) : 0;
}

} // namespace

SettingSpecs DpOptions::settings() {
    return usedOnlyWith(
        "differential_privacy.enabled",
        {
            {.key = "differential_privacy.enabled",
             .kind = Kind::Flag,
             .label = Message::tr("Differential privacy"),
             .help = Message::tr("Train with clipping and noise: DP-SGD, a federated strategy, or "
                                 "a private regression."),
             .fallback = false,
             .aliases = {"privacy.differential_privacy"}},
            {.key = kEpsilon,
             .kind = Kind::Real,
             .label = Message::tr("ε"),
             .help = Message::tr(
                 "A ceiling for the whole run. Without a delta it is a pure budget, which only "
                 "regression can meet. With no epsilon, rho or noise_multiplier, it is 1."),
             .range = {1e-6, 1e6},
             .scale = Scale::Log},
            {.key = kDelta,
             .kind = Kind::Real,
             .label = Message::tr("δ"),
             .help = Message::tr(
                 "Keep it well below 1 / n, for n records or groups. Where no epsilon is given, it "
                 "defaults to 1e-5 and is the δ at which ε is stated."),
             .range = {.lower = 1e-30, .upper = 1, .excludesUpper = true},
             .scale = Scale::Log},
            {.key = kRho,
             .kind = Kind::Real,
             .label = Message::tr("ρ"),
             .help = Message::tr("A zCDP ceiling, instead of epsilon. Sampling earns nothing "
                                 "under zCDP, so it takes much more noise."),
             .range = {1e-9, 1e9},
             .scale = Scale::Log},
            {.key = kNoise,
             .kind = Kind::Real,
             .label = Message::tr("Least noise"),
             .help = Message::tr("A floor on the noise, in clip bounds. With a budget, the larger "
                                 "noise is used. Without one, the run reports the ε that results."),
             .range = {kLeastNoise, kMostNoise},
             .scale = Scale::Log},
            {.key = kUnit,
             .kind = Kind::Choice,
             .label = Message::tr("Unit"),
             .help = Message::tr("What the budget protects: one image, or all the images of one "
                                 "group, such as a patient. With group, the lot size and epochs "
                                 "count groups."),
             .fallback = "record",
             .choices = {"record", "group"},
             .usedWhen = clipsRecords},
            {.key = kLotSize,
             .kind = Kind::Integer,
             .label = Message::tr("Lot size"),
             .help = Message::tr(
                 "The expected number of records, or groups, in a step. By default, the "
                 "batch size; under distributed_dp, all of them."),
             .range = {1, 1e9},
             .scale = Scale::Log,
             .usedWhen = clipsRecords},
            {.key = kCentring,
             .kind = Kind::Real,
             .label = Message::tr("Centring share"),
             .help = Message::tr("Spend about this share of the budget, such as 0.06, on the mean "
                                 "of the frozen features, and train the head on what differs from "
                                 "it. 0 turns it off."),
             .fallback = 0.0,
             .range = {0, 0.9},
             .usedWhen = stepsTogether},
            {.key = "differential_privacy.secure_rng",
             .kind = Kind::Flag,
             .label = Message::tr("Secret noise"),
             .help = Message::tr("Key the noise and sampling from the operating system. If false "
                                 "they come from the seed: reruns are identical, and the run is a "
                                 "simulation with no guarantee."),
             .fallback = true},
            {.key = kAccountant,
             .kind = Kind::Choice,
             .label = Message::tr("Accountant"),
             .help =
                 Message::tr("How the steps' privacy costs are added up. Both give upper bounds. "
                             "pld is tighter, and hands over to rdp wherever that is lower."),
             .fallback = nameOf(DpOptions().accountant),
             .choices = accountantNames()},
            {.key = "differential_privacy.mechanism",
             .kind = Kind::Choice,
             .label = Message::tr("Mechanism"),
             .help = Message::tr("The distribution of the noise."),
             .fallback = "gaussian",
             .choices = {"gaussian"}},
        });
}

void DpOptions::completeBudget(Settings& settings, std::vector<Problem>& problems) {
    if (!settings.flag("differential_privacy.enabled"))
        return;
    if (settings.has(kEpsilon) && settings.has(kRho))
        problems.push_back({Message::tr("A budget is either epsilon or rho. Remove one."), kRho});
    if (!settings.has(kEpsilon) && !settings.has(kDelta))
        settings.set(kDelta, DpOptions().delta);
    if (!settings.has(kEpsilon) && !settings.has(kRho) &&
        (isRegression(settings) || !settings.has(kNoise)))
        settings.set(kEpsilon, 1.0);
}

void DpOptions::complete(Settings& settings, std::vector<Problem>& problems) {
    if (!settings.flag("differential_privacy.enabled"))
        return;
    if (isPure(settings, problems) && !settings.has(kRho))
        problems.push_back({pureBudgetRefusal(), kEpsilon});
    if (unitIn(settings) == Unit::Group && !settings.has("dataset.group_column"))
        problems.push_back({Message::tr("Protecting groups needs dataset.group_column, which says "
                                        "whose each image is. Set it, or use record."),
                            kUnit});
    if (const double share = centringIn(settings); share > 0 && share < 1e-4)
        problems.push_back(
            {Message::tr(
                 "So small a share would give a centre of pure noise. Use 0, or at least 1e-4."),
             kCentring});
    if (centringIn(settings) > 0 && !ModelOptions::trainsOnlyTheHead(settings))
        problems.push_back(
            {Message::tr(
                 "Centring needs frozen features. Set model.trainable to head, or this to 0."),
             kCentring});
    // Where each step costs a round, few large steps are the usual choice.
    const bool takesAll = settings.flag("federated.enabled") && stepsTogether(settings);
    if (!settings.has(kLotSize) && !takesAll)
        settings.set(kLotSize, settings.integer("dataset.batch_size"));
}

bool DpOptions::isPure(const Settings& settings, const std::vector<Problem>& problems) {
    return settings.has(kEpsilon) && !settings.has(kDelta) &&
           std::ranges::count(problems, kDelta, &Problem::key) == 0;
}

DpOptions DpOptions::from(const Settings& settings) {
    DpOptions options{.clipping = Clipping::from(settings),
                      .lotSize = settings.has(kLotSize) ? settings.integer(kLotSize) : kWholeSet,
                      .secure = settings.flag("differential_privacy.secure_rng"),
                      .unit = unitIn(settings),
                      .accountant = accountantNamed(settings.text(kAccountant)),
                      .centringShare = centringIn(settings)};
    if (settings.has(kNoise))
        options.noiseFloor = settings.real(kNoise);
    if (settings.has(kDelta))
        options.delta = settings.real(kDelta);
    return options;
}

Allowance DpOptions::budgetFrom(const Settings& settings) {
    if (settings.has(kRho))
        return ZcdpBudget(settings.real(kRho));
    if (!settings.has(kEpsilon))
        return std::nullopt;
    if (!settings.has(kDelta))
        return PureBudget(settings.real(kEpsilon));
    return ApproximateBudget(settings.real(kEpsilon), settings.real(kDelta));
}

} // namespace pb
