#pragma once

#include "app/gui/compared_runs.h"
#include "app/gui/design_files.h"
#include "app/gui/dispatcher.h"
#include "app/gui/drafts.h"
#include "app/gui/studies_model.h"
#include "app/gui/submitter.h"

#include <QMainWindow>

class QLabel;

namespace pb {

class Arrangements;
class MonitorPanel;
class RunCommands;
class RunList;
class StudyPanel;
class StudyStatus;

/// Connects the design, the runs and the runner to their panels and actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& workspace);
    ~MainWindow() override;

    void open(const QString& fileOrPreset) { m_files.open(fileOrPreset); }
    void showStartPage();
    [[nodiscard]] const Runner& runner() const { return m_runner; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Actions {
        QAction* run;
        QAction* demo;
        QAction* pause;
        QAction* cancel;
        QAction* resume;
        QAction* exportDesign;
        QAction* exportRun;
        QAction* copyRun;
        QAction* useWinner;
        QAction* audit;
        QAction* open;
        QAction* openWorkspace;
    };
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& command);
    void createActions();
    void createPanels();
    void createMenus();
    QWidget* withSelectionNote(QWidget* figures);
    void acceptDrops();

    void edit(const Design::Edits& edits);
    void queue(const Document& document);
    void showIfNext(const QString& folder);
    void showInMonitor(const QString& folder);
    void showFromElsewhere(const QString& folder);
    void listStudy(const StudySummary& study, const std::vector<RunSummary>& runs);
    void startStudy(const StudySummary& study, const std::vector<RunSummary>& runs);
    void onRunEnded(const QString& folder, Status status, const QString& problem);
    void cancel();
    void chooseWorkspace();
    void openWorkspace(const QString& folder);
    void clearCache();
    void showSelected();
    void showState();
    /// The selected run or study if it may have work left anywhere, or else what runs here.
    [[nodiscard]] QString folderToCancel() const;
    [[nodiscard]] QString selectedConfiguration() const;
    [[nodiscard]] QString selectedFolder() const;

    Design m_design;
    DesignFiles m_files;
    Drafts m_drafts{m_design, m_files};
    RunsModel m_runs;
    StudiesModel m_studies{m_runs};
    ComparedRuns m_compared{m_runs, m_studies};
    Runner m_runner;
    Dispatcher m_dispatcher{m_runner};
    Actions m_actions{};
    Banner* m_banner;
    QLabel* m_status;
    RunList* m_runList = nullptr;
    RunCommands* m_runCommands = nullptr;
    MonitorPanel* m_monitor = nullptr;
    StudyStatus* m_studyStatus = nullptr;
    StudyPanel* m_studyPanel = nullptr;
    Arrangements* m_arrangements = nullptr;
    bool m_comparesWhenDone = false;
    Submitter m_submitter;
};

} // namespace pb
