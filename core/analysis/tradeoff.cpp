#include "analysis/tradeoff.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace pb {
namespace {

/// Where a guaranteed run stands. An ε of 0 has no logarithm; drawing it higher is safe.
std::optional<double> logEpsilon(const RunSummary& run) {
    if (!run.privacy.guarantee || !run.privacy.epsilon)
        return std::nullopt;
    return std::log10(std::max(*run.privacy.epsilon, 1e-6));
}

struct Style {
    std::string_view technique;
    int colour;
    Shape shape;
};

Style styleOf(const RunSummary& run) {
    constexpr std::array<Style, 6> styles = {{{"Plain", 0, Shape::Circle},
                                              {"FL", 1, Shape::Circle},
                                              {"DP", 2, Shape::Circle},
                                              {"FL+SMPC", 3, Shape::Square},
                                              {"FL+DP", 4, Shape::Triangle},
                                              {"FL+DP+SMPC", 6, Shape::Diamond}}};
    const auto* found = std::ranges::find(styles, run.technique, &Style::technique);
    return found != styles.end() ? *found : Style{{}, 5, Shape::Circle};
}

bool protectsClients(const RunSummary& run) {
    return logEpsilon(run) && run.privacy.unit == "client";
}

/// Sets the axis up in log10(ε), with the band to its right.
Band layOutAxis(Axis& axis, const std::vector<RunSummary>& runs) {
    std::set<double> places;
    for (const RunSummary& run : runs)
        if (const auto place = logEpsilon(run))
            places.insert(*place);
    const double lower = (places.empty() ? 0 : *places.begin()) - 0.45;
    const double upper = (places.empty() ? 0 : *places.rbegin()) + 0.45;
    const double span = upper - lower;
    for (int decade = static_cast<int>(std::floor(lower)); decade <= upper; ++decade) {
        for (const double digit : {1.0, 2.0, 5.0}) {
            const double place = decade + std::log10(digit);
            if (place >= lower && place <= upper - span / 20 && (digit == 1 || span < 3))
                axis.ticks.emplace_back(place, formatNumber(std::pow(10, place), 3));
        }
    }
    axis.hasOwnTicks = true;
    axis.lower = lower;
    axis.upper = upper + 0.6 * span;
    return {upper, *axis.upper, Message::tr("no formal guarantee")};
}

Message detailsOf(const RunSummary& run) {
    std::vector<Message> lines = {Message::verbatim(run.id), run.dataSetLabel(),
                                  run.privacy.summary()};
    for (const auto* quantities : {&utilityQuantities(), &costQuantities()})
        for (const Quantity& quantity : *quantities)
            if (quantity.appliesTo(run))
                lines.push_back(Message::tr("%1: %2").arg(quantity.name).arg(quantity.of(run)));
    if (!run.caveat().empty())
        lines.push_back(run.caveat());
    return Message::join(lines, "\n");
}

std::vector<Message> notesFor(const std::vector<RunSummary>& runs, const Quantity& cost) {
    std::map<std::string, Message> dataSets;
    for (const RunSummary& run : runs)
        dataSets.emplace(run.dataSet, run.dataSetLabel());
    std::vector<Message> labels;
    labels.reserve(dataSets.size());
    for (const auto& entry : dataSets)
        labels.push_back(entry.second);
    std::vector<Message> notes = {
        Message::tr("Marker area is proportional to: %1. Held-out data of: %2.")
            .arg(cost.name)
            .arg(Message::join(labels, ", "))};
    if (std::ranges::any_of(runs, protectsClients))
        notes.push_back(Message::tr(
            "A hollow marker's ε protects a whole client, and is not comparable with a record's."));
    if (std::ranges::any_of(runs, &RunSummary::withholdsCost))
        notes.push_back(Message::tr("Where the cost is withheld, the area means nothing."));
    if (std::ranges::any_of(runs, &RunSummary::endedEarly))
        notes.push_back(Message::tr("A crossed run collapsed or timed out."));
    return notes;
}

} // namespace

Figure tradeoffFigure(const std::vector<RunSummary>& runs, const Quantity& utility,
                      const Quantity& cost) {
    Figure figure{.id = "tradeoff",
                  .title = Message::tr("Privacy, utility and cost"),
                  .x = {Message::tr("ε (lower is more private)")},
                  .y = {utility.name, 0, 1.08},
                  .placeholder =
                      Message::tr("Completed runs appear here. Run an experiment or the demo.")};
    std::vector<RunSummary> shown;
    std::ranges::copy_if(runs, std::back_inserter(shown), [&](const RunSummary& run) {
        return run.status == Status::Completed && run.result(utility.key);
    });
    if (shown.empty())
        return figure;
    std::ranges::stable_sort(shown, {}, [](const RunSummary& run) { return styleOf(run).colour; });

    const Band band = layOutAxis(figure.x, shown);
    figure.band = band;
    figure.notes = notesFor(shown, cost);
    const auto unguaranteed =
        std::ranges::count_if(shown, [](auto& run) { return !logEpsilon(run); });
    const double spacing = (band.to - band.from) / static_cast<double>(unguaranteed + 1);
    double largestCost = 0;
    for (const RunSummary& run : shown)
        largestCost = std::max(largestCost, run.result(cost.key).value_or(0));

    double bandPlace = band.from;
    for (const RunSummary& run : shown) {
        const auto place = logEpsilon(run);
        std::vector<Message> lines = {run.qualify(distinctName(run, runs)),
                                      Message::join({utility.of(run), cost.of(run)}, ", ")};
        if (place || run.privacy.simulation)
            lines.push_back(run.privacy.summary());
        const Style style = styleOf(run);
        const Marker& marker = figure.markers.emplace_back(
            Marker{.id = run.folder,
                   .x = place ? * place : bandPlace += spacing,
                   .y = run.result(utility.key).value_or(0),
                   .area = largestCost > 0 ? run.result(cost.key).value_or(0) / largestCost : 0,
                   .colour = style.colour,
                   .shape = style.shape,
                   .isHollow = protectsClients(run),
                   .isCrossed = run.endedEarly(),
                   .label = Message::join(lines, "\n"),
                   .details = detailsOf(run)});
        if (marker.y < 0.05) // MCC can be negative
            figure.y.lower = std::min(figure.y.lower.value_or(0), marker.y - 0.08);
        if (figure.series.empty() || figure.series.back().colour != marker.colour)
            figure.series.push_back({.name = Message::verbatim(run.technique),
                                     .colour = style.colour,
                                     .stroke = Stroke::LegendOnly,
                                     .shape = style.shape});
    }
    if (utility.scope == Quantity::Regression) // an error has no upper bound
        figure.y = {Message::tr("%1 (lower is better)").arg(utility.name), 0,
                    1.15 * std::max(1e-9, std::ranges::max(figure.markers, {}, &Marker::y).y)};
    return figure;
}

} // namespace pb
