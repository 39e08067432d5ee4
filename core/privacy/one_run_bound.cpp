#include "privacy/one_run_bound.h"

#include "privacy/search.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace pb {

Guesses Guesses::about(std::span<const Canary> canaries, std::int64_t count) {
    std::vector<Canary> ranked(canaries.begin(), canaries.end());
    // Stable, so that the coins decide no tie.
    std::ranges::stable_sort(ranked, std::greater(), [](const Canary& canary) {
        return std::isnan(canary.score) ? 0 : canary.score;
    });
    count = std::min(count, std::ssize(ranked));
    const std::span all(ranked);
    return {std::ssize(ranked), count,
            std::ranges::count(all.first(count - count / 2), true, &Canary::isIncluded) +
                std::ranges::count(all.last(count / 2), false, &Canary::isIncluded)};
}

double Guesses::pValue(double epsilon, double delta) const {
    // Right guesses are at most those of randomised response, which are binomial with odds of e^ε.
    double logChance = -static_cast<double>(made) * std::log1p(std::exp(-epsilon));
    double atLeast = 0;
    double justBelow = 0;
    double densest = 0;
    for (std::int64_t count = made; count >= 0; --count) {
        (count >= right ? atLeast : justBelow) += std::exp(logChance);
        if (count < right)
            densest = std::max(densest, justBelow / static_cast<double>(right - count));
        logChance +=
            std::log(static_cast<double>(count) / static_cast<double>(made - count + 1)) - epsilon;
    }
    return std::min(1.0, atLeast + 2 * static_cast<double>(canaries) * delta * densest);
}

double Guesses::largestRejected(double delta, double level) const {
    const auto isRejected = [&](double odds) { return pValue(std::log(odds), delta) <= level; };
    // At odds of `made` to one, even a perfect score is likely.
    return isRejected(1) ? std::log(bisect(isRejected, 1, static_cast<double>(made))) : 0;
}

OneRunBound OneRunBound::of(std::span<const Canary> canaries, double delta,
                            std::optional<std::int64_t> guesses) {
    constexpr std::int64_t fewest = 20;
    std::vector<std::int64_t> counts = {guesses.value_or(std::ssize(canaries))};
    while (!guesses && counts.back() / 2 >= fewest)
        counts.push_back(counts.back() / 2);
    const double level = (1 - kConfidence) / static_cast<double>(counts.size());
    OneRunBound best{0, Guesses::about(canaries, counts.front()), std::ssize(counts)};
    for (const std::int64_t count : counts) {
        const Guesses made = Guesses::about(canaries, count);
        if (made.pValue(best.epsilon, delta) <= level)
            best = {made.largestRejected(delta, level), made, best.tries};
    }
    return best;
}

} // namespace pb
