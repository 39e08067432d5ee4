// Bergstra et al. 2011, with the joint kernels that Watanabe 2023 recommends: fit one density to
// the best trials and one to the rest, draw from the first, and keep the draw with the best ratio.

#include "tuning/tpe.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace pb {
namespace {

constexpr std::size_t kStartupTrials = 5;
constexpr std::size_t kDraws = 24;
constexpr std::size_t kMostGoodTrials = 25;
constexpr double kGoodShare = 0.15;
/// A good trial's weight falls with this power of its place.
constexpr double kWeightDecay = 1.5;
/// The weight of the even density that is mixed into each estimate, in trials.
constexpr double kPriorWeight = 1;
/// A kernel's width, as a share of its axis, is this over the number of trials.
constexpr double kWidthTimesTrials = 2;
constexpr double kLeastWidth = 0.01;
/// How many of a draw's ordered coordinates ignore their kernel, on average. Narrow kernels alone
/// would keep a long search in the first valley that it found.
constexpr double kJumpsPerDraw = 0.3;
/// The chance that a categorical kernel forgets its category.
constexpr double kCategoryBlur = 0.6;
/// A space of at most this many points has each one tried before any is repeated.
constexpr double kSmallSpace = 1024;

std::size_t indexBelow(std::size_t count, RandomStream& random) {
    return random.next() % count;
}

std::optional<double> numberIn(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return *real;
    return std::nullopt;
}

/// A dimension laid out on [0, 1], with a list of numbers in order of size.
class Axis {
public:
    explicit Axis(const Dimension& dimension)
        : m_dimension(&dimension), m_indexAtPlace(dimension.values.size()),
          m_placeOfIndex(dimension.values.size()) {
        const auto numberAt = [&](std::size_t index) { return numberIn(dimension.values[index]); };
        std::ranges::iota(m_indexAtPlace, 0);
        m_isOrdered =
            valueCount() > 1 && std::ranges::all_of(m_indexAtPlace, [&](std::size_t index) {
                return numberAt(index).has_value();
            });
        if (m_isOrdered)
            std::ranges::stable_sort(m_indexAtPlace, {}, numberAt);
        for (std::size_t place = 0; place < m_indexAtPlace.size(); ++place)
            m_placeOfIndex[m_indexAtPlace[place]] = place;
    }

    /// Otherwise it is categorical, as is any axis with one value.
    [[nodiscard]] bool isOrdered() const { return m_isOrdered; }

    /// Infinite for a range of real numbers.
    [[nodiscard]] double valueCount() const {
        if (m_dimension->isList())
            return static_cast<double>(m_dimension->values.size());
        const double width = m_dimension->upper - m_dimension->lower;
        return m_dimension->isInteger || width == 0 ? width + 1
                                                    : std::numeric_limits<double>::infinity();
    }

    /// Requires `index < valueCount()`, and a finite count.
    [[nodiscard]] double nthCoordinate(std::size_t index) const {
        return (m_dimension->isList() ? 0 : m_dimension->lower) + static_cast<double>(index);
    }

    [[nodiscard]] double coordinateAt(double share) const {
        return lookUp(m_indexAtPlace, m_dimension->coordinateAt(share));
    }

    [[nodiscard]] double shareOf(double coordinate) const {
        const double share = m_dimension->shareOf(lookUp(m_placeOfIndex, coordinate));
        // A range whose width overflows gives NaN, around which no draw would ever be accepted.
        return std::isnan(share) ? 0.5 : std::clamp(share, 0.0, 1.0);
    }

    /// The distance from the value at `share` to its neighbour: zero among real numbers.
    [[nodiscard]] double stepAt(double share) const {
        if (m_dimension->isList() || !m_dimension->isInteger)
            return 1 / valueCount();
        const double coordinate = coordinateAt(share);
        const double neighbour = coordinate + (coordinate < m_dimension->upper ? 1 : -1);
        return std::abs(shareOf(neighbour) - share);
    }

private:
    static double lookUp(const std::vector<std::size_t>& table, double coordinate) {
        return table.empty() ? coordinate
                             : static_cast<double>(table.at(static_cast<std::size_t>(coordinate)));
    }

