#pragma once

#include "app/gui/background.h"
#include "app/gui/dispatcher.h"
#include "app/gui/run_list.h"

class QAction;

namespace pb {

/// Renames, tags, compares and deletes the runs and studies that are selected in the list.
class RunCommands : public QObject {
    Q_OBJECT

public:
    RunCommands(RunList& list, RunsModel& runs, StudiesModel& studies, Dispatcher& dispatcher);

    [[nodiscard]] QList<QAction*> actions() const {
        return {m_compare, m_rename, m_tag, m_runNext, m_delete};
    }
    void enableWhatApplies();

signals:
    void compareRequested(const QStringList& folders);
    void failed(const QString& problem);

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut,
                        void (RunCommands::*command)());
    void compare();
    void rename();
    void tag();
    void runNext();
    void remove();
    [[nodiscard]] QStringList selectedJobs() const;
    /// False, after saying why, if this window is using one of them.
    bool areUnused(const QStringList& folders);
    void confirmAndRemove(const QStringList& folders);
    /// Off the UI thread, and up to the first failure. The lists are then read again.
    void changeEach(const QStringList& folders, const std::function<void(const QString&)>& change);
    void report(const std::vector<Problem>& problems);

    RunList& m_list;
    RunsModel& m_runs;
    StudiesModel& m_studies;
    Dispatcher& m_dispatcher;
    QAction* m_compare;
    QAction* m_rename;
    QAction* m_tag;
    QAction* m_runNext;
    QAction* m_delete;
    Background m_background; // last, so that it stops before the rest is destroyed
};

} // namespace pb
