#pragma once

#include "analysis/run_figures.h"
#include "store/event_log.h"

#include <QTimer>
#include <QWidget>

class QGridLayout;
class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QTabBar;

namespace pb {

class FigureView;

/// One run's plots, progress and log. It follows the run's event logs, so a live run, a finished
/// one and one from a terminal are all drawn the same way.
class MonitorPanel : public QWidget {
    Q_OBJECT

public:
    MonitorPanel();
    /// Null shows nothing. Call it again when the run's status changes.
    void follow(const RunSummary* run);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void poll();
    void draw();
    void showPlots(std::vector<Figure> figures);
    [[nodiscard]] Message headline(const RunSummary& run) const;
    void askToExport();

    std::optional<RunSummary> m_run;
    std::vector<EventReader> m_readers;
    RunHistory m_history;
    QTabBar* m_pages;
    QGridLayout* m_grid;
    std::vector<FigureView*> m_plots; ///< Each is named after the figure that it shows now.
    QWidget* m_status;
    QLabel* m_headline;
    QProgressBar* m_progress;
    QPlainTextEdit* m_log;
    QAction* m_export;
    QTimer m_timer;
};

} // namespace pb
