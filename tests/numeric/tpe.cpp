#include "tuning/tpe.h"

#include "tests/numeric/check.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace pb::checks {
namespace {

using Score = std::optional<double>;
using Objective = std::function<Score(const Point&)>;
using History = std::vector<Trial>;

History tpeSearch(const SearchSpace& space, const Objective& objective, std::size_t trials,
                  std::uint64_t seed) {
    const RandomKey key = RandomKey::fromSeed(seed);
    History history;
    while (history.size() < trials) {
        const Point point = suggestByTpe(space, history, key.derive("trial", history.size()));
        history.push_back({point, objective(point)});
    }
    return history;
}

History randomSearch(const SearchSpace& space, const Objective& objective, std::size_t trials,
                     std::uint64_t seed) {
    RandomStream random(RandomKey::fromSeed(seed));
    History history;
    while (history.size() < trials) {
        const Point point = space.draw(random);
        history.push_back({point, objective(point)});
    }
    return history;
}

/// Over twenty searches, the share of the later half of the trials that meet a condition.
double lateShare(const SearchSpace& space, const Objective& objective, std::size_t trials,
                 const std::function<bool(const Point&)>& condition) {
    double met = 0;
    double count = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const History history = tpeSearch(space, objective, trials, seed);
        for (const Trial& trial : std::span(history).subspan(trials / 2)) {
            met += condition(trial.point) ? 1 : 0;
            ++count;
        }
    }
    return met / count;
}

SearchSpace unitCube(std::size_t dimensions) {
    return {std::vector(dimensions, Dimension{.key = "x", .upper = 1})};
}

Dimension categories(int count) {
    Dimension dimension{.key = "category"};
    for (int category = 0; category < count; ++category)
        dimension.values.emplace_back(std::to_string(category));
    return dimension;
}

SearchSpace everyKind() {
    return {{{.key = "linear", .lower = -3, .upper = 7},
             {.key = "log", .lower = 1e-6, .upper = 10, .scale = Scale::Log},
             {.key = "whole", .lower = -2, .upper = 5, .isInteger = true},
             {.key = "whole log", .lower = 1, .upper = 1e9, .scale = Scale::Log, .isInteger = true},
             {.key = "numbers", .values = {0.5, std::int64_t{4}, 0.1}},
             {.key = "flag", .values = {false, true}},
             {.key = "optional", .values = {Value(), 1.0, 2.0}},
             categories(4),
             categories(1),
             {.key = "one number", .values = {3.0}},
             {.key = "no width", .lower = 2, .upper = 2, .scale = Scale::Log},
             {.key = "one whole", .lower = 3, .upper = 3, .isInteger = true},
             {.key = "widest", .lower = -1e308, .upper = 1e308}}};
}

/// Zero at 0.8 on every axis, away from the centre.
double bowl(const Point& point) {
    double sum = 0;
    for (const double coordinate : point)
        sum += (coordinate - 0.8) * (coordinate - 0.8);
    return sum;
}

void expectWithin(const SearchSpace& space, const Point& point) {
    expect(point.size() == space.dimensions.size());
    for (std::size_t index = 0; index < point.size(); ++index) {
        const Dimension& dimension = space.dimensions[index];
        const double last =
            dimension.isList() ? static_cast<double>(dimension.values.size() - 1) : dimension.upper;
        expect(point[index] >= dimension.lower && point[index] <= last, dimension.key);
        if (dimension.isList() || dimension.isInteger)
            expect(point[index] == std::round(point[index]), dimension.key);
    }
}

void staysWithinEveryKindOfDimension() {
    const std::vector<Objective> objectives = {
        [](const Point& point) { return point[0] + point[2]; },
        [](const Point& point) { return -point[1] * point[3]; },
        [](const Point& point) { return point[0] < 2 ? NAN : -INFINITY; },
        [](const Point&) { return 1.0; }, [](const Point&) { return Score(); }};
    for (const SearchSpace& space : {everyKind(), unitCube(300)})
        for (const Objective& objective : objectives)
            for (const Trial& trial : tpeSearch(space, objective, 40, 1))
                expectWithin(space, trial.point);
    const SearchSpace onePoint{{categories(1)}};
    expect(tpeSearch(onePoint, bowl, 10, 1).back().point == Point{0});
    expect(tpeSearch({}, bowl, 10, 1).back().point.empty());
}

void dependsOnItsArgumentsAlone() {
    const SearchSpace space = everyKind();
    const Objective tied = [](const Point& point) { return point[2]; };
    const History history = tpeSearch(space, tied, 30, 2);
    expect(tpeSearch(space, tied, 30, 3).back().point != history.back().point);
    for (const std::ptrdiff_t done : {29, 0, 12, 3}) {
        const RandomKey key = RandomKey::fromSeed(2).derive("trial", done);
        expect(suggestByTpe(space, {history.begin(), history.begin() + done}, key) ==
               history[done].point);
    }
}