    const Dimension* m_dimension;
    std::vector<std::size_t> m_indexAtPlace;
    std::vector<std::size_t> m_placeOfIndex;
    bool m_isOrdered = false;
};

using Axes = std::vector<Axis>;
/// A point as a share of each axis.
using Shares = std::vector<double>;

Shares sharesOf(const Axes& axes, const Point& point) {
    Shares shares(axes.size());
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        shares[axis] = axes[axis].shareOf(point.at(axis));
    return shares;
}

/// Trials with weights that average one.
struct Group {
    std::vector<Shares> centres;
    std::vector<double> weights;
};

/// A mixture of the even density and a product kernel at each trial: Gaussian and cut off at the
/// ends on ordered axes, and a blurred spike on categorical ones.
class ParzenEstimator {
public:
    ParzenEstimator(const Axes& axes, Group group, std::vector<double> widths)
        : m_axes(&axes), m_group(std::move(group)), m_widths(std::move(widths)) {
        m_logPeaks.reserve(m_group.centres.size());
        for (std::size_t trial = 0; trial < m_group.centres.size(); ++trial) {
            double logPeak = std::log(m_group.weights[trial]);
            for (std::size_t axis = 0; axis < axes.size(); ++axis)
                if (axes[axis].isOrdered())
                    logPeak -= std::log(bellArea(m_group.centres[trial][axis], m_widths[axis]));
            m_logPeaks.push_back(logPeak);
        }
        for (const Axis& axis : axes) {
            const double match = kCategoryBlur + (1 - kCategoryBlur) * axis.valueCount();
            m_logMatches.push_back(axis.isOrdered() ? 0 : std::log(match));
        }
    }

    [[nodiscard]] Point draw(RandomStream& random) const {
        const Shares* centre = drawCentre(random);
        Point point(m_axes->size());
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            point[axis] = (*m_axes)[axis].coordinateAt(
                centre ? drawNear((*centre)[axis], axis, random) : random.uniform());
        return point;
    }

    /// Up to a constant. Logarithms, since a product over many narrow axes can overflow.
    [[nodiscard]] double logDensity(const Shares& at) const {
        double largest = std::log(kPriorWeight);
        double sum = 1;
        for (std::size_t trial = 0; trial < m_logPeaks.size(); ++trial) {
            const double term = logKernel(trial, at);
            if (term > largest) {
                sum = sum * std::exp(largest - term) + 1;
                largest = term;
            } else if (term > largest - kNegligibleLog) {
                sum += std::exp(term - largest);
            }
        }
        return largest + std::log(sum);
    }

private:
    static constexpr double kNegligibleLog = 20;

    /// The area on [0, 1] under a bell of height one.
    static double bellArea(double centre, double width) {
        const double scale = width * std::numbers::sqrt2;
        return scale / (2 * std::numbers::inv_sqrtpi) *
               (std::erf(centre / scale) + std::erf((1 - centre) / scale));
    }

    [[nodiscard]] double logKernel(std::size_t trial, const Shares& at) const {
        double sum = m_logPeaks[trial];
        for (std::size_t axis = 0; axis < at.size(); ++axis) {
            const double distance = (at[axis] - m_group.centres[trial][axis]) / m_widths[axis];
            if ((*m_axes)[axis].isOrdered())
                sum -= distance * distance / 2;
            else
                sum += distance == 0 ? m_logMatches[axis] : std::log(kCategoryBlur);
        }
        return sum;
    }

    /// Null stands for the even density.
    const Shares* drawCentre(RandomStream& random) const {
        double left = random.uniform(0, static_cast<double>(m_group.weights.size()) + kPriorWeight);
        for (std::size_t trial = 0; trial < m_group.weights.size(); ++trial) {
            left -= m_group.weights[trial];
            if (left < 0)
                return &m_group.centres[trial];
        }
        return nullptr;
    }

    double drawNear(double centre, std::size_t axis, RandomStream& random) const {
        if (!(*m_axes)[axis].isOrdered())
            return random.uniform() < kCategoryBlur ? random.uniform() : centre;
        if (random.uniform() < kJumpsPerDraw / static_cast<double>(m_axes->size()))
            return random.uniform();
        while (true) {
            const double share = centre + m_widths[axis] * random.normal();
            if (share >= 0 && share <= 1)
                return share;
        }
    }

    const Axes* m_axes;
    Group m_group;
    std::vector<double> m_widths;
    std::vector<double> m_logPeaks;   ///< By trial: its weight over the area of its bells.
    std::vector<double> m_logMatches; ///< By axis: a spike's height at its own category.
};

/// The good trials, best first, and the rest. No trial that ties with the worst is good, so that a
/// plateau of failures attracts nothing.
std::pair<Group, Group> splitByScore(const Axes& axes, const std::vector<Trial>& history,
                                     RandomStream& random) {
    struct Ranked {
        double score;
        std::uint64_t tieBreak; ///< Random, so that each of some equal trials has its turn.
        const Point* point;
    };
    std::vector<Ranked> ranked;
    ranked.reserve(history.size());
    double worst = -std::numeric_limits<double>::infinity();
    for (const auto& [point, score] : history) {
        const bool hasScore = score && !std::isnan(*score);
        ranked.push_back(
            {hasScore ? *score : std::numeric_limits<double>::infinity(), random.next(), &point});
        worst = std::max(worst, ranked.back().score);
    }
    const auto wanted = std::min<std::size_t>(
        kMostGoodTrials, std::lround(std::ceil(kGoodShare * static_cast<double>(ranked.size()))));
    std::ranges::partial_sort(
        ranked, ranked.begin() + static_cast<std::ptrdiff_t>(wanted), {},
        [](const Ranked& trial) { return std::pair(trial.score, trial.tieBreak); });

    Group good;
    Group bad;
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        const bool isGood = place < wanted && ranked[place].score < worst;
        Group& group = isGood ? good : bad;
        group.centres.push_back(sharesOf(axes, *ranked[place].point));
        group.weights.push_back(isGood ? std::pow(static_cast<double>(place + 1), -kWeightDecay)
                                       : 1);
    }
    const double total = std::accumulate(good.weights.begin(), good.weights.end(), 0.0);
    for (double& weight : good.weights)
        weight *= static_cast<double>(good.weights.size()) / total;
    return {std::move(good), std::move(bad)};
}

