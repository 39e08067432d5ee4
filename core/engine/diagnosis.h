#pragma once

#include "base/settings.h"

namespace pb {

struct Plan;

/// Whether a private run's signal can outweigh its noise, worked out from public values alone.
struct Diagnosis {
    /// The noise's norm over that of the largest possible signal, in one step or round.
    double noiseToSignal;
    /// The same over the whole run, in which signal adds up faster than noise.
    double overall;
    /// Settings under which the same budget can learn. Empty if these can, or if none are known.
    std::vector<std::pair<std::string, Value>> remedy = {};
    bool remedyChangesUnit = false; ///< From clients to records.

    /// Nothing for a run without noise.
    static std::optional<Diagnosis> of(const Plan& plan);

    [[nodiscard]] bool isDoubtful() const { return overall >= 1; }
    [[nodiscard]] bool cannotLearn() const { return overall >= 10; }
    [[nodiscard]] Message text() const;
    /// As `--set` takes them.
    [[nodiscard]] std::vector<std::string> overrides() const;
};

} // namespace pb