void firstTrialsAreSpreadOut() {
    const SearchSpace space{{unitCube(1).dimensions[0], categories(5)}};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        std::set<double> fifths;
        std::set<double> seenCategories;
        for (const Trial& trial : tpeSearch(space, bowl, 5, seed)) {
            fifths.insert(std::floor(5 * trial.point[0]));
            seenCategories.insert(trial.point[1]);
        }
        expect(fifths.size() == 5 && seenCategories.size() == 5);
    }
}

void beatsRandomSearch() {
    const auto medianBest = [](auto searcher) {
        std::vector<double> bests;
        for (std::uint64_t seed = 0; seed < 21; ++seed) {
            const History history = searcher(unitCube(4), bowl, 50, seed);
            bests.push_back(bowl(history.at(bestOf(history).value_or(history.size())).point));
        }
        std::ranges::sort(bests);
        return bests[bests.size() / 2];
    };
    expect(medianBest(tpeSearch) < medianBest(randomSearch) / 10);
}

void learnsScalesAndCategoriesThroughNoise() {
    const SearchSpace space{
        {{.key = "rate", .lower = 1e-6, .upper = 1, .scale = Scale::Log}, categories(4)}};
    RandomStream noise(RandomKey::fromSeed(4));
    const auto loss = [](const Point& point) {
        return std::abs(std::log10(point[0]) + 5) + (point[1] == 2 ? 0 : 1);
    };
    // By chance, one trial in 24.
    expect(lateShare(
               space, [&](const Point& point) { return loss(point) + 0.2 * noise.normal(); }, 40,
               [&](const Point& point) { return loss(point) < 0.5; }) > 0.3);
}

void ordersListsOfNumbers() {
    Dimension sorted{.key = "sorted"};
    Dimension shuffled{.key = "shuffled"};
    for (std::int64_t index = 0; index < 101; ++index) {
        sorted.values.emplace_back(index);
        shuffled.values.emplace_back(index * 37 % 101);
    }
    const auto valuesTried = [](const Dimension& list) {
        std::vector<Value> values;
        const Objective distance = [&](const Point& point) {
            values.push_back(list.valueAt(point[0]));
            return bowl(
                {static_cast<double>(std::get<std::int64_t>(values.back())) / 100, point[1]});
        };
        tpeSearch({{list, unitCube(1).dimensions[0]}}, distance, 30, 5);
        return values;
    };
    expect(valuesTried(sorted) == valuesTried(shuffled));
}

void avoidsFailures() {
    // Failures fill 60% of the space, and begin close to the best point.
    const auto fails = [](const Point& point) { return point[0] > 0.4; };
    for (const Score failure : {Score(), Score(NAN), Score(10)}) {
        const Objective objective = [&](const Point& point) {
            return fails(point) ? failure : bowl({point[0] + 0.5, point[1]});
        };
        expect(lateShare(unitCube(2), objective, 40, fails) < 0.25);
    }
}

void keepsExploringAPlateau() {
    for (const Score score : {Score(), Score(1)})
        expectNear(lateShare(
                       unitCube(2), [&](const Point&) { return score; }, 40,
                       [](const Point& point) { return point[0] < 0.5 && point[1] < 0.5; }),
                   0.25, 0.07);
}

void exhaustsASmallSpaceThenRepeatsTheBest() {
    const SearchSpace space{
        {categories(3), {.key = "whole", .lower = 1, .upper = 8, .isInteger = true}}};
    RandomStream noise(RandomKey::fromSeed(6));
    const Objective noisy = [&](const Point& point) { return bowl(point) + 0.1 * noise.normal(); };
    for (const Objective& objective : {noisy, Objective([](const Point&) { return Score(); })})
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            std::set<Point> points;
            for (const Trial& trial : tpeSearch(space, objective, 24, seed))
                points.insert(trial.point);
            expect(points.size() == 24);
        }
    expect(lateShare(space, noisy, 60, [](const Point& point) { return point == Point{1, 1}; }) >
           0.3);
}

void learnsFromALongHistory() {
    const SearchSpace space = unitCube(3);
    const History history = randomSearch(space, bowl, 10'000, 7);
    for (std::uint64_t seed = 0; seed < 5; ++seed)
        expect(bowl(suggestByTpe(space, history, RandomKey::fromSeed(seed))) < 0.02);
}

} // namespace

Checks tpe() {
    return {
        {"it stays within every kind of dimension", staysWithinEveryKindOfDimension},
        {"it depends on its arguments alone", dependsOnItsArgumentsAlone},
        {"the first trials are spread out", firstTrialsAreSpreadOut},
        {"it beats random search", beatsRandomSearch},
        {"it learns scales and categories through noise", learnsScalesAndCategoriesThroughNoise},
        {"it orders lists of numbers", ordersListsOfNumbers},
        {"it avoids failures", avoidsFailures},
        {"it keeps exploring a plateau", keepsExploringAPlateau},
        {"it exhausts a small space, then repeats the best", exhaustsASmallSpaceThenRepeatsTheBest},
        {"it learns from a long history", learnsFromALongHistory}};
}

} // namespace pb::checks
