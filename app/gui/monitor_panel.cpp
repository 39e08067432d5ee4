#include "app/gui/monitor_panel.h"

#include "app/gui/action_row.h"
#include "store/run_folder.h"
#include "widgets/export_dialog.h"
#include "widgets/figure_view.h"
#include "widgets/labels.h"

#include <QPlainTextEdit>
#include <QProgressBar>
#include <QTabBar>

namespace pb {
namespace {

// Two rows: up to five plots, and the status in the cells that they leave.
constexpr int kColumns = 3;
constexpr int kMostPlots = 5;

} // namespace

MonitorPanel::MonitorPanel()
    : m_pages(new QTabBar), m_grid(new QGridLayout), m_status(new QWidget),
      m_headline(plainLabel()), m_progress(new QProgressBar), m_log(new QPlainTextEdit),
      m_export(new QAction(tr("Export plot…"), this)) {
    m_pages->setObjectName("pages");
    m_pages->setExpanding(false);
    m_pages->addTab(tr("Overview"));
    m_pages->addTab(tr("Diagnostics"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(m_pages);
    layout->addLayout(m_grid, 1);
    for (int cell = 0; cell < kMostPlots; ++cell) {
        m_grid->addWidget(m_plots.emplace_back(new FigureView), cell / kColumns, cell % kColumns);
        m_grid->setColumnStretch(cell % kColumns, 1);
        m_grid->setRowStretch(cell / kColumns, 1);
    }

    m_headline->setObjectName("headline");
    m_export->setObjectName("exportMonitorPlot");
    m_log->setObjectName("log");
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(2000);
    auto* status = new QVBoxLayout(m_status);
    status->setContentsMargins({});
    status->addWidget(m_headline);
    status->addWidget(m_progress);
    status->addWidget(m_log, 1);
    status->addLayout(actionRow({m_export}));

    connect(m_pages, &QTabBar::currentChanged, this, &MonitorPanel::draw);
    connect(m_export, &QAction::triggered, this, &MonitorPanel::askToExport);
    connect(&m_timer, &QTimer::timeout, this, &MonitorPanel::poll);
    m_timer.start(400); // drawing competes with training for the cores
    draw();
}

void MonitorPanel::follow(const RunSummary* run) {
    const bool isSameRun = run != nullptr && m_run && m_run->folder == run->folder;
    m_run = run != nullptr ? std::optional(*run) : std::nullopt;
    if (!isSameRun) {
        m_history = {};
        m_readers.clear();
        m_log->clear();
    }
    if (!isSameRun && run != nullptr) {
        m_log->appendPlainText(translated(run->privacy.text()));
        for (const Visibility log : {Visibility::Public, Visibility::Private})
            m_readers.push_back(RunFolder(QString::fromStdString(run->folder)).reader(log));
    }
    poll();
    draw();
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
            const Message line = describe(event, m_run->technique);
            if (!line.empty())
                m_log->appendPlainText(translated(event.visibility == Visibility::Private
                                                      ? Message::tr("%1 (private)").arg(line)
                                                      : line));
        }
    }
    if (isNew)
        draw();
}

void MonitorPanel::draw() {
    const RunSummary run = m_run.value_or(RunSummary());
    std::vector<Figure> diagnostics = m_history.diagnostics(run);
    m_pages->setVisible(!diagnostics.empty());
    const bool showsOverview = diagnostics.empty() || m_pages->currentIndex() == 0;
    showPlots(showsOverview ? m_history.overview(run) : std::move(diagnostics));
    m_headline->setToolTip(run.caveat().empty() ? QString()
                                                : plainToolTip(translated(run.caveat())));
    m_headline->setText(translated(
        m_run ? headline(*m_run) : Message::tr("Start a run, or choose one from the list.")));
    const double done = m_history.latest("progress", "step").value_or(0);
    m_progress->setValue(
        static_cast<int>(100 * done / m_history.latest("progress", "steps").value_or(1)));
    m_export->setEnabled(m_run.has_value());
}

void MonitorPanel::showPlots(std::vector<Figure> figures) {
    const auto count = static_cast<int>(figures.size());
    for (int cell = 0; cell < kMostPlots; ++cell) {
        Figure figure = cell < count ? std::move(figures[cell]) : Figure();
        if (!m_run || figure.placeholder.empty())
            figure.placeholder = m_run ? Message::tr("No points yet.") : Message();
        m_plots[cell]->setObjectName(figure.id);
        m_plots[cell]->setVisible(cell < count);
        m_plots[cell]->setFigure(std::move(figure));
    }
    const int firstFree = std::max(0, count - kColumns);
    m_grid->removeWidget(m_status);
    m_grid->addWidget(m_status, 1, firstFree, 1, kColumns - firstFree);
}

Message MonitorPanel::headline(const RunSummary& run) const {
    std::vector<Message> lines = {Message::tr("%1: %2").arg(run.name).arg(run.state()),
                                  Message::join({run.dataSetLabel(), run.privacy.summary()}, "; ")};
    std::vector<Message> costs;
    RunSummary soFar{.technique = run.technique, .results = m_history.latestCost()};
    if (const auto seconds = soFar.result("seconds"))
        soFar.results["training_time"] = *seconds;
    if (const auto bytes = m_history.latest("progress", "bytes_sent"))
        soFar.results["bytes_sent"] = *bytes;
    for (const Quantity& quantity : costQuantities())
        if (soFar.result(quantity.key))
            costs.push_back(Message::tr("%1 %2").arg(quantity.name).arg(quantity.of(soFar)));
    if (!costs.empty())
        lines.push_back(Message::join(costs, "\n"));
    return Message::join(lines, "\n");
}

void MonitorPanel::askToExport() {
    std::vector<Figure> figures;
    for (const FigureView* plot : m_plots)
        if (!plot->isHidden())
            figures.push_back(plot->figure());
    (new ExportDialog(std::move(figures), this))->open();
}

} // namespace pb
