#pragma once

#include "analysis/figure.h"
#include "analysis/run_summary.h"
#include "privacy/algorithm.h"

namespace pb {

/// A run's curves, built up event by event, whether it is live or finished.
class RunHistory {
public:
    void add(const Event& event);

    /// Loss, accuracy, ε spent, energy and memory, in that order.
    [[nodiscard]] std::vector<Figure> figures(const RunSummary& run) const;
    /// The latest value of an event type, such as "progress" and "step".
    [[nodiscard]] std::optional<double> latest(const std::string& type,
                                               const std::string& name) const;
    [[nodiscard]] Numbers latestCost() const;

private:
    struct Track {
        std::vector<Numbers> rows;
        bool isPrivate = false;
    };
    [[nodiscard]] Series series(Series style, const std::string& type, const std::string& name,
                                double scale = 1) const;

    std::map<std::string, Track> m_tracks;
};

/// ε against steps for a planned DP-SGD run.
Figure plannedSpendingFigure(const AlgorithmPlan& plan);
/// The ε that the whole of that run has at other values of δ.
Figure privacyProfileFigure(const AlgorithmPlan& plan);

/// One line of a run's log as people read it; empty for events that only feed plots.
Message describe(const Event& event, const std::string& technique);

} // namespace pb
