#include "analysis/tradeoff.h"

#include "analysis/leakage.h"
#include "analysis/published.h"
#include "analysis/scatter_guides.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace pb {
namespace {

double wholeDeltaOf(const PrivacyStatement& privacy) {
    const auto total = privacy.withPriorTuning();
    return total ? total->second : privacy.delta.value_or(0);
}

using Values = std::optional<Estimate> ScatterPoint::*;
constexpr std::size_t kMostLabels = 48;

bool anyCell(const Comparison& comparison, const auto& test) {
    return std::ranges::any_of(comparison.cells,
                               [&](const Cell& cell) { return test(cell.runs.front()); });
}

std::vector<double> meansOf(const std::vector<ScatterPoint>& points, Values values) {
    std::vector<double> means;
    for (const ScatterPoint& point : points)
        if (const auto& value = point.*values)
            means.push_back(value->mean);
    return means;
}

bool suitsLogScale(const Measure& measure, const std::vector<double>& means) {
    if (measure.role == Measure::Privacy)
        return true;
    if (means.empty() || measure.isBetterHigh || measure.form == Measure::Loss ||
        measure.role == Measure::Leakage)
        return false;
    const auto [lowest, highest] = std::ranges::minmax(means);
    return lowest > 0 && highest > 30 * lowest;
}

/// Builds one scatter, step by step.
class Scatter {
public:
    Scatter(const Comparison& comparison, const ScatterChoice& choice)
        : m_choice(choice), m_channels(Channels::of(choice)),
          m_found(scatterPoints(comparison, choice)) {}

    Figure build() && {
        m_figure.x.isLog = chooseScale(m_channels.x, &ScatterPoint::x, m_choice.logX);
        m_figure.y.isLog = chooseScale(m_channels.y, &ScatterPoint::y, m_choice.logY);
        if (m_points.empty()) {
            if (m_found.leftOut > 0)
                m_figure.placeholder =
                    Message::tr("No run has both of these metrics. Choose others.");
            if (m_found.withheld > 0)
                m_figure.placeholder =
                    Message::tr("Withheld, because ε does not cover membership figures.");
            return std::move(m_figure);
        }
        for (const ScatterPoint& point : m_points)
            m_energy = m_energy | point.energy;
        m_figure.x = axisOf(m_channels.x, &ScatterPoint::x, m_figure.x.isLog);
        m_figure.y = axisOf(m_channels.y, &ScatterPoint::y, m_figure.y.isLog);
        addNotes();
        addLeakageGuides(m_figure, m_found, m_channels);
        addGroups();
        if (m_choice.colour == ScatterChoice::kByCurve)
            addCurves(m_figure, m_points, m_colours);
        if (m_choice.showsFront)
            addParetoFronts(m_figure, m_points, m_channels);
        if (m_choice.showsRegion)
            addPreferredRegion(m_figure, m_points, m_choice);
        addMarkers();
        markPrivatePoints();
        addSizes();
        addShades();
        addKeys();
        return std::move(m_figure);
    }

private:
    /// Whether it is a log scale, and if so leaves out what has no logarithm.
    bool chooseScale(const Measure& measure, Values values, std::optional<bool> wanted) {
        if (!wanted.value_or(suitsLogScale(measure, meansOf(m_points, values))))
            return false;
        m_found.leftOut += std::erase_if(m_points, [&](const ScatterPoint& point) {
            const auto& value = point.*values;
            return value && value->mean <= 0;
        });
        return true;
    }

    [[nodiscard]] Message labelOf(const Measure& measure) const {
        if (measure.role == Measure::Privacy)
            return Message::tr("ε (lower is more private)");
        return measure.comesFromEnergy() && m_energy != EnergyBasis::Untracked
                   ? Message::tr("%1, %2").arg(measure.label()).arg(describe(m_energy))
                   : measure.label();
    }

    [[nodiscard]] Axis axisOf(const Measure& measure, Values values, bool isLog) const {
        std::vector<double> ends = meansOf(m_points, values);
        const std::size_t onScale = ends.size();
        // A few seeds give intervals that pass what the measure can be.
        const double highest = measure.isBetterHigh ? measure.scale : HUGE_VAL;
        for (const ScatterPoint& point : m_points) {
            const auto& value = point.*values;
            if (!value || !value->halfWidth || !m_choice.showsIntervals)
                continue;
            const double lowest = isLog ? value->mean / 3 : std::min(value->mean, 0.0);
            ends.insert(ends.end(), {std::max(value->mean - *value->halfWidth, lowest),
                                     std::min(value->mean + *value->halfWidth, highest)});
        }
        Axis axis = isLog
                        ? paddedLogAxis(labelOf(measure), ends)
                        : paddedAxis(labelOf(measure), ends.empty() ? std::vector{0.0, 1.0} : ends);
        if (onScale < m_points.size())
            axis.bandShare = onScale > 0 ? 0.38 : 0.8;
        axis.hasOwnTicks = onScale == 0; // none, since no run is on the scale
        return axis;
    }

