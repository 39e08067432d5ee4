#pragma once

#include "app/gui/design_files.h"
#include "app/gui/runner.h"
#include "app/gui/runs_model.h"
#include "app/gui/submitter.h"

#include <QMainWindow>

class QLabel;

namespace pb {

class Arrangements;
class Banner;
class MonitorPanel;
class RunList;

/// Connects the design, the runs and the runner to their panels and actions.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& workspace);
    ~MainWindow() override;

    void open(const QString& fileOrPreset) { m_files.open(fileOrPreset); }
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
    };
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& command);
    void createActions();
    void createPanels();
    void createMenus();

    void edit(const Design::Edits& edits);
    void queue(const Document& document);
    void startRun(const QString& folder);
    void onRunEnded(const QString& folder, Status status, const QString& problem);
    void cancel();
    void chooseWorkspace();
    void clearCache();
    void showState();
    [[nodiscard]] QString selectedFolder() const;

    Design m_design;
    DesignFiles m_files;
    RunsModel m_runs;
    Runner m_runner;
    Actions m_actions{};
    Banner* m_banner;
    QLabel* m_status;
    RunList* m_runList = nullptr;
    MonitorPanel* m_monitor = nullptr;
    Arrangements* m_arrangements = nullptr;
    bool m_comparesWhenDone = false;
    Submitter m_submitter;
};

} // namespace pb
