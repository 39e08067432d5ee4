#include "training/dp_options.h"

#include "base/text.h"
#include "data/image_set.h"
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

double chooseNoise(const DpOptions& options, const Allowance& budget,
                   const ChargesAtNoise& chargesAt, AlgorithmPlan& plan) {
    const std::optional<double> floor = options.noiseFloor;
    if (!budget) {
        if (!floor)
            throw InputError(Message::tr("Give a budget or a noise_multiplier."), kEpsilon);
        return *floor;
    }
    const double needed = calibrateNoise(*budget, chargesAt, options.accountant);
    if (!floor)
        return needed;
    const Message note =
        needed > *floor
            ? Message::tr("noise_multiplier %1 is too little for %2, so the run uses %3.")
            : Message::tr(
                  "noise_multiplier %1 is more than %2 needs (%3), so the run spends less.");
    plan.notes.push_back(note.arg(*floor).arg(describe(*budget)).arg(formatRoundedUp(needed, 4)));
    return std::max(needed, *floor);
}

/// The steps together cost about as much as one Gaussian release of noise σ / (q √steps), and
/// exactly that if q = 1. The centre's noise is set against that.
SampledGaussian centringBeside(const SampledGaussian& step, std::int64_t steps, double share) {
    const double ratio =
        std::sqrt((1 - share) / share / static_cast<double>(steps)) / step.sampleRate;
    // A ledger tells the centre from a step by its noise, so the two must differ.
    return {1, step.noiseMultiplier * (std::abs(ratio - 1) < 1e-9 ? 1 + 1e-6 : ratio)};
}

Unit unitIn(const Settings& settings) {
    return clipsRecords(settings) && settings.text(kUnit) == "group" ? Unit::Group : Unit::Record;
}

double centringIn(const Settings& settings) {
    return stepsTogether(settings) ? settings.real(kCentring) : 0;
}

Message nameInPlural(Unit unit) {
    return std::array{Message::tr("records"), Message::tr("groups"), Message::tr("clients")}.at(
        static_cast<std::size_t>(unit));
}

Message notCoveredWith(Unit unit) {
    return Message::tr("the held-out records, whose metrics are exact; the split and any "
                       "partition, after which the guarantee starts; the class list, the sizes of "
                       "sets and clients (which can reveal class counts) and any DICOM window, "
                       "which count as public; %1; settings or starting weights chosen by looking "
                       "at this data; other runs on it; and timing and floating-point effects.")
        .arg(std::array{
            Message::tr("a person with several records"),
            Message::tr("a person whose records are in several groups"),
            Message::tr("which clients take part; a person with records at several clients")}
                 .at(static_cast<std::size_t>(unit)));
}

} // namespace

