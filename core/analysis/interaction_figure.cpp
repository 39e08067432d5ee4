#include "analysis/interaction_figure.h"

#include "analysis/cell_captions.h"
#include "base/text.h"

#include <algorithm>
#include <set>

namespace pb {
namespace {

Coordinate scaled(const Estimate& estimate, const Measure& measure) {
    return {estimate.mean * measure.scale,
            estimate.halfWidth ? std::optional(*estimate.halfWidth * measure.scale) : std::nullopt};
}

Message describeEffect(const Coordinate& effect, bool mixesUnits) {
    std::string text = (effect.value > 0 ? "+" : "") + formatNumber(effect.value, 3);
    if (effect.reach)
        text += " ± " + formatNumber(*effect.reach, 3);
    return Message::verbatim(mixesUnits ? text + " †" : text);
}

void addRow(Figure& figure, const Comparison& comparison, const Interaction& interaction,
            const Measure& measure) {
    const std::string name = captionOf(comparison.cells.at(interaction.hybrid));
    const Coordinate effect = scaled(interaction.effect, measure);
    const auto y = -static_cast<double>(figure.rows.size());
    figure.rows.push_back({name, describeEffect(effect, interaction.partsProtectAnotherUnit)});
    const std::vector<std::string> facts = {formatExactly(effect.value),
                                            effect.reach ? formatExactly(*effect.reach) : "",
                                            interaction.partsProtectAnotherUnit ? "true" : "false"};
    for (const bool isObserved : {false, true}) {
        const Series& key = figure.series.at(isObserved ? 1 : 0);
        figure.markers.push_back(
            {.x = scaled(isObserved ? interaction.observed : interaction.predicted, measure),
             .y = {y - (isObserved ? 0.29 : 0.03)},
             .area = 0.1,
             .colour = key.colour,
             .glyph = key.glyph,
             .name = name,
             .source = isObserved ? std::optional(MarkerSource{interaction.hybrid}) : std::nullopt,
             .facts = facts});
    }
}

} // namespace

std::optional<Message> earlyEndNote(const Comparison& comparison,
                                    const std::vector<Interaction>& interactions) {
    std::set<std::size_t> cells;
    for (const Interaction& one : interactions)
        cells.insert({one.hybrid, one.baseline, one.parts[0], one.parts[1]});
    std::ptrdiff_t ended = 0;
    for (const std::size_t cell : cells)
        ended += std::ranges::count_if(comparison.cells.at(cell).runs, &RunSummary::endedEarly);
    if (ended == 0)
        return std::nullopt;
    return Message::tr("Of these runs, %1 collapsed or timed out. Stopping early saves time and "
                       "energy, which shows as a negative effect.")
        .arg(ended);
}

Figure interactionFigure(const Comparison& comparison, const std::vector<Interaction>& interactions,
                         const Measure& measure) {
    Figure figure{
        .id = "interaction_" + measure.key,
        .title = Message::tr("Interaction: %1").arg(measure.name),
        .series = {{.name = Message::tr("sum of its parts"),
                    .colour = 3,
                    .stroke = Stroke::LegendOnly,
                    .glyph = {Shape::Square}},
                   {.name = Message::tr("observed"), .colour = 0, .stroke = Stroke::LegendOnly}},
        .notes = {Message::tr(
            "The sum is the baseline plus each part's own change. At the right is "
            "the effect: observed less that sum. Any bars and ± are 95% "
            "intervals over seeds.")},
        .factNames = {"effect", "effect_half_width", "parts_protect_another_unit"}};
    EnergyBasis energy = EnergyBasis::Untracked;
    bool mixesUnits = false;
    for (const std::size_t cell : cellsInOrder(comparison)) {
        for (const Interaction& one : interactions) {
            if (one.hybrid != cell || one.key != measure.key)
                continue;
            addRow(figure, comparison, one, measure);
            energy = energy | one.energyBasis;
            mixesUnits = mixesUnits || one.partsProtectAnotherUnit;
        }
    }
    if (const auto note = earlyEndNote(comparison, interactions))
        figure.notes.push_back(*note);
    if (mixesUnits)
        figure.notes.push_back(
            Message::tr("† The hybrid's ε protects another unit than its DP part's."));

    std::vector<double> ends;
    for (const Marker& marker : figure.markers)
        ends.insert(ends.end(), {marker.x.value - marker.x.reach.value_or(0),
                                 marker.x.value + marker.x.reach.value_or(0)});
    figure.x = paddedAxis(measure.comesFromEnergy()
                              ? Message::tr("%1, %2").arg(measure.label()).arg(describe(energy))
                              : measure.label(),
                          ends);
    figure.y = {.label = {},
                .lower = 0.5 - static_cast<double>(figure.rows.size()),
                .upper = 0.5,
                .hasOwnTicks = true};
    return figure;
}

} // namespace pb
