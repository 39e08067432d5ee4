#include "app/gui/monitor_panel.h"

#include "app/gui/equation_table.h"
#include "app/gui/run_status.h"
#include "app/gui/trials_table.h"
#include "io/files.h"
#include "widgets/crosshair.h"
#include "widgets/export_dialog.h"
#include "widgets/figure_view.h"

#include <QDeadlineTimer>
#include <QGridLayout>
#include <QTabBar>
#include <utility>

namespace pb {
namespace {

// Two rows: up to five plots, and the status in the cells that they leave. The columns divide into
// thirds for that, and into halves for a plot beside a table.
constexpr int kColumns = 6;
constexpr int kThird = kColumns / 3;
constexpr int kHalf = kColumns / 2;
constexpr int kMostPlots = 5;

// Drawing competes with training for the cores.
constexpr int kPollMs = 1000;

/// In the order of the tabs.
enum Page : std::uint8_t { Overview, Diagnostics, Trials };

} // namespace

MonitorPanel::MonitorPanel(QAction* useWinner)
    : m_pages(new QTabBar), m_grid(new QGridLayout),
      m_export(new QAction(tr("Export plot…"), this)), m_status(new RunStatus(m_export)),
      m_trials(new TrialsTable(useWinner)), m_equation(new EquationTable) {
    m_pages->setObjectName("pages");
    m_pages->setAccessibleName(tr("Pages of the monitor"));
    m_pages->setExpanding(false);
    for (const QString& title : {tr("Overview"), tr("Diagnostics"), tr("Trials")})
        m_pages->addTab(title);
    m_export->setObjectName("exportMonitorPlot");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_pages);
    layout->addLayout(m_grid, 1);
    for (int cell = 0; cell < kMostPlots; ++cell)
        m_grid->addWidget(m_plots.emplace_back(new FigureView), cell / 3, cell % 3 * kThird, 1,
                          kThird);
    for (QWidget* table : std::initializer_list<QWidget*>{m_trials, m_equation})
        m_grid->addWidget(table, 0, kHalf, 2, kHalf);
    for (int column = 0; column < kColumns; ++column)
        m_grid->setColumnStretch(column, 1);
    for (const int row : {0, 1})
        m_grid->setRowStretch(row, 1);

    // Bound to a member: a plot loses the focus, and signals, after the members are destroyed.
    for (FigureView* plot : m_plots)
        connect(plot, &FigureView::pointedAt, &m_timer,
                [this, plot](std::optional<double> x) { shareCrosshair(*plot, x); });
    connect(m_pages, &QTabBar::currentChanged, this, &MonitorPanel::refresh);
    connect(m_export, &QAction::triggered, this, &MonitorPanel::askToExport);
    connect(&m_timer, &QTimer::timeout, this, &MonitorPanel::poll);
    m_timer.start(kPollMs);
    refresh();
}

void MonitorPanel::follow(const RunSummary* run) {
    const bool isSameRun = run != nullptr && m_run && m_run->folder == run->folder;
    const bool hasCompleted =
        isSameRun && m_run->status != Status::Completed && run->status == Status::Completed;
    m_run = run != nullptr ? std::optional(*run) : std::nullopt;
    // These two have more to show now, and what a tuned run held back is no longer private.
    if (!isSameRun || (hasCompleted && (run->isRegression || !run->tuner.empty())))
        restart();
    if (!isSameRun && run != nullptr && !run->tuner.empty()) {
        const QSignalBlocker quiet(m_pages);
        m_pages->setTabVisible(Trials, true);
        m_pages->setCurrentIndex(Trials);
    }
    if (!isSameRun)
        for (FigureView* plot : m_plots)
            plot->resetZoom();
    refresh();
}

void MonitorPanel::restart() {
    m_feed = m_run ? std::make_shared<RunFeed>(*m_run) : std::make_shared<RunFeed>();
    m_isFeedLent = false;
    m_hasRead = false;
    m_unwritten.clear();
    m_details = {};
    m_status->begin(m_run ? &*m_run : nullptr);
    if (m_run) {
        try {
            m_details = RunDetails::of(*m_run);
        } catch (const std::exception& error) {
            logFailure(describe(error));
        }
    }
    m_equation->display(m_details);
}

void MonitorPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    poll();
}

void MonitorPanel::refresh() {
    m_isStale = true;
    poll();
}

