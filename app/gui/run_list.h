#pragma once

#include "app/gui/run_tree.h"

#include <QSet>
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace pb {

/// The workspace's runs, with each study folded into one row. While there are none, it offers the
/// demo.
class RunList : public QWidget {
    Q_OBJECT

public:
    RunList(const RunsModel& runs, const StudiesModel& studies, QAction* demo, QWidget* queue);

    /// For the context menu, as one group.
    void addRunActions(const QList<QAction*>& actions);
    void focusFilter();
    void select(const QString& folder);
    /// Of several, the one that was chosen last. Null if none is. It is valid until the model next
    /// changes.
    [[nodiscard]] const RunSummary* selected() const;
    /// Likewise.
    [[nodiscard]] const StudyProgress* selectedStudy() const;
    /// Of the run or the study; empty if neither is selected.
    [[nodiscard]] QString selectedFolder() const;
    [[nodiscard]] QStringList selectedFolders() const;

signals:
    /// Also when what is selected may have changed its state.
    void selectionChanged();
    void activated();

private:
    [[nodiscard]] QModelIndex selectedIndex() const;
    void selectOnly(const QModelIndex& index);
    void rememberPlace();
    void restorePlace();

    RunTree m_tree;
    QLineEdit* m_filter;
    QTreeView* m_view;
    // The user's place, while the rows are rearranged.
    QString m_wasCurrent;
    QSet<QString> m_wereSelected;
    QStringList m_wasExpanded;
    int m_wasScrolledTo = 0;
};

} // namespace pb
