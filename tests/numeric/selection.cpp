#include "tuning/selection.h"
#include "privacy/calibration.h"
#include "privacy/conversions.h"
#include "privacy/rdp.h"
#include "tests/numeric/check.h"

#include <algorithm>
#include <cmath>

namespace pb::checks {
namespace {

Budget budgetOf(double epsilon, double delta, double rho) {
    if (!std::isnan(rho))
        return ZcdpBudget(rho);
    return std::isnan(delta) ? Budget(PureBudget(epsilon)) : ApproximateBudget(epsilon, delta);
}

Repeats repeatsOf(double mu, double eta, double gamma) {
    return std::isnan(mu) ? Repeats(NegativeBinomialRepeats{eta, gamma}) : PoissonRepeats{mu};
}

void expectJustBelow(double actual, double expected) {
    expect(actual <= expected * (1 + 1e-15), "a budget is rounded up");
    expectNear(actual, expected, 1e-8 * expected);
}

void matchesReferenceBudgets() {
    for (const auto& row : fixture("selection.csv")) {
        const Budget outer = budgetOf(row[0], row[1], row[2]);
        Allowance perRun;
        if (row[3] == 0) {
            perRun = dividedAmong(outer, static_cast<std::size_t>(row[4]));
        } else if (row[3] == 1) {
            const LiuTalwarRoute route = liuTalwarRoute(outer, row[5]);
            perRun = route.perRun;
            expect(std::isnan(row[11]) ? !route.repeats.cap
                                       : route.repeats.cap == std::llround(row[11]),
                   "the cap");
        } else {
            perRun =
                zcdpPerRun(std::get<ApproximateBudget>(outer), repeatsOf(row[7], row[6], row[5]));
        }
        expect(perRun.has_value() == !(std::isnan(row[8]) && std::isnan(row[10])),
               "whether anything fits");
        if (!perRun)
            continue;
        expect(perRun->index() == budgetOf(row[8], row[9], row[10]).index(), "the family");
        if (const auto* zcdp = std::get_if<ZcdpBudget>(&*perRun))
            expectJustBelow(zcdp->rho(), row[10]);
        else
            expectJustBelow(asPure(*perRun).epsilon(), row[8]);
        if (const auto* approximate = std::get_if<ApproximateBudget>(&*perRun))
            expectJustBelow(approximate->delta(), row[9]);
    }
}

void matchesReferenceDpSgd() {
    for (const auto& row : fixture("selection_dpsgd.csv")) {
        const Repeats repeats = repeatsOf(row[4], row[5], row[6]);
        const ChargesAtNoise chargesAt = [&](double noise) {
            return Charges{{{row[1], noise}, std::llround(row[2])}};
        };
        // dp_accounting's curve is up to 0.11% high at fractional orders.
        expectNear(selectionCost(chargesAt(row[0]), repeats, row[3]).epsilon, row[7],
                   1e-4 * row[7]);
        const Budget perRun =
            renyiPerRun({row[7], row[3]}, repeats, chargesAt(1)).value_or(PureBudget(1));
        expectNear(calibrateNoise(perRun, chargesAt, Accountant::Pld), row[0], 1e-4 * row[0]);
    }
}

/// Candidates that differ from the example, and the score, each fit their own noise to its budget.
void boundsTheLargestCurveOfAllCandidates() {
    RandomStream random(RandomKey::fromSeed(1));
    for (int trial = 0; trial < 6; ++trial) {
        const ApproximateBudget outer(logUniform(random, 0.5, 8), 1e-6);
        const Repeats repeats =
            trial % 2 == 0
                ? Repeats(PoissonRepeats{logUniform(random, 0.5, 30)})
                : NegativeBinomialRepeats{random.uniform(0, 2), logUniform(random, 0.01, 0.5)};
        const Budget perRun =
            renyiPerRun(outer, repeats, {{{0.02, 1}, 500}}).value_or(PureBudget(1));
        std::vector<RenyiBound> largest;
        const RdpCurve usual({});
        for (const double order : usual.orders())
            largest.push_back({order, order * asZcdp(perRun).rho()});
        for (int candidate = 0; candidate < 4; ++candidate) {
            const double rate = candidate == 0 ? 0.02 : logUniform(random, 1e-3, 1);
            const auto steps = candidate == 0 ? 500 : std::llround(logUniform(random, 1, 5000));
            const ChargesAtNoise chargesAt = [&](double noise) {
                return Charges{{{rate, noise}, steps}};
            };
            const RdpCurve curve(chargesAt(calibrateNoise(perRun, chargesAt, Accountant::Pld)));
            for (std::size_t index = 0; index < largest.size(); ++index)
                largest[index].divergence =
                    std::max(largest[index].divergence, curve.divergences()[index]);
        }
        const double epsilon = selectionCost(largest, repeats, outer.delta()).epsilon;
        expect(epsilon <= outer.epsilon(), "over budget");
        expectNear(epsilon, outer.epsilon(), 1e-6 * epsilon);
    }
}

double chanceOf(const Repeats& repeats, double k) {
    if (const auto* poisson = std::get_if<PoissonRepeats>(&repeats))
        return std::exp(k * std::log(poisson->mu) - poisson->mu - std::lgamma(k + 1));
    if (k == 0)
        return 0;
    if (const auto* stopping = std::get_if<StoppingRepeats>(&repeats)) {
        const auto cap = static_cast<double>(stopping->cap.value_or(1 << 30));
        return k > cap ? 0 : std::pow(1 - stopping->gamma, k - 1) * (k < cap ? stopping->gamma : 1);
    }
    const auto [eta, gamma] = std::get<NegativeBinomialRepeats>(repeats);
    return std::pow(1 - gamma, k) *
           (eta == 0 ? 1 / (k * -std::log(gamma))
                     : std::exp(std::lgamma(k + eta) - std::lgamma(eta) - std::lgamma(k + 1)) /
                           (std::pow(gamma, -eta) - 1));
}

void drawsCountsFromTheirLaws() {
    constexpr int draws = 40'000;
    RandomStream random(RandomKey::fromSeed(2));
    for (const Repeats& repeats : std::vector<Repeats>{
             PoissonRepeats{0.5}, PoissonRepeats{10}, NegativeBinomialRepeats{0, 0.05},
             NegativeBinomialRepeats{0.5, 0.3}, NegativeBinomialRepeats{3, 0.1},
             StoppingRepeats{0.3}, StoppingRepeats{0.05, 20}}) {
        std::map<std::int64_t, double> seen;
        for (int draw = 0; draw < draws; ++draw)
            ++seen[std::visit([&](const auto& law) { return law.draw(random); }, repeats)];
        double chiSquare = 0;
        double cells = 0;
        double mean = 0;
        for (int k = 0; k < 2000; ++k) {
            const double expected = draws * chanceOf(repeats, k);
            mean += k * expected / draws;
            expect(expected > 0 || seen[k] == 0, "an impossible count");
            if (expected >= 10) {
                chiSquare += std::pow(seen[k] - expected, 2) / expected;
                ++cells;
            }
        }
        expect(chiSquare < cells + 5 * std::sqrt(2 * cells), "the counts follow another law");
        expectNear(std::visit([](const auto& law) { return law.mean(); }, repeats), mean,
                   1e-9 * mean);
    }
}

using Law = std::array<double, 3>; ///< Of a run's outcomes, from the best to the worst.

/// The chances that the best of all runs is each outcome, and that there is no run.
std::array<double, 4> bestOfRepeats(const Law& law, const Repeats& repeats) {
    const auto allWithin = [&](double chance) {
        double sum = 0;
        for (int k = 0; k < 600; ++k)
            sum += chanceOf(repeats, k) * std::pow(chance, k);
        return sum;
    };
    const std::array tails = {allWithin(law[1] + law[2]), allWithin(law[2]), allWithin(0)};
    return {1 - tails[0], tails[0] - tails[1], tails[1] - tails[2], tails[2]};
}

void holdsForExactSelections() {
    RandomStream random(RandomKey::fromSeed(3));
    for (int trial = 0; trial < 60; ++trial) {
        const double rare = logUniform(random, 1e-4, 0.1);
        const double ratio = 1 + logUniform(random, 0.01, 1);
        const Law p = {rare * ratio, rare / ratio, 1 - rare * (ratio + 1 / ratio)};
        const Law q = {rare, rare, 1 - 2 * rare};
        std::vector<RenyiBound> curve;
        for (const double order : {1.5, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 256.0}) {
            std::array<double, 2> moments{};
            for (std::size_t k = 0; k < p.size(); ++k) {
                moments[0] += q[k] * std::pow(p[k] / q[k], order);
                moments[1] += p[k] * std::pow(q[k] / p[k], order);
            }
            curve.push_back({order, std::log(std::ranges::max(moments)) / (order - 1)});
        }
        const Repeats repeats =
            trial % 2 == 0
                ? Repeats(PoissonRepeats{logUniform(random, 0.1, 100)})
                : NegativeBinomialRepeats{random.uniform(0, 2), logUniform(random, 0.1, 0.9)};
        constexpr double delta = 1e-5;
        const double factor = std::exp(selectionCost(curve, repeats, delta).epsilon);
        const auto fromP = bestOfRepeats(p, repeats);
        const auto fromQ = bestOfRepeats(q, repeats);
        std::array<double, 2> excess{};
        for (std::size_t k = 0; k < fromP.size(); ++k) {
            excess[0] += std::max(0.0, fromP[k] - factor * fromQ[k]);
            excess[1] += std::max(0.0, fromQ[k] - factor * fromP[k]);
        }
        expect(std::ranges::max(excess) <= delta, "the true δ is larger");
    }
}

} // namespace

Checks selection() {
    return {{"matches the reference budgets", matchesReferenceBudgets},
            {"matches the reference for DP-SGD", matchesReferenceDpSgd},
            {"bounds the largest curve of all candidates", boundsTheLargestCurveOfAllCandidates},
            {"draws counts from their laws", drawsCountsFromTheirLaws},
            {"holds for exact selections", holdsForExactSelections}};
}

} // namespace pb::checks
