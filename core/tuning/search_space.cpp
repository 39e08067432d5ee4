#include "tuning/search_space.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

double between(double from, double to, Scale scale, double share) {
    return scale == Scale::Log ? from * std::pow(to / from, share) : std::lerp(from, to, share);
}

double shareBetween(double from, double to, Scale scale, double value) {
    return scale == Scale::Log ? std::log(value / from) / std::log(to / from)
                               : (value - from) / (to - from);
}

} // namespace

Dimension Dimension::asList(std::int64_t points) const {
    if (isList())
        return *this;
    Dimension list{.key = key, .scale = scale};
    for (std::int64_t index = 0; index < points; ++index) {
        const double share =
            static_cast<double>(index) / std::max(1.0, static_cast<double>(points - 1));
        const Value value = valueAt(share == 1 ? upper : between(lower, upper, scale, share));
        if (list.values.empty() || list.values.back() != value)
            list.values.push_back(value);
    }
    return list;
}

double Dimension::coordinateAt(double share) const {
    const auto count = static_cast<double>(values.size());
    if (isList())
        return std::min(std::floor(share * count), count - 1);
    return std::clamp(isInteger ? std::round(between(lower - 0.5, upper + 0.5, scale, share))
                                : between(lower, upper, scale, share),
                      lower, upper);
}

double Dimension::shareOf(double coordinate) const {
    if (isList())
        return (coordinate + 0.5) / static_cast<double>(values.size());
    if (!isInteger)
        return lower < upper ? shareBetween(lower, upper, scale, coordinate) : 0.5;
    const auto at = [&](double edge) {
        return shareBetween(lower - 0.5, upper + 0.5, scale, edge);
    };
    return (at(coordinate - 0.5) + at(coordinate + 0.5)) / 2;
}

Value Dimension::valueAt(double coordinate) const {
    if (isList())
        return values.at(static_cast<std::size_t>(coordinate));
    return isInteger ? Value(std::int64_t{std::llround(coordinate)}) : Value(coordinate);
}

bool SearchSpace::hasRange() const {
    return !std::ranges::all_of(dimensions, &Dimension::isList);
}

double SearchSpace::combinationCount() const {
    double count = 1;
    for (const Dimension& dimension : dimensions)
        count *= dimension.isList() ? static_cast<double>(dimension.values.size()) : 2;
    return count;
}

std::vector<Point> SearchSpace::combinations() const {
    std::vector<Point> points(1);
    for (const Dimension& dimension : dimensions) {
        std::vector<double> coordinates;
        coordinates.reserve(dimension.values.size());
        for (std::size_t index = 0; index < dimension.values.size(); ++index)
            coordinates.push_back(static_cast<double>(index));
        if (!dimension.isList())
            coordinates = {dimension.lower, dimension.upper};
        std::vector<Point> longer;
        for (const Point& start : points)
            for (const double coordinate : coordinates)
                longer.emplace_back(start).push_back(coordinate);
        points = std::move(longer);
    }
    return points;
}

Point SearchSpace::draw(RandomStream& random) const {
    Point point;
    for (const Dimension& dimension : dimensions)
        point.push_back(dimension.coordinateAt(random.uniform()));
    return point;
}

Candidate SearchSpace::candidateAt(const Point& point) const {
    Candidate candidate;
    for (std::size_t index = 0; index < dimensions.size(); ++index)
        candidate.emplace_back(dimensions[index].key, dimensions[index].valueAt(point.at(index)));
    return candidate;
}

std::optional<std::size_t> bestOf(const std::vector<Trial>& trials) {
    const auto best = std::ranges::min_element(trials, {}, [](const Trial& trial) {
        return std::pair(!trial.score, trial.score.value_or(0));
    });
    if (best == trials.end() || !best->score)
        return std::nullopt;
    return best - trials.begin();
}

} // namespace pb