    void addNotes() {
        std::map<std::string, const RunSummary*> dataSets;
        for (const ScatterPoint& point : m_points)
            if (point.run != nullptr)
                dataSets.emplace(point.run->dataSet, point.run);
        std::vector<Message> labels;
        labels.reserve(dataSets.size());
        for (const auto& entry : dataSets)
            labels.push_back(entry.second->dataSetLabel());
        std::vector<Message>& notes = m_figure.notes;
        if (!labels.empty())
            notes.push_back(Message::tr("Held-out data of %1.").arg(Message::join(labels, ", ")));
        if (std::ranges::any_of(m_points, [](const auto& point) { return point.runs > 1; }))
            notes.push_back(m_choice.showsIntervals
                                ? Message::tr("Means over seeds; any bars are 95% intervals.")
                                : Message::tr("Means over seeds."));
        if (m_found.leftOut > 0)
            notes.push_back(
                Message::tr("Points left out, with no value on an axis: %1.").arg(m_found.leftOut));
        if (m_points.back().run != nullptr)
            return;
        notes.push_back(publishedCredit());
        if (!m_points.back().x || !m_points.back().y)
            notes.push_back(
                Message::tr("They stand in the band, since we did not account their ε."));
    }

    /// A technique keeps its colour from figure to figure.
    void addGroups() {
        const bool byCurve = m_choice.colour == ScatterChoice::kByCurve;
        if (m_choice.colour == ScatterChoice::kByTechnique || m_channels.colour != nullptr)
            for (const char* name : {"Plain", "FL", "DP", "FL+SMPC", "FL+DP", "FL+DP+SMPC"})
                m_colours.emplace(name, static_cast<int>(m_colours.size()));
        std::map<int, std::string> shown;
        for (const ScatterPoint& point : m_points)
            if (!point.group.empty() && (!byCurve || (point.x && point.y)))
                shown.emplace(m_colours.try_emplace(point.group, static_cast<int>(m_colours.size()))
                                  .first->second,
                              point.group);
        for (const auto& [colour, name] : shown)
            m_figure.series.push_back({.name = Message::verbatim(name),
                                       .colour = m_channels.colour != nullptr ? kNeutral : colour,
                                       .stroke = Stroke::LegendOnly,
                                       .glyph = {nthShape(colour)}});
    }

    [[nodiscard]] Glyph glyphOf(const ScatterPoint& point, int colour) const {
        const std::string unit = point.unit();
        return {.shape = point.run == nullptr ? Shape::Star : nthShape(std::max(colour, 0)),
                .fill = unit == "client"  ? Fill::Hollow
                        : unit == "group" ? Fill::Half
                                          : Fill::Solid,
                .isCrossed = point.endedEarly,
                .isRinged = m_energy == EnergyBasis::Mixed &&
                            point.energy >= EnergyBasis::Estimated &&
                            m_channels.any(&Measure::comesFromEnergy)};
    }

    /// Takes the next place in the band for a point with no value.
    [[nodiscard]] Coordinate coordinateOf(const std::optional<Estimate>& value, double& bandPlace,
                                          double spacing) const {
        if (value)
            return {value->mean, m_choice.showsIntervals ? value->halfWidth : std::nullopt};
        return {.value = bandPlace += spacing, .isInBand = true};
    }

