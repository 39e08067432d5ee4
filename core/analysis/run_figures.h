#pragma once

#include "analysis/client_history.h"
#include "analysis/run_summary.h"
#include "analysis/trial_history.h"
#include "privacy/algorithm.h"

#include <functional>

namespace pb {

/// A run's curves, built up event by event, whether it is live or finished.
class RunHistory {
public:
    void add(const Event& event);

    /// Loss, accuracy, ε spent, energy and memory, in that order. A regression has none of them.
    [[nodiscard]] std::vector<Figure> overview(const RunSummary& run) const;
    /// Norms, the clipped share, signal to noise, and the clients' loss and accuracy: those of them
    /// that have points. A plain run has none, and a long regression its energy and memory.
    [[nodiscard]] std::vector<Figure> diagnostics(const RunSummary& run) const;
    [[nodiscard]] const TrialHistory& trials() const { return m_trials; }
    [[nodiscard]] Figure trialsFigure(const RunSummary& run) const;
    /// The overview, the diagnostics, and then a tuned run's trials.
    [[nodiscard]] std::vector<Figure> figures(const RunSummary& run) const;
    /// The latest value of an event type, such as "progress" and "step".
    [[nodiscard]] std::optional<double> latest(const std::string& type,
                                               const std::string& name) const;
    [[nodiscard]] Numbers latestCost() const;
    /// Whether ε does not cover the events of a type, or does not yet.
    [[nodiscard]] bool isPrivate(const std::string& type) const;
    /// Every such value, against its position.
    [[nodiscard]] Series curve(const std::string& type, const std::string& name) const {
        return series({}, type, name);
    }

private:
    /// The events of one type, as a column for each name. NaN stands where an event lacks it.
    struct Track {
        std::map<std::string, std::vector<double>> columns;
        std::size_t rows = 0;
        bool isPrivate = false;

        void append(const Numbers& values);
        /// Drops the last rows, for as long as their value of `name` meets the condition.
        void dropLast(const std::string& name, const std::function<bool(double)>& condition);
        [[nodiscard]] Numbers last() const;
    };
    void forgetStepsAfter(double kept, bool isHeldBack);
    /// Energy and memory.
    [[nodiscard]] std::vector<Figure> costs() const;
    [[nodiscard]] Series series(Series style, const std::string& type, const std::string& name,
                                double scale = 1) const;
    /// From the steps where they report `name`, and otherwise from the rounds.
    [[nodiscard]] Series ofStepsOrRounds(const Series& style, const std::string& name,
                                         double scale = 1) const;

    std::map<std::string, Track> m_tracks;
    ClientHistory m_clients;
    TrialHistory m_trials;
};

/// A planned run's ε against its steps or, if it is federated, its `rounds`.
Figure plannedSpendingFigure(const AlgorithmPlan& plan, std::optional<std::int64_t> rounds = {});
/// The ε that the whole of that run has at other values of δ.
Figure privacyProfileFigure(const AlgorithmPlan& plan);

/// One line of a run's log as people read it; empty for events that only feed plots.
Message describe(const Event& event, const std::string& technique);

} // namespace pb
