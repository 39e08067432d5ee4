#include "monitor/options.h"

#include "base/text.h"

#include <QFile>

namespace pb {

Grid Grid::of(std::string_view country) {
    const std::string wanted = lowerCase(country);
    if (wanted == "world")
        return {.gramsPerKwh = 475, .name = "World"}; // IEA 2019
    QFile table(":/grid_intensity.tsv");
    if (!table.open(QIODevice::ReadOnly))
        throw std::logic_error("the table of grid intensities is not linked in");
    while (!table.atEnd()) {
        const QList<QByteArray> cells = table.readLine().trimmed().split('\t');
        if (cells.front().startsWith('#'))
            continue;
        Grid grid{cells.at(3).toDouble(), cells.at(1).toStdString(), cells.at(0).toStdString()};
        if (lowerCase(grid.code) == wanted || lowerCase(grid.name) == wanted)
            return grid;
    }
    throw InputError(Message::tr("'%1' is not a known country. Use its English name or its "
                                 "three-letter code, such as DEU, GBR or USA, or give "
                                 "monitoring.grid_intensity.")
                         .arg(country),
                     "monitoring.country");
}

SettingSpecs MonitorOptions::settings() {
    return usedOnlyWith(
        "monitoring.track_energy",
        {
            {.key = "monitoring.track_energy",
             .kind = Kind::Flag,
             .label = Message::tr("Track energy"),
             .help = Message::tr("Read RAPL and NVML counters where they exist, and estimate "
                                 "otherwise."),
             .fallback = true,
             .aliases = {"monitoring.resource_tracking"}},
            {.key = "monitoring.energy_tracker",
             .kind = Kind::Choice,
             .label = Message::tr("Energy files"),
             .help = Message::tr("With codecarbon, the same figures also go to an emissions.csv in "
                                 "CodeCarbon's columns."),
             .fallback = "builtin",
             .choices = {"builtin", "codecarbon"}},
            {.key = "monitoring.country",
             .kind = Kind::Text,
             .label = Message::tr("Country"),
             .help = Message::tr("Whose electricity to assume for CO₂: a country's English name, "
                                 "its three-letter code, or world."),
             .fallback = "world",
             .usedWhen =
                 [](const Settings& settings) {
                     return !settings.has("monitoring.grid_intensity");
                 }},
            {.key = "monitoring.grid_intensity",
             .kind = Kind::Real,
             .label = Message::tr("Grid (g CO₂/kWh)"),
             .help = Message::tr("Your own figure for the electricity, instead of a country's."),
             .range = {0, 5000}},
            {.key = "monitoring.watts_per_core",
             .kind = Kind::Real,
             .label = Message::tr("Watts per core"),
             .help = Message::tr("The power of one busy CPU thread, for the estimate that is made "
                                 "where RAPL cannot be read."),
             .fallback = MonitorOptions().wattsPerCore,
             .range = {.lower = 0, .upper = 1000, .excludesLower = true}},
        });
}

MonitorOptions MonitorOptions::from(const Settings& settings) {
    if (!settings.flag("monitoring.track_energy"))
        return {.trackEnergy = false};
    return {.writeEmissionsCsv = settings.text("monitoring.energy_tracker") == "codecarbon",
            .wattsPerCore = settings.real("monitoring.watts_per_core"),
            .grid = settings.has("monitoring.grid_intensity")
                        ? Grid{settings.real("monitoring.grid_intensity")}
                        : Grid::of(settings.text("monitoring.country"))};
}

} // namespace pb
