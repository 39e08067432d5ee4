#include "app/gui/monitor_panel.h"

#include "app/gui/equation_table.h"
#include "app/gui/run_status.h"
#include "app/gui/trials_table.h"
#include "store/run_folder.h"
#include "widgets/export_dialog.h"
#include "widgets/figure_view.h"

#include <QGridLayout>
#include <QTabBar>

namespace pb {
namespace {

// Two rows: up to five plots, and the status in the cells that they leave. The columns divide into
// thirds for that, and into halves for a plot beside a table.
constexpr int kColumns = 6;
constexpr int kThird = kColumns / 3;
constexpr int kHalf = kColumns / 2;
constexpr int kMostPlots = 5;

/// In the order of the tabs.
enum Page : std::uint8_t { Overview, Diagnostics, Trials };

} // namespace

MonitorPanel::MonitorPanel(QAction* useWinner)
    : m_pages(new QTabBar), m_grid(new QGridLayout),
      m_export(new QAction(tr("Export plot…"), this)), m_status(new RunStatus(m_export)),
      m_trials(new TrialsTable(useWinner)), m_equation(new EquationTable) {
    m_pages->setObjectName("pages");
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

    connect(m_pages, &QTabBar::currentChanged, this, &MonitorPanel::draw);
    connect(m_export, &QAction::triggered, this, &MonitorPanel::askToExport);
    connect(&m_timer, &QTimer::timeout, this, &MonitorPanel::poll);
    m_timer.start(400); // drawing competes with training for the cores
    draw();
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
    poll();
    draw();
}

void MonitorPanel::restart() {
    m_history = {};
    m_details = {};
    m_readers.clear();
    m_status->begin(m_run ? &*m_run : nullptr);
    if (m_run) {
        for (const Visibility log : {Visibility::Public, Visibility::Private})
            m_readers.push_back(RunFolder(QString::fromStdString(m_run->folder)).reader(log));
        try {
            m_details = RunDetails::of(*m_run);
        } catch (const std::exception& error) {
            m_status->log(
                {.type = "error", .visibility = Visibility::Public, .message = describe(error)},
                *m_run);
        }
    }
    m_equation->display(m_details);
}

void MonitorPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    poll();
}

void MonitorPanel::poll() {
    if (!m_run || !isVisible())
        return;
    bool isNew = false;
    for (EventReader& reader : m_readers) {
        for (const Event& event : reader.readNew()) {
            isNew = true;
            m_history.add(event);
            m_status->log(event, *m_run);
        }
    }
    if (isNew)
        draw();
}

void MonitorPanel::draw() {
    const RunSummary run = m_run.value_or(RunSummary());
    std::vector<Figure> diagnostics = m_history.diagnostics(run);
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
        m_trials->display(run, m_history.trials(), m_details.winner);
        showPlots({m_history.trialsFigure(run)}, m_trials);
    } else if (m_pages->currentIndex() == Diagnostics) {
        showPlots(std::move(diagnostics));
    } else if (run.isRegression) {
        showPlots({coefficientsFigure(m_details.coefficients, run)}, m_equation);
    } else {
        showPlots(m_history.overview(run));
    }
    if (m_run)
        m_status->display(run, m_history, m_details.mostTrials);
    m_export->setEnabled(m_run.has_value());
}

void MonitorPanel::showPlots(std::vector<Figure> figures, QWidget* table) {
    const auto count = static_cast<int>(figures.size());
    for (int cell = 0; cell < kMostPlots; ++cell) {
        Figure figure = cell < count ? std::move(figures[cell]) : Figure();
        if (!m_run || figure.placeholder.empty())
            figure.placeholder = m_run ? Message::tr("No points yet.") : Message();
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
