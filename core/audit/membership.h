#pragma once

#include "privacy/random.h"

// Membership inference: how well a model's losses tell its training records from others.
namespace pb {

struct Suspect {
    bool isMember;
    int label;
    std::uint64_t group;
    double score; ///< Higher for a lower loss.
};

/// With its 95% interval, which takes whole groups as the independent draws.
struct Measured {
    double value = 0;
    double lower = 0;
    double upper = 0;
};

/// Calls a suspect a member if its score is above a threshold, at every threshold.
struct Attack {
    static constexpr std::size_t kAtPerMille = 0;
    static constexpr std::size_t kAtPercent = 8;

    Measured auc;
    std::vector<Measured> truePositiveRates; ///< At each of `falsePositiveRates`.

    /// From 0.1% to 1, eight to a decade.
    static const std::vector<double>& falsePositiveRates();
    /// Both sides must have a suspect.
    static Attack on(std::span<const Suspect> suspects, const RandomKey& key);
};

/// Each score in deviations from the mean of its class's non-members. Those are taken from other
/// groups than the suspect's own, for members and non-members alike, so neither side is favoured.
std::vector<Suspect> calibratedByClass(std::vector<Suspect> suspects);

} // namespace pb
