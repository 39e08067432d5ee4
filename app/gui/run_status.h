#pragma once

#include "analysis/run_figures.h"
#include "app/gui/time_left.h"

#include <QSet>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;

namespace pb {

/// The words beside the monitor's plots: a run's state, errors and costs, its progress and its log.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    explicit RunStatus(QAction* exportPlot);

    /// Empties the log, and starts it with the run's statement. Null is no run.
    void begin(const RunSummary* run);
    void log(const Event& event, const RunSummary& run);
    /// `mostTrials` is none if the run is not tuned, or stops at random.
    void display(const RunSummary& run, const RunHistory& history,
                 std::optional<std::int64_t> mostTrials);

private:
    void showProgress(const RunSummary& run, const RunHistory& history,
                      std::optional<std::int64_t> mostTrials);

    QLabel* m_headline;
    QProgressBar* m_progress;
    QPlainTextEdit* m_log;
    TimeLeft m_timeLeft;
    QSet<QString> m_logged; ///< Of a tuned run, which logs what it held back a second time.
};

} // namespace pb
