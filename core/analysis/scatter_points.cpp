#include "analysis/scatter_points.h"

#include "analysis/cell_captions.h"
#include "analysis/leakage.h"
#include "analysis/pairing.h"
#include "analysis/published.h"
#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

using Reading = std::optional<Estimate>;

Reading single(std::optional<double> value) {
    return value ? Reading({.mean = *value, .count = 1}) : std::nullopt;
}

/// With that of any tuning that chose its settings. None unless all of it is accounted.
std::optional<double> wholeEpsilonOf(const PrivacyStatement& privacy) {
    if (const auto total = privacy.withPriorTuning())
        return total->first;
    return privacy.guarantee && !privacy.priorTuning ? privacy.epsilon : std::nullopt;
}

/// In the measure's form and unit. Against a baseline it has no interval.
Reading express(const Measure& measure, Reading own, std::optional<double> baseline) {
    if (!own || !std::isfinite(own->mean))
        return std::nullopt;
    if (measure.form == Measure::Itself) {
        own->mean *= measure.scale;
        if (own->halfWidth)
            *own->halfWidth *= measure.scale;
        return own;
    }
    if (!baseline || (measure.form == Measure::Overhead && *baseline <= 0))
        return std::nullopt;
    return single(measure.form == Measure::Loss ? (*baseline - own->mean) * measure.scale
                                                : own->mean / *baseline);
}

Reading read(const Comparison& comparison, const ScatterPoint& point, const MarkerSource& source,
             const Measure& measure) {
    if (measure.role == Measure::Privacy)
        return single(wholeEpsilonOf(point.run->privacy));
    const std::string& key = measure.resultKey;
    const Reading own = point.runs == 1 ? single(point.run->result(key))
                                        : comparison.cells[source.cell].estimate(key);
    if (measure.form == Measure::Itself)
        return express(measure, own, {});
    const auto baseline = comparison.baselineOf(source.cell);
    if (!baseline)
        return std::nullopt;
    if (measure.form == Measure::Overhead && !source.run) // as the tables have it
        return single(comparison.overhead(source.cell, *baseline, key));
    if (!source.run) { // over the same seeds, as the tests have it
        const auto values =
            pairedValues({&comparison.cells[source.cell], &comparison.cells[*baseline]}, key);
        const Reading paired = Estimate::of(values[1]);
        return paired ? express(measure, Estimate::of(values[0]), paired->mean) : std::nullopt;
    }
    const Reading reference = comparison.cells[*baseline].estimate(key);
    return reference ? express(measure, own, reference->mean) : std::nullopt;
}

/// The paper's ε is not one that our accountants would state, so it has none here.
Reading read(const PublishedResult& result, const Measure& measure) {
    const auto baseline = std::ranges::find_if(publishedResults(), [&](const auto& other) {
        return other.technique == "Plain" && other.model == result.model &&
               other.dataSet == result.dataSet;
    });
    return express(measure, single(result.result(measure.resultKey)),
                   baseline != publishedResults().end() ? baseline->result(measure.resultKey)
                                                        : std::nullopt);
}

/// False if the point has no place.
bool measure(ScatterPoint& point, const Channels& channels, const auto& reader) {
    point.x = reader(channels.x);
    point.y = reader(channels.y);
    point.colour = channels.colour != nullptr ? reader(*channels.colour) : std::nullopt;
    point.size = channels.size != nullptr ? reader(*channels.size) : std::nullopt;
    return (point.x || channels.x.role == Measure::Privacy) &&
           (point.y || channels.y.role == Measure::Privacy);
}

std::string groupOf(const RunSummary& run, const std::string& grouping) {
    if (grouping == ScatterChoice::kByDataSet)
        return run.dataSet;
    if (grouping != ScatterChoice::kByVariant && grouping != ScatterChoice::kByCurve)
        return run.technique;
    if (!run.place)
        return run.tuner.empty() ? run.technique : run.technique + ", " + run.tuner;
    if (grouping == ScatterChoice::kByVariant)
        return run.place->variant;
    StudyPlace curve = *run.place;
    std::erase_if(curve.point, [](const auto& axis) {
        return axis.first == "budget" || axis.first.ends_with(".epsilon") ||
               axis.first.ends_with(".rho");
    });
    return curve.label();
}

ScatterPoint pointOf(const Cell& cell, const MarkerSource& source, const std::string& grouping) {
    const RunSummary& run = source.run ? cell.runs[*source.run] : cell.representative();
    return {.name = captionOf(cell),
            .group = groupOf(run, grouping),
            .run = &run,
            .source = source,
            .runs = source.run ? 1 : cell.runs.size(),
            .endedEarly = source.run ? run.endedEarly()
                                     : std::ranges::any_of(cell.runs, &RunSummary::endedEarly)};
}

void addPublished(std::vector<ScatterPoint>& points, const ScatterChoice& choice) {
    const Channels channels = Channels::of(choice);
    const bool takesAll = choice.published == ScatterChoice::kAllPublished;
    for (const PublishedResult& result : publishedResults()) {
        ScatterPoint point{takesAll ? result.label + ", " + result.dataSet : result.label,
                           choice.colour == ScatterChoice::kByTechnique ? result.technique : ""};
        if ((takesAll || result.dataSet == choice.published) &&
            measure(point, channels, [&](const Measure& one) { return read(result, one); }))
            points.push_back(std::move(point));
    }
}

} // namespace

Channels Channels::of(const ScatterChoice& choice) {
    const auto axis = [](const std::string& key) -> const Measure& {
        if (const Measure* measure = findMeasure(key))
            return *measure;
        throw InputError(Message::tr("'%1' is not a metric that an axis can show.").arg(key));
    };
    return {axis(choice.x), axis(choice.y), findMeasure(choice.colour), findMeasure(choice.size)};
}

bool Channels::any(const std::function<bool(const Measure&)>& test) const {
    return test(x) || test(y) || (colour != nullptr && test(*colour)) ||
           (size != nullptr && test(*size));
}

bool Channels::showMembership() const {
    return any([](const Measure& one) { return isMembership(one.key); });
}

std::string ScatterPoint::unit() const {
    return run != nullptr && wholeEpsilonOf(run->privacy) ? run->privacy.unit : "";
}

ScatterPoints scatterPoints(const Comparison& comparison, const ScatterChoice& choice) {
    const Channels channels = Channels::of(choice);
    const bool showsMembership = channels.showMembership();
    ScatterPoints found;
    for (const std::size_t index : cellsInOrder(comparison)) {
        const Cell& cell = comparison.cells[index];
        const EnergyBasis energy = cell.energyBasis();
        for (std::size_t run = 0; run < (choice.showsEachRun ? cell.runs.size() : 1); ++run) {
            const MarkerSource source{index,
                                      choice.showsEachRun ? std::optional(run) : std::nullopt};
            ScatterPoint point = pointOf(cell, source, choice.colour);
            point.energy = energy;
            if (showsMembership &&
                std::ranges::any_of(cell.runs, &RunSummary::withholdsMembership)) {
                point.isPrivate = cell.estimate(kMembershipFigures[0]).has_value();
                if (point.isPrivate)
                    point.name = Message::tr("%1 (private)").arg(point.name).text();
                else
                    ++found.withheld;
            }
            if (measure(point, channels,
                        [&](const Measure& one) { return read(comparison, point, source, one); }))
                found.points.push_back(std::move(point));
            else
                ++found.leftOut;
        }
    }
    addPublished(found.points, choice);
    return found;
}

} // namespace pb
