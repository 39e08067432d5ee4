// The lower bound on ε and the membership attacks, on scores whose truth is known.

#include "audit/membership.h"
#include "audit/suspects.h"
#include "base/text.h"
#include "privacy/one_run_bound.h"
#include "tests/numeric/check.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <ranges>
#include <set>

namespace pb::checks {
namespace {

double normalBelow(double x) {
    return std::erfc(-x / std::numbers::sqrt2) / 2;
}

/// The theorem as it is printed, with the binomial built up one trial at a time.
double directPValue(const Guesses& guesses, double epsilon, double delta) {
    const long double chance = std::exp(epsilon) / (1 + std::exp(epsilon));
    std::vector<long double> mass(guesses.made + 1);
    mass[0] = 1;
    for (std::int64_t trial = 0; trial < guesses.made; ++trial)
        for (std::int64_t count = trial + 1; count >= 0; --count)
            mass[count] = mass[count] * (1 - chance) + (count > 0 ? mass[count - 1] * chance : 0);
    const auto between = [&](std::int64_t from, std::int64_t to) {
        return std::ranges::fold_left(mass.begin() + from, mass.begin() + to, 0.0L, std::plus());
    };
    long double most = 0;
    for (std::int64_t i = 1; i <= guesses.right; ++i)
        most = std::max(most, between(guesses.right - i, guesses.right) / i);
    return static_cast<double>(std::min(1.0L, between(guesses.right, guesses.made + 1) +
                                                  2.0L * guesses.canaries * delta * most));
}

void theBoundFollowsTheTheorem() {
    RandomStream random(RandomKey::fromSeed(1));
    int positive = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const auto made = static_cast<std::int64_t>(logUniform(random, 2, 600));
        const Guesses guesses{made * static_cast<std::int64_t>(logUniform(random, 1, 30)), made,
                              std::llround(static_cast<double>(made) * random.uniform(0.4, 1))};
        const double delta = trial % 4 == 0 ? 0 : logUniform(random, 1e-8, 1e-4);
        const double epsilon = random.uniform(0, 4);
        const double expected = directPValue(guesses, epsilon, delta);
        expectNear(guesses.pValue(epsilon, delta), expected, 1e-9 * expected);
        const double bound = guesses.largestRejected(delta, 0.05);
        expect(directPValue(guesses, bound + 1e-6, delta) > 0.05);
        if (bound > 0)
            expectNear(directPValue(guesses, bound, delta), 0.05, 1e-9);
        positive += bound > 0 ? 1 : 0;
    }
    expect(positive > 40);
    // The paper's own examples, from its appendix.
    expectNear(Guesses{100, 100, 75}.largestRejected(0, 0.05), 0.702, 0.001);
    expectNear(Guesses{100, 100, 75}.largestRejected(1e-4, 0.05), 0.699, 0.001);
    expectNear(Guesses{1000, 100, 75}.largestRejected(1e-4, 0.05), 0.673, 0.001);
}

/// How often, in 1000 audits of 500 canaries, the bound exceeds `epsilon`; and its mean.
std::pair<double, double> exceedance(double epsilon, double delta,
                                     std::optional<std::int64_t> guesses,
                                     const std::function<double(bool, RandomStream&)>& mechanism) {
    constexpr int trials = 1000;
    RandomStream random(RandomKey::fromSeed(2));
    std::pair<double, double> found;
    std::vector<Canary> canaries(500);
    for (int trial = 0; trial < trials; ++trial) {
        for (Canary& canary : canaries) {
            canary.isIncluded = random.uniform() < 0.5;
            canary.score = mechanism(canary.isIncluded, random);
        }
        const double bound = OneRunBound::of(canaries, delta, guesses).epsilon;
        found.first += bound > epsilon ? 1.0 / trials : 0;
        found.second += bound / trials;
    }
    return found;
}

void theBoundRarelyExceedsAGaussiansEpsilon() {
    // With a shift of μ deviations, δ(ε) = Φ(μ/2 − ε/μ) − e^ε Φ(−μ/2 − ε/μ) exactly.
    for (const auto& known : {std::pair(0.02, 0.05), {0.27, 1.0}, {1.0, 4.4}}) {
        const double shift = known.first;
        const double epsilon = known.second;
        const double delta = normalBelow(shift / 2 - epsilon / shift) -
                             std::exp(epsilon) * normalBelow(-shift / 2 - epsilon / shift);
        const auto gaussian = [&](bool isIncluded, RandomStream& random) {
            return (isIncluded ? shift : 0) + random.normal();
        };
        for (const auto guesses : {std::optional<std::int64_t>(), {100}}) {
            const auto [share, mean] = exceedance(epsilon, delta, guesses, gaussian);
            expect(share <= 0.05, formatNumber(share));
            expect(shift < 1 || mean > 0.9, formatNumber(mean));
        }
    }
}

// The theorem is tight for randomised response, so an uncorrected choice of guesses would show.
void triesAreCorrectedFor() {
    const auto response = [](bool isIncluded, RandomStream& random) {
        return (random.uniform() < 0.75) == isIncluded ? 1.0 : 0.0;
    };
    const auto [share, mean] = exceedance(std::log(3), 0, {}, response);
    expect(share > 0.005 && share <= 0.05, formatNumber(share));
    expect(mean > 0.8);
    // Neither ties nor a diverged model's scores tell anything.
    for (const double score : {0.0, std::nan("")})
        expect(exceedance(0, 0, {}, [&](bool, RandomStream&) { return score; }).first <= 0.05);
}

/// Members are `shift` higher. A group's records share most of their score.
std::vector<Suspect> suspects(int groups, int each, double shift, RandomStream& random) {
    std::vector<Suspect> all;
    for (int group = 0; group < 2 * groups; ++group) {
        const bool isMember = group % 2 == 0;
        const std::uint64_t id = random.next();
        const double shared = (isMember ? shift : 0) + 0.96 * random.normal();
        for (int record = 0; record < each; ++record)
            all.push_back({isMember, 0, id, shared + 0.28 * random.normal()});
    }
    return all;
}

void attacksMatchACountOfPairs() {
    RandomStream random(RandomKey::fromSeed(3));
    std::vector<Suspect> all = suspects(1500, 1, 0.7, random);
    const auto check = [&](bool hasTies) {
        std::array<std::vector<double>, 2> sides;
        for (const Suspect& suspect : all)
            sides.at(suspect.isMember ? 1 : 0).push_back(suspect.score);
        double wins = 0;
        for (const double member : sides[1])
            for (const double other : sides[0])
                wins += member == other ? 0.5 : static_cast<double>(member > other);
        const Attack attack = Attack::on(all, RandomKey::fromSeed(4));
        expectNear(attack.auc.value, wins / 1500 / 1500, 1e-12);
        if (hasTies)
            return;
        std::ranges::sort(sides[0], std::greater());
        const auto above = [&](int rank) {
            return static_cast<double>(std::ranges::count_if(
                       sides[1],
                       [threshold = sides[0][rank - 1]](double x) { return x > threshold; })) /
                   1500;
        };
        expectNear(attack.truePositiveRates[Attack::kAtPercent].value,
                   std::lerp(above(15), above(16), 0.01), 1e-9);
        expectNear(attack.truePositiveRates[Attack::kAtPerMille].value,
                   std::lerp(above(1), above(2), 0.501), 1e-9);
    };
    check(false);
    for (Suspect& suspect : all)
        suspect.score = std::round(suspect.score);
    check(true);
}

void intervalsCoverTheTruth() {
    constexpr int trials = 100;
    constexpr double shift = 0.5;
    const std::array truths = {normalBelow(shift / std::numbers::sqrt2),
                               normalBelow(shift - 2.3263), normalBelow(shift - 3.0902)};
    RandomStream random(RandomKey::fromSeed(5));
    for (const auto& [groups, each] : {std::pair(200, 1), {25, 8}}) {
        std::array<int, 3> covered{};
        double width = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Attack attack =
                Attack::on(suspects(groups, each, shift, random), RandomKey::fromSeed(trial));
            const std::array found = {attack.auc, attack.truePositiveRates[Attack::kAtPercent],
                                      attack.truePositiveRates[Attack::kAtPerMille]};
            for (auto [count, truth, one] : std::views::zip(covered, truths, found))
                count += one.lower <= truth && truth <= one.upper ? 1 : 0;
            width += (attack.auc.upper - attack.auc.lower) / trials;
        }
        expect(std::ranges::min(covered) >= 92, std::to_string(std::ranges::min(covered)));
        // About four standard errors of an AUC from this many groups.
        expectNear(width * std::sqrt(groups), 1.65, 0.25);
    }
}

