#include "app/gui/run_list.h"

#include "widgets/labels.h"

#include <QAction>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace pb {

RunList::RunList(const RunsModel& runs, const StudiesModel& studies, QAction* demo,
                 const QList<QAction*>& runActions)
    : m_tree(runs, studies), m_view(new QTreeView) {
    m_view->setObjectName("runs");
    m_view->setAccessibleName(tr("Runs"));
    m_view->setModel(&m_tree);
    m_view->setIndentation(12);
    m_view->setTextElideMode(Qt::ElideMiddle); // a study's runs differ at both ends
    m_view->setUniformRowHeights(true);
    for (int column = RunsModel::Technique; column < runs.columnCount(); ++column)
        m_view->hideColumn(column);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(RunsModel::Name, QHeaderView::Stretch);
    m_view->header()->setSectionResizeMode(RunsModel::State, QHeaderView::ResizeToContents);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addActions(runActions);

    auto* demoButton = new QPushButton(tr("Run the demo"));
    demoButton->setObjectName("demoButton");
    demoButton->setDefault(true);
    auto* welcome = new QWidget;
    auto* welcomeLayout = new QVBoxLayout(welcome);
    welcomeLayout->addWidget(
        plainLabel(tr("No runs yet. The demo compares plain, private and federated training on "
                      "synthetic images, in under a minute.")));
    welcomeLayout->addWidget(demoButton);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 4);
    layout->addWidget(welcome);
    layout->addWidget(m_view, 1);

    connect(demoButton, &QPushButton::clicked, demo, &QAction::trigger);
    connect(&m_tree, &RunTree::modelAboutToBeReset, this, &RunList::rememberPlace);
    connect(&m_tree, &RunTree::modelReset, this, &RunList::restorePlace);
    connect(&m_tree, &RunTree::updated, this, [this, welcome, &studies] {
        welcome->setVisible(m_tree.rowCount() == 0);
        m_view->setRootIsDecorated(!studies.studies().empty());
        emit selectionChanged();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunList::selectionChanged);
    connect(m_view, &QTreeView::activated, this, &RunList::activated);
}

void RunList::select(const QString& folder) {
    m_view->setCurrentIndex(m_tree.indexOf(folder));
}

const RunSummary* RunList::selected() const {
    return m_tree.runAt(selectedIndex());
}

const StudyProgress* RunList::selectedStudy() const {
    return m_tree.studyAt(selectedIndex());
}

QString RunList::selectedFolder() const {
    return m_tree.folderAt(selectedIndex());
}

QModelIndex RunList::selectedIndex() const {
    return m_view->selectionModel()->selectedIndexes().value(0);
}

void RunList::rememberPlace() {
    m_wasSelected = selectedFolder();
    m_wasScrolledTo = m_view->verticalScrollBar()->value();
    m_wasExpanded.clear();
    for (int row = 0; row < m_tree.rowCount(); ++row)
        if (m_view->isExpanded(m_tree.index(row, 0)))
            m_wasExpanded << m_tree.folderAt(m_tree.index(row, 0));
}

void RunList::restorePlace() {
    for (const QString& folder : std::as_const(m_wasExpanded))
        m_view->expand(m_tree.indexOf(folder));
    QModelIndex index = m_tree.indexOf(m_wasSelected);
    if (index.parent().isValid() && !m_view->isExpanded(index.parent()))
        index = index.parent();
    m_view->setCurrentIndex(index.isValid() ? index : m_tree.index(0, 0));
    m_view->verticalScrollBar()->setValue(m_wasScrolledTo);
}

} // namespace pb
