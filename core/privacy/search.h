#pragma once

#include <functional>
#include <optional>

// Searches over positive numbers, on a logarithmic scale.
namespace pb {

/// The value nearest to `unsafe` that `isSafe` accepts, to full precision; else `safe` itself.
double bisect(const std::function<bool(double)>& isSafe, double safe, double unsafe);

/// Where a function with a single valley is lowest, to about three digits.
double lowestPoint(const std::function<double(double)>& function, double lower, double upper);

/// Finds where a falling, costly function meets a target, in few calls.
struct CrossingSearch {
    double lower;
    double upper;
    double guess;
    int digits; ///< The answer is within 10^-digits of the crossing, relatively.

    /// A value at which `cost` was seen to be at most `target`. None if not even `upper` is.
    [[nodiscard]] std::optional<double> leastWithin(const std::function<double(double)>& cost,
                                                    double target) const;
};

} // namespace pb