void chanceFindsNoMoreThanItsRate() {
    constexpr int trials = 300;
    RandomStream random(RandomKey::fromSeed(8));
    double mean = 0;
    for (int trial = 0; trial < trials; ++trial)
        mean += Attack::on(suspects(100, 1, 0, random), RandomKey::fromSeed(0))
                    .truePositiveRates[Attack::kAtPercent]
                    .value /
                trials;
    expectNear(mean, 0.01, 0.003);
}

void calibrationFindsOnlyWhatIsThere() {
    RandomStream random(RandomKey::fromSeed(6));
    const auto aucs = [&](double shift, int classes) {
        std::vector<Suspect> all = suspects(2000, 1, shift, random);
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].label = static_cast<int>(index / 2) % classes;
            all[index].score = all[index].score * (1 + all[index].label) + 20 * all[index].label;
        }
        return std::pair(Attack::on(all, RandomKey::fromSeed(0)).auc.value,
                         Attack::on(calibratedByClass(all), RandomKey::fromSeed(0)).auc.value);
    };
    const auto [plain, calibrated] = aucs(1, 4);
    expect(plain < 0.6);
    expectNear(calibrated, normalBelow(1 / std::numbers::sqrt2), 0.025);
    expectNear(aucs(0, 500).second, 0.5, 0.025); // with four records a class
}

