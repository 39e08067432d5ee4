#pragma once

#include "app/gui/background.h"
#include "app/gui/run_details.h"
#include "app/gui/run_feed.h"

#include <QTimer>
#include <QWidget>
#include <deque>
#include <memory>

class QGridLayout;
class QTabBar;

namespace pb {

class EquationTable;
class FigureView;
class RunStatus;
class TrialsTable;

/// One run's plots, trials, progress and log. It follows the run's event logs, so a live run, a
/// finished one and one from a terminal are all drawn the same way.
class MonitorPanel : public QWidget {
    Q_OBJECT

public:
    /// `useWinner` gets a button under the trials.
    explicit MonitorPanel(QAction* useWinner);
    /// Null shows nothing. Call it again when the run's status changes.
    void follow(const RunSummary* run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void restart();
    /// Draws again, whether or not there are new events.
    void refresh();
    void poll();
    void draw(RunFeed::Update update);
    void writeLog();
    void logFailure(const Message& failure);
    void shareCrosshair(const FigureView& source, std::optional<double> x);
    /// A `table` stands at the right of a single plot and the status.
    void showPlots(std::vector<Figure> figures, QWidget* table = nullptr);
    void askToExport();

    std::optional<RunSummary> m_run;
    std::shared_ptr<RunFeed> m_feed = std::make_shared<RunFeed>();
    bool m_isFeedLent = false; ///< To the background, which reads long logs.
    bool m_isStale = false;
    bool m_hasRead = false;
    std::deque<Event> m_unwritten; ///< Lines for the log.
    RunDetails m_details;
    QTabBar* m_pages;
    QGridLayout* m_grid;
    std::vector<FigureView*> m_plots; ///< Each is named after the figure that it shows now.
    QAction* m_export;
    RunStatus* m_status;
    TrialsTable* m_trials;
    EquationTable* m_equation;
    QTimer m_timer;
    Background m_background;
};

} // namespace pb
