#include "app/gui/main_window.h"

#include "app/gui/arrangements.h"
#include "app/gui/banner.h"
#include "app/gui/budget_panel.h"
#include "app/gui/closing.h"
#include "app/gui/compare_panel.h"
#include "app/gui/drops.h"
#include "app/gui/end_notice.h"
#include "app/gui/experiment_panel.h"
#include "app/gui/monitor_panel.h"
#include "app/gui/queue_panel.h"
#include "app/gui/recent_files.h"
#include "app/gui/results_table.h"
#include "app/gui/run_commands.h"
#include "app/gui/run_list.h"
#include "app/gui/start_page.h"
#include "app/gui/study_panel.h"
#include "app/gui/study_status.h"
#include "app/gui/tuner_panel.h"
#include "app/gui/yaml_panel.h"
#include "config/writer.h"
#include "engine/plan.h"
#include "io/cache.h"
#include "store/audits.h"
#include "widgets/labels.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace pb {
namespace {

/// Shortcuts and tool buttons leave the focus where it is, so a field may hold typing that it has
/// not yet reported.
void finishTyping() {
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (field == nullptr)
        return;
    if (auto* table = qobject_cast<QAbstractItemView*>(field->parent()->parent()))
        table->setFocus(); // a cell's editor reports when it loses the focus
    else
        emit field->editingFinished();
}

/// Of a study's runs, the first that is live, or else the last that has begun.
const RunSummary* runToWatch(const std::vector<RunSummary>& runs) {
    const RunSummary* latest = nullptr;
    for (const RunSummary& run : runs) {
        if (run.isLive())
            return &run;
        if (run.status != Status::Queued && !run.isRegression)
            latest = &run;
    }
    return latest;
}

} // namespace

MainWindow::MainWindow(const QString& workspace)
    : m_files(m_design, *this), m_banner(new Banner), m_status(plainLabel()) {
    resize(1360, 760);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    createActions();
    createPanels();
    createMenus();
    acceptDrops();

    connect(&m_design, &Design::changed, this, &MainWindow::showState);
    connect(&m_design.text(), &QTextDocument::modificationChanged, this,
            &QWidget::setWindowModified);
    connect(&m_files, &DesignFiles::opened, this, [this] {
        m_arrangements->show(Arrangement::Design);
        m_arrangements->showTuner(
            TunerOptions::methodIn(m_design.experiment().settings).has_value());
        if (m_design.experiment().study)
            m_arrangements->showStudy();
    });
    connect(&m_files, &DesignFiles::failed, m_banner, &Banner::report);
    connect(&m_drafts, &Drafts::failed, m_banner, &Banner::report);
    connect(&m_runs, &RunsModel::unreadable, m_banner, &Banner::report);
    connect(&m_runner, &Runner::ended, this, &MainWindow::onRunEnded);
    connect(&m_runner, &Runner::changed, this, &MainWindow::showState);
    connect(&m_submitter, &Submitter::changed, this, &MainWindow::showState);
    connect(&m_submitter, &Submitter::failed, m_banner, &Banner::report);
    connect(&m_submitter, &Submitter::submitted, this, [this](const RunSummary& run) {
        m_runs.add(run);
        showIfNext(QString::fromStdString(run.folder));
        m_runner.add({QString::fromStdString(run.folder)});
    });
    connect(&m_submitter, &Submitter::submittedStudy, this, &MainWindow::startStudy);
    connect(&m_dispatcher, &Dispatcher::failed, m_banner, &Banner::report);
    connect(m_runList, &RunList::selectionChanged, this, &MainWindow::showSelected);

    m_files.open("demo-dp");
    m_runs.setWorkspace(workspace);
}

MainWindow::~MainWindow() {
    // The panels refer to members, which would otherwise be destroyed before them.
    m_runList->disconnect(this);
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::showStartPage() {
    m_arrangements->show(Arrangement::Start);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    const Closing closing = m_runner.pending().isEmpty()
                                ? Closing::StopsTheWork
                                : askHowToClose(*this, m_runner.pending().size() - 1);
    event->setAccepted(closing != Closing::CalledOff && m_files.mayDiscard());
    if (event->isAccepted() && closing == Closing::LeavesItRunning)
        m_runner.detach();
    else if (event->isAccepted())
        m_runner.cancel(m_runner.pending());
    m_arrangements->save();
    QSettings().setValue("geometry", saveGeometry());
}

QAction* MainWindow::addCommand(const char* name, const QString& text, const QKeySequence& shortcut,
                                const std::function<void()>& command) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, [command] {
        finishTyping();
        command();
    });
    return action;
}

