#include "app/gui/run_list.h"

#include "widgets/labels.h"

#include <QAction>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace pb {

RunList::RunList(RunsModel& model, QAction* demo, const QList<QAction*>& runActions)
    : m_model(model), m_view(new QTreeView) {
    m_view->setObjectName("runs");
    m_view->setAccessibleName(tr("Runs"));
    m_view->setModel(&model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    for (int column = RunsModel::Technique; column < model.columnCount(); ++column)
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
    connect(&model, &RunsModel::runsChanged, this, [this, welcome] {
        welcome->setVisible(m_model.runs().empty());
        if (selected() == nullptr)
            m_view->setCurrentIndex(m_model.index(0, RunsModel::Name));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RunList::selectionChanged);
    connect(m_view, &QTreeView::activated, this, &RunList::activated);
}

void RunList::select(const QString& folder) {
    m_view->setCurrentIndex(m_model.index(m_model.rowOf(folder), RunsModel::Name));
}

const RunSummary* RunList::selected() const {
    const QModelIndexList cells = m_view->selectionModel()->selectedIndexes();
    return cells.isEmpty() ? nullptr : &m_model.runs().at(cells.front().row());
}

} // namespace pb
