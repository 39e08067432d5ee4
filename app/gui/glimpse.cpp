#include "app/gui/glimpse.h"

#include "engine/plan.h"
#include "io/stated_columns.h"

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

DataGlimpse glimpseOfImages(const Plan& plan) {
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

QString describe(const StatedColumn& column) {
    if (!column.isNumeric())
        return column.categories.join(", ");
    return translated(Message::tr("%1 to %2").arg(column.lower).arg(column.upper));
}

/// The columns as the user stated them. Figures from the rows would invite bounds that leak them.
DataGlimpse glimpseOfRows(const Plan& plan) {
    DataGlimpse glimpse;
    const auto count = [&](const QString& name, std::size_t number) {
        if (number > 0)
            glimpse.facts.emplace_back(name, QString::number(number));
    };
    count(DataPreview::tr("Training rows"), plan.metadata.nominalUnits);
    count(DataPreview::tr("Validation rows"), plan.rows->validationCount);
    count(DataPreview::tr("Test rows"), plan.rows->testCount);
    if (!plan.experiment.settings.has("dataset.data_path")) {
        count(DataPreview::tr("Generated features"), plan.metadata.dimension);
        return glimpse;
    }
    const StatedColumns columns = StatedColumns::from(plan.experiment.settings);
    glimpse.facts.emplace_back(DataPreview::tr("%1 (target)").arg(columns.target.name),
                               describe(columns.target));
    for (const StatedColumn& feature : columns.features)
        glimpse.facts.emplace_back(feature.name, describe(feature));
    return glimpse;
}

} // namespace

DataGlimpse glimpseOf(const Plan& plan) {
    return plan.rows ? glimpseOfRows(plan) : glimpseOfImages(plan);
}

} // namespace pb
