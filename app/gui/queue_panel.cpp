#include "app/gui/queue_panel.h"

#include "app/gui/action_row.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QAction>
#include <QFileInfo>
#include <QHash>
#include <QListWidget>
#include <QVBoxLayout>

namespace pb {

QueuePanel::QueuePanel(Runner& runner, const RunsModel& runs)
    : m_runner(runner), m_runs(runs), m_list(new QListWidget),
      m_earlier(addMove("runEarlier", tr("Earlier"), Qt::ALT | Qt::Key_Up, -1)),
      m_later(addMove("runLater", tr("Later"), Qt::ALT | Qt::Key_Down, 1)) {
    m_list->setObjectName("queue");
    m_list->setAccessibleName(tr("Waiting runs"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setUniformItemSizes(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMaximumHeight(8 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(m_list->accessibleName()));
    layout->addWidget(m_list);
    layout->addLayout(actionRow({m_earlier, m_later}));

    connect(&runner, &Runner::changed, this, &QueuePanel::display);
    connect(m_list, &QListWidget::currentRowChanged, this, &QueuePanel::enableMoves);
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this,
            [this] { m_runner.putFirst(listed()); });
    hide();
}

QAction* QueuePanel::addMove(const char* name, const QString& text, const QKeySequence& shortcut,
                             int rows) {
    QAction* action = addAction(text, shortcut, this, [this, rows] {
        QStringList order = listed();
        order.move(m_list->currentRow(), m_list->currentRow() + rows);
        m_runner.putFirst(order);
    });
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QStringList QueuePanel::listed() const {
    QStringList folders;
    for (int row = 0; row < m_list->count(); ++row)
        folders << m_list->item(row)->data(Qt::UserRole).toString();
    return folders;
}

void QueuePanel::display() {
    const QStringList waiting = m_runner.pending().mid(1);
    if (const QStringList before = listed(); waiting != before) {
        const QString current = before.value(m_list->currentRow());
        QHash<QString, QString> names;
        for (const RunSummary& run : m_runs.runs())
            names.insert(QString::fromStdString(run.folder), QString::fromStdString(run.name));
        m_list->clear();
        for (const QString& folder : waiting) {
            auto* row =
                new QListWidgetItem(names.value(folder, QFileInfo(folder).fileName()), m_list);
            row->setData(Qt::UserRole, folder);
            row->setToolTip(plainToolTip(folder));
        }
        m_list->setCurrentRow(static_cast<int>(waiting.indexOf(current)));
    }
    enableMoves();
    setVisible(!waiting.isEmpty());
}

void QueuePanel::enableMoves() {
    const int row = m_list->currentRow();
    m_earlier->setEnabled(row > 0);
    m_later->setEnabled(row >= 0 && row + 1 < m_list->count());
}

} // namespace pb