void suspectsAreMatchedAndKeepTheirGroups() {
    Catalogue catalogue{{"a", "b", "c"}, {}};
    const auto add = [&](int groups, int label, Role role) {
        for (int record = 0; record < 5 * groups; ++record) {
            const std::uint64_t key = catalogue.records.size();
            catalogue.records.push_back({key, key / 5, label, 0, role});
        }
    };
    add(40, 0, Role::Training);
    add(2, 1, Role::Training);
    add(9, 2, Role::Training);
    add(6, 0, Role::Validation);
    add(3, 1, Role::Validation);
    std::map<std::pair<int, bool>, int> counts;
    std::set<std::uint64_t> groups;
    const auto chosen =
        matchedSuspects(catalogue, catalogue.indicesWith(Role::Training),
                        catalogue.indicesWith(Role::Validation), RandomKey::fromSeed(7));
    for (const std::size_t index : chosen) {
        const Record& record = catalogue.records[index];
        ++counts[{record.label, record.role == Role::Training}];
        groups.insert(record.group);
    }
    expect(counts ==
           decltype(counts){{{0, false}, 30}, {{0, true}, 30}, {{1, false}, 10}, {{1, true}, 10}});
    expect(5 * groups.size() == chosen.size());
}

} // namespace

Checks auditStatistics() {
    return {{"the bound follows the theorem", theBoundFollowsTheTheorem},
            {"the bound rarely exceeds a Gaussian's ε", theBoundRarelyExceedsAGaussiansEpsilon},
            {"tries are corrected for", triesAreCorrectedFor},
            {"attacks match a count of pairs", attacksMatchACountOfPairs},
            {"intervals cover the truth", intervalsCoverTheTruth},
            {"chance finds no more than its rate", chanceFindsNoMoreThanItsRate},
            {"calibration finds only what is there", calibrationFindsOnlyWhatIsThere},
            {"suspects are matched and keep their groups", suspectsAreMatchedAndKeepTheirGroups}};
}

} // namespace pb::checks
