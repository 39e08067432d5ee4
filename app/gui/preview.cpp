#include "app/gui/preview.h"

#include "analysis/run_figures.h"
#include "base/text.h"
#include "config/schema.h"
#include "engine/plan.h"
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
        return key == "training.epochs" || (key.starts_with("differential_privacy.") &&
                                            !key.ends_with(".enabled") && !key.ends_with(".unit"));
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

Preview previewOf(const Plan& plan, const DataGlimpse& glimpse) {
    const PrivacyStatement& privacy = plan.summary.privacy;
    Preview preview{.outline = plan.outline(),
                    .statement = privacy.text(),
                    .units = plan.metadata.nominalUnits,
                    .notes = plan.notes(),
                    .spending = plannedSpendingFigure(plan.summary),
                    .profile = privacyProfileFigure(plan.summary),
                    .data = glimpse};
    preview.notes.insert(preview.notes.end(), plan.data.notes.begin(), plan.data.notes.end());
    if (!plan.summary.ceiling)
        return preview;
    preview.noise = Message::tr("Noise multiplier %1, for %2 steps at rate %3")
                        .arg(formatNumber(privacy.noiseMultiplier.value_or(0), 4))
                        .arg(plan.summary.steps)
                        .arg(formatNumber(privacy.sampleRate.value_or(0), 3));
    preview.weakDelta = DpOptions::from(plan.experiment.settings)
                            .weakDeltaWarning(plan.summary.ceiling->delta, preview.units)
                            .value_or(Message());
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
