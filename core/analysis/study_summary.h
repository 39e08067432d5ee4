#pragma once

#include "analysis/run_summary.h"
#include <set>

namespace pb {

/// The public facts of a study, beside those of its runs.
struct StudySummary {
    std::string folder = {};
    std::string id = {};
    std::string name = {};
    std::string created = {}; ///< ISO 8601, in UTC.
    std::string baseline = {};
    /// Pairs of variants to test. None means each against the baseline.
    std::vector<std::pair<std::string, std::string>> comparisons = {};
    std::size_t plannedRuns = 0;
    /// Its runs are regressions, which have no folders of their own.
    bool isBatched = false;
    bool hasOneSplit = false;     ///< dataset.split_seed holds the same records out of every run.
    bool hasOnePartition = false; ///< Every run has the same clients.
};

/// What runs reveal together, by adding their budgets.
class PrivacySum {
public:
    void add(const PrivacyStatement& privacy, std::int64_t runs = 1);
    /// It has no guarantee, and says why, unless the runs share their held-out records and all
    /// protect one unit. Its `steps` are the runs.
    [[nodiscard]] PrivacyStatement statementFor(const StudySummary& study) const;

private:
    std::int64_t m_runs = 0;
    long double m_epsilon = 0; // wide enough that adding loses nothing that a double shows
    long double m_delta = 0;
    std::set<std::string> m_units;
    bool m_areAllGuaranteed = true;
    std::optional<PriorTuning> m_priorTuning;
};

/// Over every run that has started, whatever became of it.
PrivacyStatement combinedPrivacy(const StudySummary& study, const std::vector<RunSummary>& runs);

/// That statement in a sentence.
Message describeCombined(const PrivacyStatement& combined);

} // namespace pb
