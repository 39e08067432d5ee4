#include "analysis/scatter_guides.h"
#include "analysis/leakage.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pb {
namespace {

struct Candidate {
    double x;
    double y;
    ScatterPoint* point;
};

double signOf(const Measure& measure) {
    return measure.isBetterHigh ? -1 : 1;
}

/// From the best x to the best y.
Series frontOf(std::vector<Candidate> candidates, const Channels& channels) {
    const auto badness = [&](const Candidate& one) {
        return std::pair(signOf(channels.x) * one.x, signOf(channels.y) * one.y);
    };
    std::ranges::sort(candidates, {}, badness);
    Series steps{.name = {}, .colour = kNeutral, .stroke = Stroke::Dashed, .isGuide = true};
    const Candidate* last = nullptr;
    for (const Candidate& one : candidates) {
        if (last != nullptr && badness(one).second >= badness(*last).second &&
            badness(one) != badness(*last))
            continue;
        one.point->isOnFront = true;
        if (last != nullptr) {
            steps.x.insert(steps.x.end(), {last->x, one.x, one.x});
            steps.y.insert(steps.y.end(), {last->y, last->y, one.y});
        }
        last = &one;
    }
    if (channels.x.isBetterHigh) { // a series runs from left to right
        std::ranges::reverse(steps.x);
        std::ranges::reverse(steps.y);
    }
    return steps;
}

/// Utility within 5 points, or a twentieth, of the best; cost within twice the lowest.
std::optional<double> defaultEdge(const Measure& measure, const std::vector<ScatterPoint>& points,
                                  std::optional<Estimate> ScatterPoint::* axis) {
    if (measure.form != Measure::Itself)
        return measure.form == Measure::Loss ? 5 : 2;
    std::optional<double> best;
    for (const ScatterPoint& point : points)
        if (const auto& value = point.*axis;
            value && point.run != nullptr && (!best || signOf(measure) * (value->mean - *best) < 0))
            best = value->mean;
    if (!best)
        return std::nullopt;
    if (measure.role == Measure::Cost)
        return 2 * *best;
    return measure.isBetterHigh ? *best - 0.05 * measure.scale : 1.05 * *best;
}

Message describeEdge(const Measure& measure, double edge) {
    return (measure.isBetterHigh ? Message::tr("%1 ≥ %2") : Message::tr("%1 ≤ %2"))
        .arg(measure.name)
        .arg(measure.format(edge));
}

} // namespace

void addParetoFronts(Figure& figure, std::vector<ScatterPoint>& points, const Channels& channels) {
    const bool showsEpsilon =
        channels.x.role == Measure::Privacy || channels.y.role == Measure::Privacy;
    std::map<std::tuple<std::string, std::string, double>, std::vector<Candidate>> leagues;
    for (ScatterPoint& point : points)
        if (point.run != nullptr && point.x && point.y)
            leagues[{point.run->dataSet, showsEpsilon ? point.unit() : "",
                     showsEpsilon ? point.run->privacy.delta.value_or(0) : 0}]
                .push_back({point.x->mean, point.y->mean, &point});
    Message name = Message::tr("Pareto front");
    for (auto& league : leagues) {
        Series steps = frontOf(std::move(league.second), channels);
        if (steps.x.empty())
            continue;
        steps.name = std::exchange(name, {});
        figure.series.push_back(std::move(steps));
    }
}

void addPreferredRegion(Figure& figure, const std::vector<ScatterPoint>& points,
                        const ScatterChoice& choice) {
    const Channels channels = Channels::of(choice);
    auto x = choice.preferredX;
    auto y = choice.preferredY;
    if (std::set{channels.x.role, channels.y.role} == std::set{Measure::Utility, Measure::Cost}) {
        x = x ? x : defaultEdge(channels.x, points, &ScatterPoint::x);
        y = y ? y : defaultEdge(channels.y, points, &ScatterPoint::y);
    }
    if (!x || !y)
        return;
    Region& region = figure.region.emplace();
    (channels.x.isBetterHigh ? region.left : region.right) = x;
    (channels.y.isBetterHigh ? region.bottom : region.top) = y;
    figure.notes.push_back(Message::tr("Preferred region: %1 and %2.")
                               .arg(describeEdge(channels.x, *x))
                               .arg(describeEdge(channels.y, *y)));
}

void addLeakageGuides(Figure& figure, const ScatterPoints& found, const Channels& channels) {
    if (!channels.any([](const Measure& one) { return one.role == Measure::Leakage; }))
        return;
    if (found.withheld > 0)
        figure.notes.push_back(
            Message::tr("Points whose membership figures are withheld, because ε does not cover "
                        "them: %1.")
                .arg(found.withheld));
    if (channels.any([](const Measure& one) { return one.key == kLowerBound; }))
        figure.notes.push_back(Message::tr("Each run's floor holds with 95% confidence."));
    figure.notes.push_back(leakageCaution());
    if (channels.x.key != kEpsilon || channels.y.key != kLowerBound)
        return;
    double least = HUGE_VAL;
    for (const ScatterPoint& point : found.points)
        if (point.x)
            least = std::min(least, point.x->mean);
    if (std::isinf(least))
        return;
    figure.y.upper = std::max(figure.y.upper.value_or(0), 1.1 * least);
    if (!figure.y.isLog)
        figure.y.lower = -0.06 * *figure.y.upper;
    Series& ceiling = figure.series.emplace_back(Series{.name = Message::tr("proven ceiling"),
                                                        .colour = kNeutral,
                                                        .stroke = Stroke::Dashed,
                                                        .isGuide = true});
    constexpr int steps = 64; // it bends on a log scale
    const double from = std::max(figure.x.lower.value_or(0), least / 1000);
    for (int step = 0; step <= steps; ++step)
        ceiling.x.push_back(from *
                            std::pow(figure.x.upper.value_or(least) / from, 1.0 * step / steps));
    ceiling.y = ceiling.x;
}

void addCurves(Figure& figure, const std::vector<ScatterPoint>& points,
               const std::map<std::string, int>& colours) {
    std::map<std::pair<std::string, std::string>, std::vector<std::pair<double, double>>> curves;
    for (const ScatterPoint& point : points) {
        if (!point.source || point.source->run || !colours.contains(point.group))
            continue;
        if (const std::optional<StudyPlace>& place = point.run->place; place && point.x && point.y)
            curves[{point.group, place->study}].emplace_back(point.x->mean, point.y->mean);
    }
    for (auto& [key, places] : curves) {
        if (places.size() < 2)
            continue;
        std::ranges::sort(places);
        const int colour = colours.at(key.first);
        Series& line = figure.series.emplace_back(
            Series{.name = {}, .colour = colour, .dashes = colour, .isGuide = true});
        for (const auto& [x, y] : places) {
            line.x.push_back(x);
            line.y.push_back(y);
        }
    }
}

} // namespace pb
