#include "app/gui/run_list.h"

#include "widgets/labels.h"

#include <QAction>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace pb {

RunList::RunList(const RunsModel& runs, const StudiesModel& studies, QAction* demo, QWidget* queue)
    : m_tree(runs, studies), m_filter(new QLineEdit), m_view(new QTreeView) {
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
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_filter->setObjectName("runFilter");
    m_filter->setPlaceholderText(tr("Filter by name or tag"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    QLabel* noMatch =
        plainLabel(tr("No run has all these words. Clear the filter to see them all."));
    noMatch->hide();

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
    layout->addWidget(m_filter);
    layout->addWidget(noMatch);
    layout->addWidget(m_view, 1);
    layout->addWidget(queue);

    connect(demoButton, &QPushButton::clicked, demo, &QAction::trigger);
    connect(&m_tree, &RunTree::modelAboutToBeReset, this, &RunList::rememberPlace);
    connect(&m_tree, &RunTree::modelReset, this, &RunList::restorePlace);
    connect(&m_tree, &RunTree::updated, this, [this, welcome, noMatch, &runs, &studies] {
        const bool isEmpty = runs.runs().empty() && studies.studies().empty();
        welcome->setVisible(isEmpty);
        m_filter->setVisible(!isEmpty);
        noMatch->setVisible(!isEmpty && m_tree.rowCount() == 0 && !m_filter->text().isEmpty());
        m_view->setRootIsDecorated(!studies.studies().empty());
        emit selectionChanged();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunList::selectionChanged);
    connect(m_view, &QTreeView::activated, this, &RunList::activated);
    connect(m_filter, &QLineEdit::textChanged, &m_tree, &RunTree::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
}

void RunList::addRunActions(const QList<QAction*>& actions) {
    if (!m_view->actions().isEmpty())
        m_view->addAction(QString())->setSeparator(true);
    m_view->addActions(actions);
}

void RunList::focusFilter() {
    m_filter->setFocus();
    m_filter->selectAll();
}

void RunList::select(const QString& folder) {
    if (!m_tree.indexOf(folder).isValid())
        m_filter->clear();
    selectOnly(m_tree.indexOf(folder));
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

QStringList RunList::selectedFolders() const {
    QStringList folders;
    for (const QModelIndex& index : m_view->selectionModel()->selectedIndexes())
        if (index.column() == RunsModel::Name)
            folders << m_tree.folderAt(index);
    return folders;
}

QModelIndex RunList::selectedIndex() const {
    const QItemSelectionModel& selection = *m_view->selectionModel();
    return selection.isSelected(selection.currentIndex()) ? selection.currentIndex()
                                                          : selection.selectedIndexes().value(0);
}

// The view's own setCurrentIndex would extend the selection while a shortcut's Ctrl is held.
void RunList::selectOnly(const QModelIndex& index) {
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                         QItemSelectionModel::Rows);
}

void RunList::rememberPlace() {
    m_wasCurrent = selectedFolder();
    const QStringList selected = selectedFolders();
    m_wereSelected = {selected.begin(), selected.end()};
    m_wasScrolledTo = m_view->verticalScrollBar()->value();
    m_wasExpanded.clear();
    for (int row = 0; row < m_tree.rowCount(); ++row)
        if (m_view->isExpanded(m_tree.index(row, 0)))
            m_wasExpanded << m_tree.folderAt(m_tree.index(row, 0));
}

void RunList::restorePlace() {
    for (const QString& folder : std::as_const(m_wasExpanded))
        m_view->expand(m_tree.indexOf(folder));
    QModelIndex index = m_tree.indexOf(m_wasCurrent);
    if (index.parent().isValid() && !m_view->isExpanded(index.parent()))
        index = index.parent();
    QItemSelection others;
    for (QModelIndex row = m_tree.index(0, 0); m_wereSelected.size() > 1 && row.isValid();
         row = m_view->indexBelow(row))
        if (m_wereSelected.contains(m_tree.folderAt(row)))
            others.select(row, row);
    if (!index.isValid()) // a run that nobody chose must not join those that somebody did
        index = others.isEmpty() ? m_tree.index(0, 0) : QModelIndex(others.front().topLeft());
    selectOnly(index);
    m_view->selectionModel()->select(others,
                                     QItemSelectionModel::Select | QItemSelectionModel::Rows);
    m_view->verticalScrollBar()->setValue(m_wasScrolledTo);
}

} // namespace pb
