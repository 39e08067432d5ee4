#include "audit/membership.h"

#include "base/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace pb {
namespace {

/// The weight of the members, and of the others.
struct Weights {
    double members = 0;
    double others = 0;
};

/// A ROC curve in weights, not yet in rates.
struct Curve {
    std::vector<Weights> points = {{}}; ///< What passes each threshold, from the highest.
    double area = 0;

    /// The AUC and then each true-positive rate, with more weight that passes every threshold, and
    /// more that passes none.
    [[nodiscard]] std::vector<double> figures(const Weights& above = {},
                                              const Weights& below = {}) const {
        const Weights own = points.back();
        const double members = own.members + above.members + below.members;
        const double others = own.others + above.others + below.others;
        std::vector<double> figures = {
            (area + above.members * others + own.members * below.others) / (members * others)};
        for (const double rate : Attack::falsePositiveRates())
            figures.push_back(
                rate == 1 ? 1
                          : (above.members + membersAt(rate * others - above.others)) / members);
        return figures;
    }

    /// For weights of one. A threshold at the k-th of n non-members passes k / (n + 1) of new ones
    /// on average, so the rates are interpolated between those, and chance gives no more than its
    /// own.
    [[nodiscard]] std::vector<double> unbiasedFigures() const {
        Curve corners;
        for (const Weights& point : points)
            if (point.others > corners.points.back().others)
                corners.points.push_back(point);
        corners.points.push_back({points.back().members, points.back().others + 1});
        std::vector<double> values = corners.figures();
        values.front() = figures().front();
        return values;
    }

    [[nodiscard]] double membersAt(double others) const {
        const auto next =
            std::ranges::upper_bound(points, others * (1 + 1e-12), {}, &Weights::others);
        if (next == points.begin() || next == points.end())
            return next == points.end() ? points.back().members : 0;
        const Weights& last = *std::prev(next);
        return std::lerp(last.members, next->members,
                         (others - last.others) / (next->others - last.others));
    }
};

/// Suspects from the highest score down, with their groups numbered from 0.
struct Ranking {
    explicit Ranking(std::span<const Suspect> given) : suspects(given.begin(), given.end()) {
        std::map<std::uint64_t, std::uint64_t> numbers;
        for (Suspect& suspect : suspects) {
            const auto [entry, isNew] = numbers.emplace(suspect.group, numbers.size());
            suspect.group = entry->second;
            (suspect.isMember ? groups.members : groups.others) += isNew ? 1 : 0;
        }
        std::ranges::sort(suspects, std::greater(), &Suspect::score);
    }

    [[nodiscard]] std::size_t groupCount() const {
        return static_cast<std::size_t>(groups.members + groups.others);
    }

    [[nodiscard]] Curve curve(const std::vector<double>& weightsOfGroups) const {
        Curve curve;
        curve.points.reserve(suspects.size() + 1);
        Weights passed;
        for (std::size_t index = 0; index < suspects.size(); ++index) {
            const Suspect& suspect = suspects[index];
            (suspect.isMember ? passed.members : passed.others) += weightsOfGroups[suspect.group];
            if (index + 1 < suspects.size() && suspects[index + 1].score == suspect.score)
                continue;
            const Weights last = curve.points.back();
            curve.area +=
                (passed.others - last.others) * std::midpoint(last.members, passed.members);
            curve.points.push_back(passed);
        }
        return curve;
    }

    std::vector<Suspect> suspects;
    Weights groups;
};

struct Moments {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    [[nodiscard]] double mean() const { return count > 0 ? sum / count : 0; }
    [[nodiscard]] double spread() const { return std::max(0.0, squares - sum * mean()); }
};

} // namespace

const std::vector<double>& Attack::falsePositiveRates() {
    static const std::vector<double> rates = [] {
        std::vector<double> all;
        for (int eighths = -24; eighths <= 0; ++eighths)
            all.push_back(std::pow(10.0, eighths / 8.0));
        return all;
    }();
    return rates;
}

Attack Attack::on(std::span<const Suspect> suspects, const RandomKey& key) {
    constexpr std::size_t draws = 1000;
    const Ranking ranking(suspects);
    const Curve plain = ranking.curve(std::vector<double>(ranking.groupCount(), 1));
    const Weights records = plain.points.back();
    std::vector<double> values = plain.unbiasedFigures();

    // A Bayesian bootstrap over groups. No resampling goes beyond the scores that were seen, so as
    // in Clopper and Pearson's interval, each end adds a group of each side at its worst extreme.
    std::vector<std::vector<double>> lows(draws);
    std::vector<std::vector<double>> highs(draws);
    parallelFor(draws, [&](std::size_t draw) {
        RandomStream random(key, draw);
        const auto weight = [&] { return -std::log(random.uniform()); };
        std::vector<double> weights(ranking.groupCount());
        std::ranges::generate(weights, weight);
        const Curve curve = ranking.curve(weights);
        const Weights member{.members = weight() * records.members / ranking.groups.members};
        const Weights other{.others = weight() * records.others / ranking.groups.others};
        lows[draw] = curve.figures(other, member);
        highs[draw] = curve.figures(member, other);
    });
    const auto measured = [&](std::size_t index) {
        const auto nth = [index](const std::vector<std::vector<double>>& all, std::size_t rank) {
            std::vector<double> column(all.size());
            std::ranges::transform(all, column.begin(), [&](auto& row) { return row[index]; });
            std::ranges::nth_element(column, column.begin() + static_cast<std::ptrdiff_t>(rank));
            return column[rank];
        };
        constexpr std::size_t tail = draws / 40;
        return Measured{values[index], std::min(values[index], nth(lows, tail - 1)),
                        std::max(values[index], nth(highs, draws - tail))};
    };
    Attack attack{measured(0), {}};
    for (std::size_t index = 1; index < values.size(); ++index)
        attack.truePositiveRates.push_back(measured(index));
    return attack;
}

std::vector<Suspect> calibratedByClass(std::vector<Suspect> suspects) {
    constexpr std::size_t folds = 10;
    const auto foldOf = [](const Suspect& suspect) { return mix(folds, suspect.group) % folds; };
    // What each fold is calibrated by: the non-members of all the others.
    std::array<Moments, folds> ofAll;
    std::map<int, std::array<Moments, folds>> ofClass;
    for (const Suspect& suspect : suspects) {
        for (std::size_t fold = 0; fold < folds; ++fold) {
            if (suspect.isMember || fold == foldOf(suspect))
                continue;
            ofAll.at(fold).add(suspect.score);
            ofClass[suspect.label].at(fold).add(suspect.score);
        }
    }
    for (Suspect& suspect : suspects) {
        // A rare class borrows from the rest: one record for its mean, and four for its variance.
        const Moments& all = ofAll.at(foldOf(suspect));
        const Moments& own = ofClass[suspect.label].at(foldOf(suspect));
        const double mean = (own.sum + all.mean()) / (own.count + 1);
        const double variance =
            (own.spread() + 4 * all.spread() / std::max(1.0, all.count)) / (own.count + 4);
        if (variance > 1e-12 * (1 + mean * mean)) // or else it is rounding
            suspect.score = (suspect.score - mean) / std::sqrt(variance);
    }
    return suspects;
}

} // namespace pb
