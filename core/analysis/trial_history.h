#pragma once

#include "analysis/figure.h"
#include "analysis/run_summary.h"

namespace pb {

struct LoggedTrial {
    std::int64_t number = 0;          ///< From 1.
    std::optional<double> score = {}; ///< Lower is better. None if it released nothing.
    std::map<std::string, std::string> settings = {};

    bool operator==(const LoggedTrial&) const = default;
};

/// A tuner's trials, built up event by event.
class TrialHistory {
public:
    void add(const Event& event);

    [[nodiscard]] const std::vector<LoggedTrial>& trials() const { return m_trials; }
    /// The lowest score, the earliest on ties. Null if no trial has a score.
    [[nodiscard]] const LoggedTrial* best() const;
    /// Score against trial. Where the trials are private, so is every series.
    [[nodiscard]] Figure figure(const RunSummary& run) const;

private:
    std::vector<LoggedTrial> m_trials;
};

/// Whether the run's ε does not cover its trials, or does not yet.
bool hasPrivateTrials(const RunSummary& run);
/// Who may see the run's trials, and why. It tells nothing of them.
Message trialsNotice(const RunSummary& run);

} // namespace pb
