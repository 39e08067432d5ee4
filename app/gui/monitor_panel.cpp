#include "app/gui/monitor_panel.h"

#include "app/gui/action_row.h"
#include "store/run_folder.h"
#include "widgets/export_dialog.h"
#include "widgets/figure_view.h"
#include "widgets/labels.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace pb {

MonitorPanel::MonitorPanel()
    : m_headline(plainLabel()), m_progress(new QProgressBar), m_log(new QPlainTextEdit),
      m_export(new QAction(tr("Export plot…"), this)) {
    constexpr int columns = 3;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 4, 4);
    grid->setSpacing(4);
    int cell = 0;
    for (const Figure& figure : m_history.figures({})) {
        FigureView* plot = m_plots.emplace_back(new FigureView);
        plot->setObjectName(figure.id);
        grid->addWidget(plot, cell / columns, cell % columns);
        grid->setColumnStretch(cell % columns, 1);
        grid->setRowStretch(cell / columns, 1);
        ++cell;
    }

    m_headline->setObjectName("headline");
    m_export->setObjectName("exportMonitorPlot");
    m_log->setObjectName("log");
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(2000);
    auto* status = new QVBoxLayout;
    status->addWidget(m_headline);
    status->addWidget(m_progress);
    status->addWidget(m_log, 1);
    status->addLayout(actionRow({m_export}));
    grid->addLayout(status, cell / columns, cell % columns);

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
    std::vector<Figure> figures = m_history.figures(m_run.value_or(RunSummary()));
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (!m_run || figures[i].placeholder.empty())
            figures[i].placeholder = m_run ? Message::tr("No points yet.") : Message();
        m_plots[i]->setFigure(std::move(figures[i]));
    }
    m_headline->setText(translated(
        m_run ? headline(*m_run) : Message::tr("Start a run, or choose one from the list.")));
    const double done = m_history.latest("progress", "step").value_or(0);
    m_progress->setValue(
        static_cast<int>(100 * done / m_history.latest("progress", "steps").value_or(1)));
    m_export->setEnabled(m_run.has_value());
}

Message MonitorPanel::headline(const RunSummary& run) const {
    std::vector<Message> lines = {Message::tr("%1: %2").arg(run.name).arg(describe(run.status)),
                                  Message::join({run.dataSetLabel(), run.privacy.summary()}, "; ")};
    std::vector<Message> costs;
    RunSummary soFar{.results = m_history.latestCost()};
    if (const auto seconds = soFar.result("seconds"))
        soFar.results["training_time"] = *seconds;
    for (const Quantity& quantity : costQuantities())
        if (soFar.result(quantity.key))
            costs.push_back(Message::tr("%1 %2").arg(quantity.name).arg(quantity.of(soFar)));
    if (!costs.empty())
        lines.push_back(Message::join(costs, "\n"));
    return Message::join(lines, "\n");
}

void MonitorPanel::askToExport() {
    (new ExportDialog(m_history.figures(m_run.value_or(RunSummary())), this))->open();
}

} // namespace pb
