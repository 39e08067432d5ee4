#pragma once

#include "app/gui/run_tree.h"

#include <QWidget>

class QTreeView;

namespace pb {

/// The workspace's runs, with each study folded into one row. While there are none, it offers the
/// demo.
class RunList : public QWidget {
    Q_OBJECT

public:
    RunList(const RunsModel& runs, const StudiesModel& studies, QAction* demo,
            const QList<QAction*>& runActions);

    void select(const QString& folder);
    /// Null if none is selected. It is valid until the model next changes.
    [[nodiscard]] const RunSummary* selected() const;
    /// Likewise.
    [[nodiscard]] const StudyProgress* selectedStudy() const;
    /// Of the run or the study; empty if neither is selected.
    [[nodiscard]] QString selectedFolder() const;

signals:
    /// Also when what is selected may have changed its state.
    void selectionChanged();
    void activated();

private:
    [[nodiscard]] QModelIndex selectedIndex() const;
    void rememberPlace();
    void restorePlace();

    RunTree m_tree;
    QTreeView* m_view;
    // The user's place, while the rows are rearranged.
    QString m_wasSelected;
    QStringList m_wasExpanded;
    int m_wasScrolledTo = 0;
};

} // namespace pb