    void addMarkers() {
        const auto inBand =
            std::ranges::count_if(m_points, [](const auto& point) { return !point.x || !point.y; });
        constexpr double margin = 0.03; // keeps a crowd off the band's edges
        const double spacing = (1 - 2 * margin) / static_cast<double>(inBand + 1);
        const auto ours =
            static_cast<std::size_t>(std::ranges::count_if(m_points, &ScatterPoint::run));
        double bandPlace = margin;
        std::size_t labels = 0;
        m_figure.factNames = {"runs", "privacy_unit", "energy", "pareto_front", "published"};

        m_figure.markers.reserve(m_points.size());
        for (const ScatterPoint& point : m_points) {
            const auto group = m_colours.find(point.group);
            const int colour = group != m_colours.end() ? group->second : kNeutral;
            const bool legendNamesIt =
                m_choice.colour == ScatterChoice::kByCurve && colour != kNeutral;
            const bool isLabelled = !legendNamesIt && !m_choice.showsEachRun &&
                                    (ours <= kMostLabels || point.isOnFront) &&
                                    labels++ < kMostLabels;
            m_figure.markers.push_back(
                {.x = coordinateOf(point.x, bandPlace, spacing),
                 .y = coordinateOf(point.y, bandPlace, point.x ? spacing : 0),
                 .area = ours > 200 ? 0.05 : Marker().area,
                 .colour = m_channels.colour != nullptr ? kNeutral : colour,
                 .glyph = glyphOf(point, colour),
                 .name = point.name,
                 .isLabelled = isLabelled,
                 .remark =
                     m_points.size() <= 4 && point.run != nullptr ? remarkOn(point) : Message(),
                 .source = point.source,
                 .facts = {std::to_string(point.runs), point.unit(),
                           point.run != nullptr ? describe(point.energy).text() : "",
                           point.isOnFront ? "true" : "false",
                           point.run == nullptr ? "true" : "false"}});
        }
    }

    void markPrivatePoints() {
        if (!m_channels.showMembership())
            return;
        m_figure.factNames.emplace_back("not_covered_by_epsilon");
        for (auto [marker, point] : std::views::zip(m_figure.markers, m_points))
            marker.facts.emplace_back(point.isPrivate ? "true" : "false");
    }

    [[nodiscard]] Message remarkOn(const ScatterPoint& point) const {
        std::vector<Message> parts;
        if (point.y)
            parts.push_back(m_channels.y.format(point.y->mean));
        if (point.size)
            parts.push_back(m_channels.size->format(point.size->mean));
        else if (m_channels.size != nullptr && point.run->withholdsCost)
            parts.push_back(Message::tr("cost withheld"));
        return Message::join(parts, ", ");
    }

    /// Adds the values to the exported data, and returns those that exist.
    std::vector<double> addFacts(const Measure& measure, Values values) {
        m_figure.factNames.push_back(measure.label().text());
        for (std::size_t i = 0; i < m_points.size(); ++i) {
            const auto& value = m_points[i].*values;
            m_figure.markers[i].facts.push_back(value ? formatExactly(value->mean) : "");
        }
        return meansOf(m_points, values);
    }

    void addSizes() {
        if (m_channels.size == nullptr)
            return;
        const std::vector<double> sizes = addFacts(*m_channels.size, &ScatterPoint::size);
        const double largest = sizes.empty() ? 0 : std::ranges::max(sizes);
        if (sizes.size() < m_points.size())
            m_figure.notes.push_back(
                Message::tr("Where %1 is missing or withheld, a marker's size means nothing.")
                    .arg(m_channels.size->name));
        if (largest <= 0)
            return;
        const double room = m_points.size() > 200 ? 0.25 : 1;
        for (std::size_t i = 0; i < m_points.size(); ++i)
            m_figure.markers[i].area =
                room * std::max(0.0, m_points[i].size.value_or(Estimate()).mean) / largest;
        m_figure.notes.push_back(Message::tr("Area: %1; the largest is %2.")
                                     .arg(labelOf(*m_channels.size))
                                     .arg(m_channels.size->format(largest)));
    }

    void addShades() {
        if (m_channels.colour == nullptr)
            return;
        const Measure& measure = *m_channels.colour;
        const std::vector<double> means = addFacts(measure, &ScatterPoint::colour);
        if (means.size() < m_points.size())
            m_figure.notes.push_back(Message::tr("Grey points have no %1.").arg(measure.name));
        if (means.empty())
            return;
        const auto [lowest, highest] = std::ranges::minmax(means);
        const bool isLog = lowest > 0 && suitsLogScale(measure, means);
        const auto along = [isLog](double value) { return isLog ? std::log(value) : value; };
        const double span = along(highest) - along(lowest);
        for (std::size_t i = 0; i < m_points.size(); ++i)
            if (const auto& value = m_points[i].colour)
                m_figure.markers[i].shade =
                    span > 0 ? (along(value->mean) - along(lowest)) / span : 0.5;
        m_figure.colourScale = {isLog ? Message::tr("%1, log scale").arg(labelOf(measure))
                                      : labelOf(measure),
                                measure.format(lowest), measure.format(highest)};
    }

