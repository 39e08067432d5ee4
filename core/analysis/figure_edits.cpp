#include "analysis/figure_edits.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pb {
namespace {

void edit(Axis& axis, const AxisEdits& edits) {
    if (edits.label)
        axis.label = Message::verbatim(*edits.label);
    if (!edits.problemWith(axis).empty())
        return;
    if (edits.lower)
        axis.lower = edits.lower;
    if (edits.upper)
        axis.upper = edits.upper;
}

/// For each old index, the new one.
std::vector<std::size_t> placesOf(const std::vector<std::string>& names,
                                  const std::vector<std::string>& order) {
    std::vector<std::size_t> sorted(names.size());
    std::ranges::iota(sorted, 0);
    std::ranges::stable_sort(
        sorted, {}, [&](std::size_t index) { return std::ranges::find(order, names[index]); });
    std::vector<std::size_t> places(names.size());
    for (std::size_t place = 0; place < sorted.size(); ++place)
        places[sorted[place]] = place;
    return places;
}

void reorderRows(Figure& figure, const std::vector<std::string>& order) {
    const std::vector<PlotRow> rows = figure.rows;
    std::vector<std::string> names(rows.size());
    std::ranges::transform(rows, names.begin(), &PlotRow::name);
    const std::vector<std::size_t> places = placesOf(names, order);
    for (std::size_t row = 0; row < rows.size(); ++row)
        figure.rows[places[row]] = rows[row];
    for (Marker& marker : figure.markers) {
        const double row = std::round(-marker.y.value);
        marker.y.value +=
            row - static_cast<double>(places.at(static_cast<std::size_t>(std::abs(row))));
    }
}

void reorderClasses(Figure& figure, const std::vector<std::string>& order) {
    const Heatmap counts = figure.heatmap;
    std::vector<std::string> names(counts.size());
    std::ranges::transform(figure.x.ticks, names.begin(),
                           [](const auto& tick) { return tick.second; });
    const std::vector<std::size_t> places = placesOf(names, order);
    for (std::size_t row = 0; row < counts.size(); ++row) {
        figure.x.ticks[places[row]].second = figure.y.ticks[places[row]].second = names[row];
        for (std::size_t column = 0; column < counts.size(); ++column)
            figure.heatmap[places[row]][places[column]] = counts[row][column];
    }
}

void rename(Figure& figure, const std::map<std::string, std::string>& names) {
    const auto replace = [&](std::string& name) {
        if (const auto found = names.find(name); found != names.end())
            name = found->second;
    };
    for (Series& series : figure.series)
        if (const auto found = names.find(series.name.text()); found != names.end())
            series.name = Message::verbatim(found->second);
    for (Marker& marker : figure.markers)
        replace(marker.name);
    for (PlotRow& row : figure.rows)
        replace(row.name);
    for (Axis* axis : {&figure.x, &figure.y})
        for (auto& tick : axis->ticks)
            replace(tick.second);
}

} // namespace

Message AxisEdits::problemWith(const Axis& axis) const {
    if (axis.isLog && (lower.value_or(1) <= 0 || upper.value_or(1) <= 0))
        return Message::tr("The limits of a log axis must be above 0.");
    const double from = lower.value_or(axis.lower.value_or(-HUGE_VAL));
    const double to = upper.value_or(axis.upper.value_or(HUGE_VAL));
    return from < to ? Message()
                     : Message::tr("An axis cannot run from %1 to %2.").arg(from).arg(to);
}

void FigureEdits::choose(ScatterChoice choice, const ScatterChoice& usual) {
    const ScatterChoice before = scatter.value_or(usual);
    if (choice.x != before.x) {
        x = {};
        choice.logX.reset();
        choice.preferredX.reset();
    }
    if (choice.y != before.y) {
        y = {};
        choice.logY.reset();
        choice.preferredY.reset();
    }
    scatter = choice != usual ? std::optional(std::move(choice)) : std::nullopt;
}

void FigureEdits::applyTo(Figure& figure) const {
    if (title)
        figure.title = Message::verbatim(*title);
    edit(figure.x, x);
    edit(figure.y, y);
    figure.legend = legend;
    if (!showsNotes)
        figure.notes.clear();
    for (Marker& marker : figure.markers)
        marker.isLabelled = marker.isLabelled && showsLabels;
    for (const Series& series : figure.series)
        if (const auto found = colours.find(series.name.text());
            found != colours.end() && series.colour != kNeutral)
            figure.ownColours[series.colour] = found->second;
    std::ranges::stable_sort(figure.series, {}, [&](const Series& series) {
        return std::ranges::find(order, series.name.text());
    });
    if (!figure.rows.empty())
        reorderRows(figure, order);
    if (!figure.heatmap.empty())
        reorderClasses(figure, order);
    rename(figure, names);
    for (Figure& twin : figure.publicTwin)
        applyTo(twin);
}

std::vector<FigureEntry> entriesOf(const Figure& figure) {
    std::vector<FigureEntry> entries;
    const auto add = [&](const std::string& name, int colour = kNeutral) {
        if (!name.empty() && std::ranges::count(entries, name, &FigureEntry::name) == 0)
            entries.push_back({name, colour != kNeutral ? std::optional(colour) : std::nullopt});
    };
    for (const Series& series : figure.series)
        add(series.name.text(), series.colour);
    for (const PlotRow& row : figure.rows)
        add(row.name);
    for (const Marker& marker : figure.markers)
        if (marker.isLabelled)
            add(marker.name);
    for (const auto& tick : figure.x.ticks)
        add(tick.second);
    return entries;
}

} // namespace pb
