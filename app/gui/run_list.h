#pragma once

#include "app/gui/runs_model.h"

#include <QWidget>

class QTreeView;

namespace pb {

/// The workspace's runs. While there are none, it offers the demo.
class RunList : public QWidget {
    Q_OBJECT

public:
    RunList(RunsModel& model, QAction* demo, const QList<QAction*>& runActions);

    void select(const QString& folder);
    /// Null if none is selected. It is valid until the model next changes.
    [[nodiscard]] const RunSummary* selected() const;

signals:
    void selectionChanged();
    void activated();

private:
    RunsModel& m_model;
    QTreeView* m_view;
};

} // namespace pb