SettingSpecs DpOptions::settings() {
    return usedOnlyWith(
        "differential_privacy.enabled",
        {
            {.key = "differential_privacy.enabled",
             .kind = Kind::Flag,
             .label = Message::tr("Differential privacy"),
             .help = Message::tr("Train with clipping and Gaussian noise: DP-SGD or, with "
                                 "federation, the chosen strategy."),
             .fallback = false,
             .aliases = {"privacy.differential_privacy"}},
            {.key = kEpsilon,
             .kind = Kind::Real,
             .label = Message::tr("ε"),
             .help = Message::tr("A ceiling for the whole run. It needs a delta. With no epsilon, "
                                 "rho or noise_multiplier, it is 1."),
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

void DpOptions::complete(Settings& settings, std::vector<Problem>& problems) {
    if (!settings.flag("differential_privacy.enabled"))
        return;
    if (settings.has(kEpsilon) && settings.has(kRho))
        problems.push_back({Message::tr("A budget is either epsilon or rho. Remove one."), kRho});
    else if (isPure(settings, problems))
        problems.push_back({pureBudgetRefusal(), kEpsilon});
    if (!settings.has(kEpsilon) && !settings.has(kDelta))
        settings.set(kDelta, DpOptions().delta);
    if (!settings.has(kEpsilon) && !settings.has(kRho) && !settings.has(kNoise))
        settings.set(kEpsilon, 1.0);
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

DpSgdPlan DpOptions::plan(std::size_t units, std::int64_t epochs, const Allowance& budget) const {
    return planSteps(units, stepsForEpochs(epochs, units, lotFor(units)), budget);
}

DpSgdPlan DpOptions::planSteps(std::size_t units, std::int64_t steps,
                               const Allowance& budget) const {
    AlgorithmPlan summary;
    const std::int64_t lot = lotFor(units);
    if (lot < lotSize && lotSize != kWholeSet)
        summary.notes.push_back(
            Message::tr("There are only %1 training %2, so every step uses them all.")
                .arg(lot)
                .arg(nameInPlural(unit)));
    summary.steps = steps;
    const double rate = static_cast<double>(lot) / static_cast<double>(units);
    const auto chargesAt = [&](double noise) {
        Charges charges{{{rate, noise}, summary.steps}};
        if (centringShare > 0)
            charges.insert(charges.begin(),
                           {centringBeside({rate, noise}, summary.steps, centringShare), 1});
        return charges;
    };
    const double noise = chooseNoise(*this, budget, chargesAt, summary);

    const auto* approximate = budget ? std::get_if<ApproximateBudget>(&*budget) : nullptr;
    Ceiling ceiling{.planned = chargesAt(noise),
                    .accountant = accountant,
                    .delta = approximate != nullptr ? approximate->delta() : delta};
    const Spend spend = account(ceiling.planned, ceiling.delta, accountant);
    ceiling.epsilon = spend.epsilon;
    // The noise is at least the calibrated one, so the budget's ε is a bound too. It also stands
    // in where δ alone covers the noise, since "ε ≤ 0" would mislead.
    if (approximate != nullptr && (spend.epsilon == 0 || spend.epsilon > approximate->epsilon()))
        ceiling.epsilon = approximate->epsilon();
    if (budget && std::holds_alternative<ZcdpBudget>(*budget))
        ceiling.rho = rhoOf(ceiling.planned);
    if (const auto warning = weakDeltaWarning(ceiling.delta, units))
        summary.notes.push_back(*warning);

    const auto centring =
        centringShare > 0 ? std::optional(ceiling.planned.front().mechanism) : std::nullopt;
    summary.ceiling = ceiling;
    summary.passes = rate * static_cast<double>(steps) + (centring ? 1 : 0);
    summary.noisePerValue = noise / static_cast<double>(lot);
    summary.privacy = {
        .guarantee = secure,
        .simulation = !secure,
        .unit = std::array{"record", "group", "client"}.at(static_cast<std::size_t>(unit)),
        .accountant = nameOf(spend.accountant),
        .epsilon = ceiling.epsilon,
        .delta = ceiling.delta,
        .rho = ceiling.rho,
        .noiseMultiplier = noise,
        .sampleRate = rate,
        .steps = summary.steps,
        .centringNoiseMultiplier =
            centring ? std::optional(centring->noiseMultiplier) : std::nullopt,
        .trusted = Message::tr("whoever runs the training or can read the run's private folder."),
        .notCovered = notCoveredWith(unit)};
    Clipping withMargin = clipping; // each fp32 addition to a long sum rounds a little more
    withMargin.margin = std::min(0.5, clipping.margin + static_cast<double>(lot) * 0x1p-24);
    return {{rate, noise}, withMargin, lot, ceiling, summary, centring};
}

TrainingOptions DpOptions::applyTo(TrainingOptions options) const {
    options.model.isolatesRecords = true;
    options.model.centresFeatures = centringShare > 0;
    return options;
}

void DpOptions::requireUnitOf(const ImageRecords& records) const {
    if (records.unit() != unit)
        throw std::logic_error("the records are not divided by the unit that the plan states");
}

std::optional<Message> DpOptions::weakDeltaWarning(double statedDelta, std::size_t units) const {
    if (statedDelta * static_cast<double>(units) < 0.1)
        return std::nullopt;
    return Message::tr("δ = %1 is not well below 1 / %2, one over the number of %3, so the "
                       "guarantee is weak.")
        .arg(statedDelta)
        .arg(units)
        .arg(nameInPlural(unit));
}

std::int64_t stepsForEpochs(std::int64_t epochs, std::size_t units, std::int64_t lotSize) {
    return (epochs * static_cast<std::int64_t>(units) + lotSize - 1) / lotSize;
}

} // namespace pb