    /// Explains in the legend each way in which some marker differs.
    void addKeys() {
        const auto addKey = [&](const Message& name, const Glyph& glyph, const auto& applies) {
            if (std::ranges::any_of(m_figure.markers, applies, &Marker::glyph))
                m_figure.series.push_back({.name = name,
                                           .colour = kNeutral,
                                           .stroke = Stroke::LegendOnly,
                                           .glyph = glyph});
        };
        addKey(Message::tr("ε protects a client"), {.fill = Fill::Hollow},
               [](const Glyph& glyph) { return glyph.fill == Fill::Hollow; });
        addKey(Message::tr("ε protects a group"), {.fill = Fill::Half},
               [](const Glyph& glyph) { return glyph.fill == Fill::Half; });
        addKey(Message::tr("energy estimated"), {.isRinged = true}, &Glyph::isRinged);
        addKey(Message::tr("ended early"), {.isCrossed = true}, &Glyph::isCrossed);
        addKey(Message::tr("published"), {Shape::Star},
               [](const Glyph& glyph) { return glyph.shape == Shape::Star; });
        std::set<std::string> units;
        for (const ScatterPoint& point : m_points)
            units.insert(point.unit());
        units.erase("");
        if (units.size() > 1)
            m_figure.notes.push_back(Message::tr("Where not marked, an ε protects a record. "
                                                 "Different units' ε cannot be compared."));
        std::set<std::string> deltas;
        for (const ScatterPoint& point : m_points)
            if (point.run != nullptr && !point.unit().empty())
                deltas.insert(formatRoundedUp(wholeDeltaOf(point.run->privacy)));
        if (!deltas.empty() &&
            (m_channels.x.role == Measure::Privacy || m_channels.y.role == Measure::Privacy))
            m_figure.notes.push_back(Message::tr("ε is for each run, at δ = %1.")
                                         .arg(join({deltas.begin(), deltas.end()}, " or ")));
    }

    const ScatterChoice& m_choice;
    Channels m_channels;
    ScatterPoints m_found;
    std::vector<ScatterPoint>& m_points = m_found.points;
    EnergyBasis m_energy = EnergyBasis::Untracked;
    std::map<std::string, int> m_colours;
    Figure m_figure{.id = "tradeoff",
                    .title = Message::tr("Privacy, utility and cost"),
                    .placeholder =
                        Message::tr("Completed runs appear here. Run an experiment or the demo.")};
};

} // namespace

ScatterChoice tradeoffChoice(const Comparison& comparison) {
    const bool isRegression =
        !comparison.cells.empty() &&
        !anyCell(comparison, [](const RunSummary& run) { return !run.isRegression; });
    const bool hasTechniques = anyCell(comparison, [&](const RunSummary& run) {
        return run.technique != comparison.cells.front().runs.front().technique;
    });
    const bool hasEnergy = anyCell(
        comparison, [](const RunSummary& run) { return run.result("energy_kwh").has_value(); });
    return {.x = kEpsilon,
            .y = isRegression ? "test_error" : "accuracy",
            .colour = hasTechniques && !isRegression ? ScatterChoice::kByTechnique
                                                     : ScatterChoice::kByVariant,
            .size = hasEnergy ? "energy_kwh" : "training_time"};
}

ScatterChoice costChoice(const Comparison& comparison) {
    ScatterChoice choice = tradeoffChoice(comparison);
    bool hasBaselines = choice.y == "accuracy" && !comparison.cells.empty();
    for (std::size_t cell = 0; hasBaselines && cell < comparison.cells.size(); ++cell)
        hasBaselines = comparison.baselineOf(cell).has_value();
    choice.x = hasBaselines ? "time_overhead" : "training_time";
    if (hasBaselines)
        choice.y = "accuracy_loss";
    choice.size.clear();
    return choice;
}

ScatterChoice epsilonChoice(const Comparison& comparison) {
    return {.x = kEpsilon,
            .y = tradeoffChoice(comparison).y,
            .colour = ScatterChoice::kByCurve,
            .showsFront = false};
}

Figure tradeoffFigure(const Comparison& comparison, const ScatterChoice& choice) {
    Figure figure = Scatter(comparison, choice).build();
    if (Channels::of(choice).showMembership() && holdsPrivateMembership(comparison))
        figure.publicTwin = {Scatter(withoutPrivateMembership(comparison), choice).build()};
    return figure;
}

} // namespace pb
