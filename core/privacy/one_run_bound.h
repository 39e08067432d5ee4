#pragma once

#include <cstdint>
#include <optional>
#include <span>

// A lower bound on ε from one run (Steinke, Nasr and Jagielski 2023).
namespace pb {

/// A made-up unit that a fair coin put into a run or left out.
struct Canary {
    bool isIncluded;
    /// Higher if it seems included. It must follow from the run's releases, and not from the coins.
    double score;
};

struct Guesses {
    std::int64_t canaries = 0;
    std::int64_t made = 0;
    std::int64_t right = 0;

    /// Guesses "in" for the highest scores and "out" for the lowest, half of `count` each.
    static Guesses about(std::span<const Canary> canaries, std::int64_t count);
    /// A bound on the chance of so many right guesses, if the run was (ε, δ)-DP.
    [[nodiscard]] double pValue(double epsilon, double delta) const;
    /// The largest ε whose p-value is at most `level`, or 0.
    [[nodiscard]] double largestRejected(double delta, double level) const;
};

struct OneRunBound {
    static constexpr double kConfidence = 0.95;

    double epsilon = 0;
    Guesses guesses;        ///< That gave it.
    std::int64_t tries = 0; ///< Numbers of guesses, which shared the chance of error equally.

    /// Without a number of guesses, it tries all the canaries, a half, a quarter and so on.
    static OneRunBound of(std::span<const Canary> canaries, double delta,
                          std::optional<std::int64_t> guesses = {});
};

} // namespace pb