void MonitorPanel::poll() {
    const bool reads = m_run && isVisible();
    if (m_isFeedLent || (!reads && !m_isStale))
        return;
    using Result = std::shared_ptr<RunFeed::Update>;
    const RunSummary run = m_run.value_or(RunSummary());
    const bool isStale = std::exchange(m_isStale, false) || !m_hasRead;
    const auto advance = [feed = m_feed, run, reads, isStale] {
        const bool isNew = reads && feed->read(run);
        return isNew || isStale ? std::make_shared<RunFeed::Update>(feed->takeUpdate(run))
                                : Result();
    };
    const auto finish = [this, feed = m_feed, reads](const Result& update) {
        if (feed != m_feed) // another run was chosen meanwhile
            return;
        m_isFeedLent = false;
        m_hasRead = m_hasRead || reads;
        if (update != nullptr)
            draw(std::move(*update));
        if (m_isStale)
            poll();
    };
    if (!m_feed->isLong()) {
        finish(advance());
        return;
    }
    if (!m_hasRead) // the last run's curves must not stand under this one's name
        draw(m_feed->takeUpdate(run));
    m_isFeedLent = true;
    m_background.run(advance, finish,
                     [this, feed = m_feed, finish](const std::vector<Problem>& problems) {
                         if (feed == m_feed)
                             logFailure(problems.front().describe());
                         finish({});
                     });
}

void MonitorPanel::writeLog() {
    const QDeadlineTimer turn(10);
    for (; m_run && !m_unwritten.empty(); m_unwritten.pop_front()) {
        if (turn.hasExpired()) {
            QTimer::singleShot(1, this, &MonitorPanel::writeLog);
            return;
        }
        m_status->log(m_unwritten.front(), *m_run);
    }
}

void MonitorPanel::logFailure(const Message& failure) {
    m_unwritten.push_back({.type = "error", .visibility = Visibility::Public, .message = failure});
    writeLog();
}

void MonitorPanel::shareCrosshair(const FigureView& source, std::optional<double> x) {
    const QString quantity = translated(source.figure().x.label);
    for (const FigureView* plot : m_plots)
        if (plot != &source)
            plot->crosshair().moveTo(translated(plot->figure().x.label) == quantity ? x
                                                                                    : std::nullopt);
}

void MonitorPanel::draw(RunFeed::Update update) {
    const RunSummary run = m_run.value_or(RunSummary());
    const RunHistory& history = m_feed->history();
    std::vector<Figure>& diagnostics = update.diagnostics;
    m_unwritten.append_range(update.lines);
    writeLog();
    const QSignalBlocker quiet(m_pages);
    for (const auto& [page, applies] :
         {std::pair(Diagnostics, !diagnostics.empty()), std::pair(Trials, !run.tuner.empty())}) {
        if (!applies && m_pages->currentIndex() == page)
            m_pages->setCurrentIndex(Overview);
        if (m_pages->isTabVisible(page) != applies)
            m_pages->setTabVisible(page, applies);
    }
    m_pages->setVisible(!diagnostics.empty() || !run.tuner.empty());

    if (m_pages->currentIndex() == Trials) {
        m_trials->display(run, history.trials(), m_details.winner);
        showPlots({history.trialsFigure(run)}, m_trials);
    } else if (m_pages->currentIndex() == Diagnostics) {
        showPlots(std::move(diagnostics));
    } else if (run.isRegression) {
        showPlots({coefficientsFigure(m_details.coefficients, run)}, m_equation);
    } else {
        showPlots(std::move(update.overview));
    }
    if (m_run)
        m_status->display(run, history, m_details.mostTrials);
    m_export->setEnabled(m_run.has_value());
}

void MonitorPanel::showPlots(std::vector<Figure> figures, QWidget* table) {
    const auto count = static_cast<int>(figures.size());
    for (int cell = 0; cell < kMostPlots; ++cell) {
        Figure figure = cell < count ? std::move(figures[cell]) : Figure();
        if (!m_run)
            figure.placeholder = Message::tr("Press Run, or choose a run from the list.");
        else if (!m_hasRead)
            figure.placeholder = Message::tr("Reading the run's log…");
        else if (figure.placeholder.empty())
            figure.placeholder = Message::tr("No points yet.");
        m_plots[cell]->setObjectName(figure.id);
        m_plots[cell]->setVisible(cell < count);
        m_plots[cell]->setFigure(std::move(figure));
    }
    m_trials->setVisible(table == m_trials);
    m_equation->setVisible(table == m_equation);
    const int firstFree = std::max(0, count - 3) * kThird;
    m_grid->removeWidget(m_plots.front());
    m_grid->addWidget(m_plots.front(), 0, 0, 1, table != nullptr ? kHalf : kThird);
    m_grid->removeWidget(m_status);
    m_grid->addWidget(m_status, 1, firstFree, 1, table != nullptr ? kHalf : kColumns - firstFree);
}

void MonitorPanel::askToExport() {
    std::vector<Figure> figures;
    for (const FigureView* plot : m_plots)
        if (!plot->isHidden())
            figures.push_back(plot->figure());
    (new ExportDialog(std::move(figures), this))->open();
}

} // namespace pb
