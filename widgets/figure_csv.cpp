#include "widgets/figure_csv.h"

#include "base/csv.h"
#include "base/text.h"

#include <algorithm>

namespace pb {
namespace {

using Cells = std::vector<std::string>;

std::string lineOf(const Cells& cells) {
    return join(cells, ",") + "\n";
}

std::string textOrNumber(const std::string& text) {
    return text.empty() || parseNumber(text) ? text : csvText(text);
}

std::string heatmapCsv(const Figure& figure) {
    std::string csv =
        lineOf({csvText(figure.y.label.text()), csvText(figure.x.label.text()), "count"});
    for (std::size_t row = 0; row < figure.heatmap.size(); ++row)
        for (std::size_t column = 0; column < figure.heatmap[row].size(); ++column)
            csv += lineOf({csvText(figure.y.ticks.at(row).second),
                           csvText(figure.x.ticks.at(column).second),
                           std::to_string(figure.heatmap[row][column])});
    return csv;
}

/// The name of the legend's entry in that colour.
std::string groupOf(const Figure& figure, int colour) {
    const auto found = std::ranges::find_if(figure.series, [&](const Series& series) {
        return colour != kNeutral && series.colour == colour && !series.name.empty();
    });
    return found != figure.series.end() ? found->name.text() : "";
}

std::string markersCsv(const Figure& figure) {
    const bool hasY = figure.rows.empty();
    Cells header = {"name", "series", csvText(figure.x.label.text()), "x_half_width"};
    if (hasY)
        header.insert(header.end(), {csvText(figure.y.label.text()), "y_half_width"});
    std::ranges::transform(figure.factNames, std::back_inserter(header), csvText);
    std::string csv = lineOf(header);
    for (const Marker& marker : figure.markers) {
        Cells cells = {csvText(marker.name), csvText(groupOf(figure, marker.colour))};
        const auto add = [&](const Coordinate& place) {
            cells.insert(cells.end(), {place.isInBand ? "" : formatExactly(place.value),
                                       place.reach ? formatExactly(*place.reach) : ""});
        };
        add(marker.x);
        if (hasY)
            add(marker.y);
        std::ranges::transform(marker.facts, std::back_inserter(cells), textOrNumber);
        csv += lineOf(cells);
    }
    return csv;
}

std::string seriesCsv(const Figure& figure) {
    std::string csv = lineOf({"series", csvText(figure.x.label.text()),
                              csvText(figure.y.label.text()), "band_low", "band_high", "private"});
    for (const Series& series : figure.series) {
        const std::string name =
            csvText(series.name.empty() ? groupOf(figure, series.colour) : series.name.text());
        const bool isBand = series.stroke == Stroke::Shaded;
        for (std::size_t i = 0; !series.isGuide && i < series.x.size(); ++i) {
            const std::string y = formatExactly(series.y.at(i));
            csv += lineOf({name, formatExactly(series.x[i]), isBand ? "" : y, isBand ? y : "",
                           isBand ? formatExactly(series.yAbove.at(i)) : "",
                           series.isPrivate ? "true" : "false"});
        }
    }
    return csv;
}

} // namespace

std::string csvOf(const Figure& figure) {
    if (!figure.heatmap.empty())
        return heatmapCsv(figure);
    return figure.markers.empty() ? seriesCsv(figure) : markersCsv(figure);
}

} // namespace pb
