#pragma once

#include "app/gui/runner.h"
#include "app/gui/runs_model.h"

#include <QWidget>

class QListWidget;

namespace pb {

/// The jobs that wait in this window, to reorder. It is hidden while none does.
class QueuePanel : public QWidget {
    Q_OBJECT

public:
    QueuePanel(Runner& runner, const RunsModel& runs);

private:
    QAction* addMove(const char* name, const QString& text, const QKeySequence& shortcut, int rows);
    [[nodiscard]] QStringList listed() const;
    void display();
    void enableMoves();

    Runner& m_runner;
    const RunsModel& m_runs;
    QListWidget* m_list;
    QAction* m_earlier;
    QAction* m_later;
};

} // namespace pb
