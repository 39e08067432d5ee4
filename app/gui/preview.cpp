#include "app/gui/preview.h"

#include "analysis/run_figures.h"
#include "base/text.h"
#include "config/schema.h"
#include "engine/plan.h"
#include "federated/strategy.h"
#include "training/dp_options.h"

namespace pb {
namespace {

QImage thumbnail(const DataSource& data, std::size_t record) {
    constexpr int size = 80;
    const Pixels pixels = data.read(record, size);
    const bool isGrey = std::ssize(pixels) == size * size;
    return QImage(pixels.data(), size, size,
                  isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
        .copy();
}

DataGlimpse glimpseOf(const Plan& plan) {
    constexpr int sampledClasses = 24;
    const Catalogue& catalogue = plan.data.catalogue;
    DataGlimpse glimpse;
    for (const std::string& name : catalogue.classes)
        glimpse.classes.push_back({QString::fromStdString(name)});
    glimpse.clients.assign(plan.metadata.clientSizes.size(),
                           std::vector<std::size_t>(catalogue.classes.size()));
    for (std::size_t index = 0; index < catalogue.records.size(); ++index) {
        const Record& record = catalogue.records[index];
        DataGlimpse::Class& one = glimpse.classes[record.label];
        if (++one.count <= 3 && record.label < sampledClasses)
            one.samples << thumbnail(plan.data, index);
        if (record.role == Role::Training && !glimpse.clients.empty())
            ++glimpse.clients[record.client][record.label];
    }
    return glimpse;
}

/// Equal settings do not count: opening a file again must show the data as it is now.
bool differOnlyInBudget(const Settings& before, const Settings& after) {
    const auto leavesTheData = [](const std::string& key) {
        // These decide whether the listing counts records or groups.
        const bool setsUnit =
            key.ends_with(".enabled") || key.ends_with(".unit") || key.ends_with(".strategy");
        return key == "training.epochs" || key == "federated.num_rounds" ||
               (key.starts_with("differential_privacy.") && !setsUnit);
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

Message weakDeltaOf(const Plan& plan, double delta) {
    DpOptions options = DpOptions::from(plan.experiment.settings);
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
                    .data = glimpse};
    preview.notes.insert(preview.notes.end(), plan.data.notes.begin(), plan.data.notes.end());
    if (!plan.summary.ceiling)
        return preview;
    preview.noise = noiseOf(plan);
    preview.weakDelta = weakDeltaOf(plan, plan.summary.ceiling->delta);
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
    if (m_listed && m_listed->summary.ceiling && differOnlyInBudget(before, m_settings))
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