void MainWindow::createActions() {
    m_actions = {
        .run = addCommand("run", tr("Run"), Qt::CTRL | Qt::Key_R,
                          [this] { queue(m_design.document()); }),
        .demo = addCommand("demo", tr("Run the demo"), {},
                           [this] {
                               m_comparesWhenDone = true;
                               for (const QString& preset : demoPresets())
                                   queue(Document::open(preset));
                           }),
        .pause = addCommand("pause", tr("Pause"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                            [this] { m_runner.setPaused(!m_runner.isPaused()); }),
        .cancel =
            addCommand("cancel", tr("Cancel"), Qt::CTRL | Qt::Key_Period, [this] { cancel(); }),
        .resume = addCommand("resume", tr("Resume"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                             [this] {
                                 m_banner->hide();
                                 showIfNext(selectedFolder());
                                 m_dispatcher.start(selectedFolder());
                             }),
        .exportDesign = addCommand(
            "exportDesign", tr("Export YAML…"), Qt::CTRL | Qt::Key_E,
            [this] {
                m_files.askToExport("experiment", [this] {
                    Task task = Task::quiet();
                    const Experiment experiment = Experiment::read(m_design.document());
                    return resolvedYaml(experiment.study ? experiment
                                                         : Plan::of(experiment, task).experiment);
                });
            }),
        .exportRun = addCommand("exportRun", tr("Export the run's YAML…"), {},
                                [this] {
                                    const QString file = selectedConfiguration();
                                    m_files.askToExport(
                                        QFileInfo(selectedFolder()).fileName(),
                                        [&] { return Document::open(file).text.toStdString(); });
                                }),
        .copyRun = addCommand("copyRun", tr("Use as a new design"), Qt::CTRL | Qt::Key_D,
                              [this] { m_files.open(selectedConfiguration(), true); }),
        .useWinner =
            addCommand("useWinner", tr("Use these settings"), {},
                       [this] { m_files.open(RunFolder(selectedFolder()).winnerFile(), true); }),
        .audit = addCommand("audit", tr("Infer membership"), {},
                            [this] {
                                m_banner->hide();
                                m_comparesWhenDone = true;
                                m_dispatcher.audit(selectedFolder());
                            }),
        .open =
            addCommand("open", tr("Open…"), QKeySequence::Open, [this] { m_files.askToOpen(); }),
        .openWorkspace =
            addCommand("openWorkspace", tr("Open a workspace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                       [this] { chooseWorkspace(); })};
    m_actions.audit->setToolTip(
        tr("Measure how well the selected run's or study's models reveal their training records"));
    m_actions.useWinner->setToolTip(
        tr("Open the tuner's winner as a new design, whose statement carries the tuning's cost"));
    m_actions.exportDesign->setToolTip(tr("Write the experiment with every default filled in"));
    m_actions.cancel->setToolTip(
        tr("Stop the selected run or study, wherever it runs; or else the run in progress here"));
    m_actions.resume->setToolTip(tr("Continue the selected run or study from its checkpoints"));
}

void MainWindow::createPanels() {
    m_runList = new RunList(m_runs, m_studies, m_actions.demo, new QueuePanel(m_runner, m_runs));
    m_runList->addRunActions(
        {m_actions.resume, m_actions.audit, m_actions.copyRun, m_actions.exportRun});
    m_runCommands = new RunCommands(*m_runList, m_runs, m_studies, m_dispatcher);
    auto* start = new StartPage({m_actions.demo, m_actions.open, m_actions.openWorkspace});
    m_monitor = new MonitorPanel(m_actions.useWinner);
    m_studyStatus = new StudyStatus(m_monitor);
    m_studyPanel = new StudyPanel(m_design);
    auto* experiment = new ExperimentPanel(m_design);
    auto* budget = new BudgetPanel(m_design);
    auto* tuner = new TunerPanel(m_design);
    auto* yaml = new YamlPanel(m_design, {m_actions.exportDesign, m_actions.run});
    auto* compare = new ComparePanel(m_compared);
    auto* results = new ResultsTable(m_compared);
    m_arrangements = new Arrangements(*this, {.runs = m_runList,
                                              .experiment = experiment,
                                              .data = makeDataPanel(m_design),
                                              .budget = budget,
                                              .tuner = tuner,
                                              .study = m_studyPanel,
                                              .yaml = yaml,
                                              .monitor = m_studyStatus,
                                              .scatter = withSelectionNote(compare),
                                              .results = results,
                                              .start = start});
    connect(start, &StartPage::chosen, this, &MainWindow::open);
    connect(experiment, &ExperimentPanel::editRequested, this, &MainWindow::edit);
    connect(budget, &BudgetPanel::editRequested, this, &MainWindow::edit);
    connect(tuner, &TunerPanel::editRequested, this, &MainWindow::edit);
    connect(m_arrangements, &Arrangements::tunerVisibilityChanged, &m_design,
            &Design::setComparesTuners);
    connect(m_studyPanel, &StudyPanel::editRequested, this, &MainWindow::edit);
    connect(m_arrangements, &Arrangements::studyVisibilityChanged, m_studyPanel,
            &StudyPanel::setOnShow);
    connect(yaml, &YamlPanel::editRequested, this, &MainWindow::edit);
    connect(m_runList, &RunList::activated, this,
            [this] { m_arrangements->show(Arrangement::Monitor); });
    connect(&m_compared, &ComparedRuns::failed, m_banner, &Banner::report);
    connect(&m_compared, &ComparedRuns::openRequested, this, &MainWindow::showInMonitor);
    connect(m_runCommands, &RunCommands::failed, m_banner, &Banner::report);
    connect(m_runCommands, &RunCommands::compareRequested, this,
            [this](const QStringList& folders) {
                m_compared.setSelection(folders);
                emit m_studies.changed(); // the panel's list of studies then shows what is compared
                m_arrangements->show(Arrangement::Compare);
            });
}

QWidget* MainWindow::withSelectionNote(QWidget* figures) {
    auto* note = new Banner("selectionNote", Banner::Calm);
    note->dismissButton()->setText(tr("Show all"));
    connect(note->dismissButton(), &QPushButton::clicked, this,
            [this] { m_compared.setSelection({}); });
    connect(&m_compared, &ComparedRuns::selectionChanged, note, [note](qsizetype count) {
        if (count == 0)
            note->hide();
        else
            note->report(tr("Only the runs and studies that you selected (%1), as far as they have "
                            "completed. A bundle still holds the whole workspace.")
                             .arg(count));
    });
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(note);
    column->addWidget(figures, 1);
    return column->parentWidget();
}

void MainWindow::acceptDrops() {
    auto* drops = new Drops(*this, m_design);
    drops->setParent(this);
    connect(drops, &Drops::designDropped, this, &MainWindow::open);
    connect(drops, &Drops::dataDropped, this, [this](const Design::Edits& edits) {
        m_banner->hide();
        edit(edits);
        m_arrangements->show(Arrangement::Design);
    });
    connect(drops, &Drops::runDropped, this, &MainWindow::showFromElsewhere);
    connect(drops, &Drops::workspaceDropped, this, &MainWindow::openWorkspace);
    connect(drops, &Drops::refused, m_banner, &Banner::report);
}

void MainWindow::createMenus() {
    auto* menus = new QMenuBar;
    QMenu* file = menus->addMenu(tr("&File"));
    QMenu* presets = file->addMenu(tr("New from a preset"));
    for (const QString& preset : presetNames())
        presets->addAction(preset, this, [this, preset] { m_files.open(preset); });
    file->addAction(m_actions.open);
    QMenu* recent = file->addMenu(tr("Open recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    file->addActions(
        {addCommand("save", tr("Save"), QKeySequence::Save, [this] { m_files.save(); }),
         addCommand("saveAs", tr("Save as…"), QKeySequence::SaveAs,
                    [this] { m_files.askToSaveAs(); }),
         m_actions.exportDesign});
    file->addSeparator();
    file->addAction(m_actions.openWorkspace);
    file->addAction(addCommand("clearCache", tr("Clear the cache…"), {}, [this] { clearCache(); }));
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menus->addMenu(tr("&Edit"));
    edit->addActions(
        {addCommand("undo", tr("Undo"), QKeySequence::Undo, [this] { m_design.text().undo(); }),
         addCommand("redo", tr("Redo"), QKeySequence::Redo, [this] { m_design.text().redo(); })});

    const QList<QAction*> running = {m_actions.run, m_actions.pause, m_actions.cancel,
                                     m_actions.resume};
    QMenu* run = menus->addMenu(tr("&Run"));
    run->addActions(running +
                    QList{m_actions.audit, m_actions.copyRun, m_actions.exportRun, m_actions.demo});
    run->addSeparator();
    run->addAction(
        addCommand("findRun", tr("Find a run"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] {
            m_arrangements->showRuns();
            m_runList->focusFilter();
        }));
    run->addActions(m_runCommands->actions());

    QMenu* view = menus->addMenu(tr("&View"));
    view->addActions(m_arrangements->switches());
    view->addSeparator();
    view->addActions(m_arrangements->panelToggles());
    view->addAction(tr("Reset this arrangement"), m_arrangements, &Arrangements::reset);

    // Outside the docking area, so that no arrangement can hide or move them.
    auto* tools = new QToolBar;
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->setIconSize({14, 14});
    tools->addActions(m_arrangements->switches());
    tools->addSeparator();
    tools->addActions(running);
    auto* notice = new EndNotice(m_runner);
    connect(notice, &EndNotice::showRequested, this, &MainWindow::showInMonitor);
    auto* top = new QVBoxLayout(new QWidget);
    top->setContentsMargins({});
    top->setSpacing(0);
    for (QWidget* row :
         std::initializer_list<QWidget*>{menus, tools, m_drafts.offer(), m_banner, notice})
        top->addWidget(row);
    setMenuWidget(top->parentWidget());
    m_status->setWordWrap(false);
    statusBar()->addWidget(m_status, 1);
}

void MainWindow::edit(const Design::Edits& edits) {
    try {
        m_design.edit(edits);
    } catch (const Error& error) {
        m_banner->report(translated(error.message()));
    }
}

void MainWindow::queue(const Document& document) {
    m_banner->hide();
    m_submitter.submit(document, m_runs.workspace());
}

void MainWindow::cancel() {
    if (m_submitter.isBusy())
        m_submitter.cancel();
    else
        m_dispatcher.cancel(folderToCancel());
}

void MainWindow::clearCache() {
    const QString question =
        tr("Remove %1 of decoded images and features? They are made again when a run needs them.")
            .arg(locale().formattedDataSize(cache::sizeInBytes(), 1, QLocale::DataSizeSIFormat));
    if (QMessageBox::question(this, tr("Clear the cache"), question) == QMessageBox::Yes)
        cache::clear();
}

void MainWindow::showIfNext(const QString& folder) {
    if (m_runner.pending().isEmpty())
        showInMonitor(folder);
}

void MainWindow::showInMonitor(const QString& folder) {
    m_runList->select(folder);
    m_arrangements->show(Arrangement::Monitor);
}

void MainWindow::showFromElsewhere(const QString& folder) try {
    if (StudyFolder::isStudy(folder)) {
        const StudyFolder study = StudyFolder::open(folder);
        const StudySummary summary = study.summary();
        listStudy(summary, summary.isBatched ? std::vector<RunSummary>() : study.runs());
    } else {
        m_runs.add(RunFolder::open(folder).summary());
    }
    showInMonitor(folder);
} catch (const std::exception& error) {
    m_banner->report(translated(describe(error)));
}

void MainWindow::listStudy(const StudySummary& study, const std::vector<RunSummary>& runs) {
    const QString folder = QString::fromStdString(study.folder);
    m_studies.add(study);
    if (folder.startsWith(m_runs.workspace() + '/'))
        m_runs.refresh();
    else
        for (const RunSummary& run : runs)
            m_runs.add(run);
}

void MainWindow::startStudy(const StudySummary& study, const std::vector<RunSummary>& runs) {
    const QString folder = QString::fromStdString(study.folder);
    listStudy(study, runs);
    showIfNext(folder);
    m_dispatcher.start(folder);
}

void MainWindow::onRunEnded(const QString& folder, Status status, const QString& problem) {
    m_runs.refresh();
    if (!problem.isEmpty())
        m_banner->report(tr("%1: %2").arg(QFileInfo(folder).fileName(), problem));
    const QStringList& pending = m_runner.pending();
    if (!pending.isEmpty() && m_runList->selectedFolders() == QStringList(folder) &&
        m_runList->selected() != nullptr && m_studies.studyOf(*m_runList->selected()) == nullptr)
        m_runList->select(pending.front());
    if (pending.isEmpty() && std::exchange(m_comparesWhenDone, false) &&
        status == Status::Completed && m_arrangements->current() == Arrangement::Monitor)
        m_arrangements->show(Arrangement::Compare);
}

void MainWindow::chooseWorkspace() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("Open a folder of runs"), m_runs.workspace());
    if (!folder.isEmpty())
        openWorkspace(folder);
}

void MainWindow::openWorkspace(const QString& folder) {
    m_compared.setSelection({});
    m_runs.setWorkspace(folder);
    m_arrangements->showRuns();
}

void MainWindow::showSelected() {
    const RunSummary* run = m_runList->selected();
    const StudyProgress* study =
        run != nullptr ? m_studies.studyOf(*run) : m_runList->selectedStudy();
    const std::vector<RunSummary> runs =
        study != nullptr ? m_studies.runsOf(study->study) : std::vector<RunSummary>();
    m_studyStatus->display(study, runs);
    m_monitor->follow(run != nullptr ? run : runToWatch(runs));
    showState();
}

void MainWindow::showState() {
    const RunSummary* selected = m_runList->selected();
    const StudyProgress* study = m_runList->selectedStudy();
    const QStringList& pending = m_runner.pending();
    m_actions.run->setText(pending.isEmpty() ? tr("Run") : tr("Queue"));
    m_actions.pause->setText(m_runner.isPaused() ? tr("Continue") : tr("Pause"));
    m_actions.pause->setEnabled(!pending.isEmpty());
    m_actions.cancel->setEnabled(!folderToCancel().isEmpty() || m_submitter.isBusy());
    const bool isIdle = study != nullptr ? !study->isComplete() && study->running == 0
                                         : selected != nullptr && !selected->isLive() &&
                                               selected->status != Status::Completed;
    m_actions.resume->setEnabled(isIdle && m_dispatcher.pendingIn(selectedFolder()).isEmpty());
    m_actions.audit->setEnabled(study != nullptr ? study->completed > 0 && !study->study.isBatched
                                                 : selected != nullptr && canBeAudited(*selected));
    m_actions.copyRun->setEnabled(!selectedFolder().isEmpty());
    m_actions.useWinner->setEnabled(selected != nullptr && selected->status == Status::Completed &&
                                    QFile::exists(RunFolder(selectedFolder()).winnerFile()));
    m_actions.exportRun->setEnabled(!selectedFolder().isEmpty());
    m_runCommands->enableWhatApplies();
    m_studyPanel->setMachineBusy(!pending.isEmpty() ||
                                 std::ranges::any_of(m_runs.runs(), &RunSummary::isLive));

    setWindowTitle(tr("%1[*] – PrivacyBench").arg(m_design.document().name));
    const QString where = m_submitter.activity().isEmpty()
                              ? tr("Workspace: %1").arg(m_runs.workspace())
                              : m_submitter.activity();
    m_status->setText(
        pending.size() < 2 ? where : tr("%1; waiting runs: %2").arg(where).arg(pending.size() - 1));
}

QString MainWindow::folderToCancel() const {
    const RunSummary* run = m_runList->selected();
    const StudyProgress* study = m_runList->selectedStudy();
    const bool mayBeActive =
        study != nullptr ? study->mayBeActive()
                         : run != nullptr && (run->isLive() || run->status == Status::Queued);
    return mayBeActive || !m_dispatcher.pendingIn(selectedFolder()).isEmpty()
               ? selectedFolder()
               : m_runner.pending().value(0);
}

QString MainWindow::selectedConfiguration() const {
    return m_runList->selectedStudy() != nullptr ? StudyFolder(selectedFolder()).configurationFile()
                                                 : RunFolder(selectedFolder()).configurationFile();
}

QString MainWindow::selectedFolder() const {
    return m_runList->selectedFolder();
}

} // namespace pb
