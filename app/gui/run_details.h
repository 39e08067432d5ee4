#pragma once

#include "analysis/coefficients.h"

namespace pb {

/// What the monitor shows of a tuned run or a regression that its events do not hold. All of it is
/// public.
struct RunDetails {
    std::optional<std::int64_t> mostTrials = {}; ///< None if the tuner stops at random.
    Message winner = {};                         ///< Its settings and score, once released.
    Coefficients coefficients = {};
    std::optional<double> intercept = {};

    /// Throws if the run's files are missing or damaged.
    static RunDetails of(const RunSummary& run);
};

/// A setting's value in few digits.
std::string shortened(const std::string& value);

} // namespace pb