/// They narrow as trials accumulate, but always reach the best trial's neighbouring values.
std::vector<double> kernelWidths(const Axes& axes, const Shares& best, std::size_t trialCount) {
    const double width = std::max(kLeastWidth, kWidthTimesTrials / static_cast<double>(trialCount));
    std::vector<double> widths(axes.size(), width);
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        if (axes[axis].isOrdered())
            widths[axis] = std::max(width, axes[axis].stepAt(best[axis]) / 2);
    return widths;
}

/// On each axis, a place in one of its least visited strata: a Latin hypercube, a point at a time.
Point spreadOut(const Axes& axes, const std::vector<Trial>& history, RandomStream& random) {
    Point point;
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const double values = axes[axis].valueCount();
        const double strata =
            axes[axis].isOrdered() ? std::min<double>(values, kStartupTrials) : values;
        std::vector<std::size_t> visits(static_cast<std::size_t>(strata));
        for (const Trial& trial : history) {
            const double share = axes[axis].shareOf(trial.point.at(axis));
            ++visits[static_cast<std::size_t>(std::min(share * strata, strata - 1))];
        }
        const std::size_t fewest = std::ranges::min(visits);
        std::size_t stratum = indexBelow(visits.size(), random);
        while (visits[stratum] != fewest)
            stratum = indexBelow(visits.size(), random);
        point.push_back(
            axes[axis].coordinateAt((static_cast<double>(stratum) + random.uniform()) / strata));
    }
    return point;
}

/// The points that no trial has, if the space is small; otherwise none.
std::vector<Point> untriedInSmallSpace(const Axes& axes, const std::vector<Trial>& history) {
    double size = 1;
    for (const Axis& axis : axes)
        size *= axis.valueCount();
    if (size > kSmallSpace)
        return {};
    std::set<Point> untried;
    for (std::size_t number = 0; number < static_cast<std::size_t>(size); ++number) {
        Point point;
        std::size_t digits = number;
        for (const Axis& axis : axes) {
            const auto base = static_cast<std::size_t>(axis.valueCount());
            point.push_back(axis.nthCoordinate(digits % base));
            digits /= base;
        }
        untried.insert(std::move(point));
    }
    for (const Trial& trial : history)
        untried.erase(trial.point);
    return {untried.begin(), untried.end()};
}

/// The draws that would be new. Failing that, what is left of a small space; failing that, repeats.
std::vector<Point> preferUntried(std::vector<Point> draws, const Axes& axes,
                                 const std::vector<Trial>& history) {
    const auto isTried = [&](const Point& point) {
        return std::ranges::find(history, point, &Trial::point) != history.end();
    };
    if (!std::ranges::all_of(draws, isTried)) {
        std::erase_if(draws, isTried);
        return draws;
    }
    std::vector<Point> untried = untriedInSmallSpace(axes, history);
    return untried.empty() ? draws : untried;
}

Point explore(const Axes& axes, const std::vector<Trial>& history, RandomStream& random) {
    const std::vector<Point> choices =
        preferUntried({spreadOut(axes, history, random)}, axes, history);
    return choices[indexBelow(choices.size(), random)];
}

} // namespace

Point suggestByTpe(const SearchSpace& space, const std::vector<Trial>& history,
                   const RandomKey& key) {
    RandomStream random(key);
    const Axes axes(space.dimensions.begin(), space.dimensions.end());
    if (history.size() < kStartupTrials)
        return explore(axes, history, random);
    auto [good, bad] = splitByScore(axes, history, random);
    if (good.centres.empty())
        return explore(axes, history, random);

    const std::vector<double> widths = kernelWidths(axes, good.centres.front(), history.size());
    const ParzenEstimator goodDensity(axes, std::move(good), widths);
    const ParzenEstimator badDensity(axes, std::move(bad), widths);

    std::vector<Point> draws(kDraws);
    std::ranges::generate(draws, [&] { return goodDensity.draw(random); });
    draws = preferUntried(std::move(draws), axes, history);
    std::vector<double> logRatios;
    logRatios.reserve(draws.size());
    for (const Point& draw : draws) {
        const Shares shares = sharesOf(axes, draw);
        logRatios.push_back(goodDensity.logDensity(shares) - badDensity.logDensity(shares));
    }
    return draws[std::ranges::max_element(logRatios) - logRatios.begin()];
}

} // namespace pb
