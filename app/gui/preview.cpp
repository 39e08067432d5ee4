#include "app/gui/preview.h"

#include "analysis/run_figures.h"
#include "app/gui/glimpse.h"
#include "base/text.h"
#include "config/schema.h"
#include "engine/plan.h"
#include "federated/strategy.h"
#include "training/dp_options.h"

namespace pb {
namespace {

/// Equal settings do not count: opening a file again must show the data as it is now.
bool differOnlyInSpending(const Settings& before, const Settings& after) {
    const auto leavesTheData = [](const std::string& key) {
        // These decide whether the listing counts records or groups.
        const bool setsUnit =
            key.ends_with(".enabled") || key.ends_with(".unit") || key.ends_with(".strategy");
        return key == "training.epochs" || key == "federated.num_rounds" ||
               key.starts_with("tuner.") || (key.starts_with("differential_privacy.") && !setsUnit);
    };
    bool differ = false;
    for (const SettingSpec& spec : schema()) {
        if (before.value(spec.key) == after.value(spec.key))
            continue;
        if (!leavesTheData(spec.key))
            return false;
        differ = true;
    }
    return differ;
}

bool clientsSampleAlone(const Plan& plan) {
    const auto strategy = Strategy::from(plan.experiment.settings);
    return strategy && strategy->kind == Strategy::LocalDpSgd;
}

/// It counts releases, as the statement does, and not the clients' local steps.
Message noiseOf(const Plan& plan) {
    const PrivacyStatement& privacy = plan.summary.privacy;
    const Message line =
        privacy.unit == "client"
            ? Message::tr("Noise multiplier %1, for %2 rounds of whole updates")
        : clientsSampleAlone(plan)
            ? Message::tr(
                  "Noise multiplier %1, for %2 steps at rate %3, at the client with the largest ε")
            : Message::tr("Noise multiplier %1, for %2 steps at rate %3");
    return line.arg(formatNumber(privacy.noiseMultiplier.value_or(0), 4))
        .arg(privacy.steps.value_or(0))
        .arg(formatNumber(privacy.sampleRate.value_or(0), 3));
}

/// Why a private plan has no curve of ε: it is not spent step by step.
Message spendingWithoutSteps(const Plan& plan) {
    if (plan.tuner)
        return TunerOptions::paysForSelection(plan.tuner->options().method)
                   ? Message::tr("This budget pays for the trials, the choice and the winner's "
                                 "fit. The Tuner panel shows what each trial gets.")
                   : Message::tr(
                         "Each trial gets this whole budget, so it does not bound the run.");
    if (const auto multiplier = plan.summary.privacy.noiseMultiplier)
        return Message::tr("One fit spends the whole budget, with the noise multiplier %1.")
            .arg(formatNumber(*multiplier, 4));
    return Message::tr("One fit spends the whole budget.");
}

Message weakDeltaOf(const Plan& plan, double delta) {
    DpOptions options = plan.rows ? DpOptions() : DpOptions::from(plan.experiment.settings);
    std::size_t units = plan.metadata.nominalUnits;
    if (plan.summary.privacy.unit == "client") {
        options.unit = Unit::Client;
        units = plan.metadata.clientSizes.size();
    }
    return options.weakDeltaWarning(delta, units).value_or(Message());
}

Preview previewOf(const Plan& plan, const DataGlimpse& glimpse) {
    const Settings& settings = plan.experiment.settings;
    const auto rounds = isFederated(plan.technique)
                            ? std::optional(settings.integer("federated.num_rounds"))
                            : std::nullopt;
    Preview preview{.outline = plan.description(),
                    .diagnosis = Diagnosis::of(plan),
                    .statement = plan.summary.privacy.text(),
                    .largestLot = clientsSampleAlone(plan)
                                      ? std::ranges::max(plan.metadata.clientSizes)
                                      : plan.metadata.nominalUnits,
                    .notes = plan.notes(),
                    .spending = plannedSpendingFigure(plan.summary, rounds),
                    .profile = privacyProfileFigure(plan.summary),
                    .data = glimpse,
                    .tuning = plan.tuning};
    preview.notes.insert(preview.notes.end(), plan.data.notes.begin(), plan.data.notes.end());
    if (!settings.flag("differential_privacy.enabled"))
        return preview;
    preview.noise = plan.summary.ceiling ? noiseOf(plan) : spendingWithoutSteps(plan);
    preview.spending.placeholder = {};
    if (const double delta = plan.summary.privacy.delta.value_or(0); delta > 0)
        preview.weakDelta = weakDeltaOf(plan, delta);
    return preview;
}

} // namespace

Preview Preview::blank(const Message& reason) {
    Preview preview{.spending = plannedSpendingFigure({}), .profile = privacyProfileFigure({})};
    preview.spending.placeholder = reason;
    return preview;
}

Preview Previewer::of(const Experiment& experiment) try {
    const Settings before = std::exchange(m_settings, experiment.settings);
    if (m_listed && differOnlyInSpending(before, m_settings))
        return previewOf(m_listed->replanned(experiment), m_glimpse);
    m_listed.reset();
    Task task = Task::quiet();
    const auto plan = std::make_shared<const Plan>(Plan::of(experiment, task));
    m_glimpse = glimpseOf(*plan);
    m_listed = plan;
    return previewOf(*plan, m_glimpse);
} catch (const DownloadNeeded& missing) {
    Preview preview = Preview::blank(Message::tr("The plan needs the data."));
    preview.outline = missing.message();
    return preview;
}

} // namespace pb
