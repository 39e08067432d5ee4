#pragma once

#include "privacy/random.h"

#include <optional>
#include <variant>

// The laws of a private tuner's number of trials.
namespace pb {

/// It can be zero.
struct PoissonRepeats {
    double mu = 10;

    [[nodiscard]] double mean() const { return mu; }
    [[nodiscard]] std::int64_t draw(RandomStream& random) const;
};

/// The truncated negative binomial, which is at least one: logarithmic at η = 0, geometric at 1.
struct NegativeBinomialRepeats {
    double eta = 1;
    double gamma = 0.05; ///< In (0, 1).

    [[nodiscard]] double mean() const;
    [[nodiscard]] std::int64_t draw(RandomStream& random) const;
};

/// Stops after each trial with the chance γ, and at the latest after `cap`.
struct StoppingRepeats {
    double gamma = 0.05; ///< In (0, 1].
    std::optional<std::int64_t> cap = {};

    [[nodiscard]] double mean() const;
    [[nodiscard]] std::int64_t draw(RandomStream& random) const;
};

using Repeats = std::variant<PoissonRepeats, NegativeBinomialRepeats, StoppingRepeats>;

} // namespace pb
