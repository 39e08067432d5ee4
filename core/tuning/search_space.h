#pragma once

#include "base/settings.h"
#include "privacy/random.h"

namespace pb {

/// One tuned setting: a list of values, or else a range.
struct Dimension {
    std::string key;
    std::vector<Value> values = {};
    double lower = 0;
    double upper = 0;
    Scale scale = Scale::Linear;
    bool isInteger = false;

    [[nodiscard]] bool isList() const { return !values.empty(); }
    /// A list as it is, and a range as `points` even steps on its scale, with exact ends.
    [[nodiscard]] Dimension asList(std::int64_t points) const;
    /// The coordinate that lies `share` of the way along, for a share in [0, 1]. A uniform share
    /// gives each listed value the same chance, and each whole number the room that rounds to it.
    [[nodiscard]] double coordinateAt(double share) const;
    /// The inverse. For a list or a whole number, it is the middle of the shares that give it.
    [[nodiscard]] double shareOf(double coordinate) const;
    [[nodiscard]] Value valueAt(double coordinate) const;
};

/// A coordinate for each dimension: an index into its list, or a number in its range.
using Point = std::vector<double>;
/// Values by the keys of their settings.
using Candidate = std::vector<std::pair<std::string, Value>>;

struct SearchSpace {
    static constexpr std::size_t kMostCombinations = 10'000;

    std::vector<Dimension> dimensions;

    [[nodiscard]] bool hasRange() const;
    /// The size of `combinations()`, which can be beyond any integer.
    [[nodiscard]] double combinationCount() const;
    /// Every combination of the lists' values and the ranges' ends. The last key changes fastest.
    [[nodiscard]] std::vector<Point> combinations() const;
    /// Each coordinate independently and evenly.
    [[nodiscard]] Point draw(RandomStream& random) const;
    [[nodiscard]] Candidate candidateAt(const Point& point) const;
};

/// A candidate that was run. A lower score is better, and none ranks last.
struct Trial {
    Point point;
    std::optional<double> score = {};
};

/// The lowest score's index, the earliest on ties. None if no trial has a score.
std::optional<std::size_t> bestOf(const std::vector<Trial>& trials);

} // namespace pb
