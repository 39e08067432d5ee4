// From DpOptions and a budget to a run's noise and statement.

#include "base/memo.h"
#include "base/text.h"
#include "data/image_set.h"
#include "privacy/calibration.h"
#include "training/dp_options.h"
#include "training/options.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

double chooseNoise(const DpOptions& options, const Allowance& budget,
                   const std::function<double(const Budget&)>& leastFor, AlgorithmPlan& plan) {
    const std::optional<double> floor = options.noiseFloor;
    if (!budget) {
        if (!floor)
            throw InputError(Message::tr("Give a budget or a noise_multiplier."),
                             "differential_privacy.epsilon");
        return *floor;
    }
    const double needed = leastFor(*budget);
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
    // A run plans again as it begins, and a tuner for every candidate.
    static Memo<std::tuple<Budget, double, std::int64_t, double, Accountant>, double> calibrated;
    static Memo<std::tuple<Charges, double, Accountant>, Spend> accounted;
    const auto leastFor = [&](const Budget& offered) {
        return calibrated.of({offered, rate, steps, centringShare, accountant},
                             [&] { return calibrateNoise(offered, chargesAt, accountant); });
    };
    const double noise = chooseNoise(*this, budget, leastFor, summary);

    const auto* approximate = budget ? std::get_if<ApproximateBudget>(&*budget) : nullptr;
    Ceiling ceiling{.planned = chargesAt(noise),
                    .accountant = accountant,
                    .delta = approximate != nullptr ? approximate->delta() : delta};
    const Spend spend = accounted.of({ceiling.planned, ceiling.delta, accountant}, [&] {
        return account(ceiling.planned, ceiling.delta, accountant);
    });
    ceiling.epsilon = spend.epsilon;
    // The noise is at least the calibrated one, so the budget's ε is a bound too. It also stands
    // in where δ alone covers the noise, since "ε ≤ 0" would mislead.
    if (approximate != nullptr && (spend.epsilon == 0 || spend.epsilon > approximate->epsilon()))
        ceiling.epsilon = approximate->epsilon();
    if (budget && std::holds_alternative<ZcdpBudget>(*budget))
        ceiling.rho = rhoOf(ceiling.planned);
    if (const auto* renyi = budget ? std::get_if<RenyiBudget>(&*budget) : nullptr)
        ceiling.renyi = *renyi;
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
