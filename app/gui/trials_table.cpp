#include "app/gui/trials_table.h"

#include "app/gui/action_row.h"
#include "app/gui/trials_model.h"
#include "io/files.h"
#include "widgets/labels.h"

#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace pb {

TrialsTable::TrialsTable(QAction* useWinner)
    : m_notice(plainLabel()), m_model(new TrialsModel(this)), m_winner(plainLabel()) {
    m_notice->setObjectName("trialsNotice");
    m_winner->setObjectName("winner");
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(m_model);
    sorted->setSortRole(TrialsModel::kSortRole);
    auto* table = new QTreeView;
    table->setObjectName("trialsTable");
    table->setAccessibleName(tr("Trials"));
    table->setModel(sorted);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->sortByColumn(TrialsModel::Number, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->header()->setResizeContentsPrecision(50);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_notice);
    layout->addWidget(table, 1);
    layout->addWidget(m_winner);
    layout->addLayout(actionRow({useWinner}));
}

void TrialsTable::display(const RunSummary& run, const TrialHistory& history,
                          const Message& winner) {
    m_notice->setText(translated(trialsNotice(run)));
    setAlarming(*m_notice, hasPrivateTrials(run));
    m_model->setTrials(history);
    m_winner->setText(translated(winner));
    m_winner->setVisible(!winner.empty());
}

} // namespace pb
