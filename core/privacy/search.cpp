#include "privacy/search.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pb {
namespace {

struct Trial {
    double value;
    double excess; ///< ln(cost / target)

    [[nodiscard]] bool fits() const { return excess <= 0; }
};

/// Where the line through two trials meets the target. Costs are nearly powers of the value.
double secant(const Trial& a, const Trial& b) {
    return b.value * std::pow(a.value / b.value, b.excess / (b.excess - a.excess));
}

} // namespace

double bisect(const std::function<bool(double)>& isSafe, double safe, double unsafe) {
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = std::sqrt(safe) * std::sqrt(unsafe);
        (isSafe(middle) ? safe : unsafe) = middle;
    }
    return safe;
}

double lowestPoint(const std::function<double(double)>& function, double lower, double upper) {
    const auto goldenCut = [](double from, double to) {
        return from * std::pow(to / from, 1 / std::numbers::phi);
    };
    double best = goldenCut(lower, upper);
    double lowest = function(best);
    // `best` is the cut nearer to `near`, and `other` the one nearer to `far`.
    for (double far = lower, near = upper; std::abs(std::log(near / far)) > 1e-3;) {
        const double other = goldenCut(near, far);
        if (const double height = function(other); height < lowest) {
            near = best;
            best = other;
            lowest = height;
        } else {
            far = near;
            near = other;
        }
    }
    return best;
}

std::optional<double> CrossingSearch::leastWithin(const std::function<double(double)>& cost,
                                                  double target) const {
    const double tolerance = 1 + std::pow(10, -digits);
    const double leastMove = std::sqrt(tolerance);
    // Short decimals survive the last-bit differences between machines, and being printed.
    const auto attempt = [&](double value) {
        value = std::clamp(value, lower, upper);
        value = parseNumber(formatNumber(value, digits + 2)).value_or(value);
        return Trial{value, std::log(cost(value) / target)};
    };

    Trial latest = attempt(guess);
    Trial previous = latest;
    for (double boldness = 1; latest.fits() == previous.fits(); boldness *= 2) {
        if (latest.value == (latest.fits() ? lower : upper))
            return latest.fits() ? std::optional(lower) : std::nullopt;
        const double stride = boldness * std::clamp(std::abs(latest.excess), tolerance - 1, 1.0);
        previous = latest;
        latest = attempt(latest.value * std::exp(latest.fits() ? -stride : stride));
    }

    double enough = std::max(latest.value, previous.value);
    double tooLittle = std::min(latest.value, previous.value);
    for (int round = 1; enough > tooLittle * tolerance; ++round) {
        double next = secant(previous, latest);
        const bool isSlow = round > 6 && round % 2 == 1;
        const bool isUsable = std::isfinite(previous.excess + latest.excess) &&
                              next > tooLittle / leastMove && next < enough * leastMove;
        if (isSlow || !isUsable)
            next = std::sqrt(tooLittle * enough);
        previous = latest;
        latest = attempt(std::min(std::max(next, tooLittle * leastMove), enough / leastMove));
        (latest.fits() ? enough : tooLittle) = latest.value;
    }
    return enough;
}

} // namespace pb
