#include "app/gui/preview.h"

#include "analysis/run_figures.h"
#include "engine/plan.h"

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

} // namespace

Preview Preview::of(const Experiment& experiment) try {
    Task task = Task::quiet();
    const Plan plan = Plan::of(experiment, task);
    std::vector<Message> notes = plan.notes();
    notes.insert(notes.end(), plan.data.notes.begin(), plan.data.notes.end());
    return {.outline = plan.outline(),
            .statement = plan.summary.privacy.text(),
            .notes = notes,
            .spending = plannedSpendingFigure(plan.summary.privacy),
            .data = glimpseOf(plan)};
} catch (const DownloadNeeded& missing) {
    Figure blank = plannedSpendingFigure({});
    blank.placeholder = Message::tr("The plan needs the data.");
    return {.outline = missing.message(), .spending = blank};
}

} // namespace pb
