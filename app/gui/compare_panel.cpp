#include "app/gui/compare_panel.h"

#include "analysis/tradeoff.h"
#include "app/gui/action_row.h"
#include "io/files.h"
#include "widgets/figure_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace pb {
namespace {

QComboBox* addChoice(QHBoxLayout& row, const QString& title,
                     const std::vector<Quantity>& quantities) {
    auto* list = new QComboBox;
    for (const Quantity& quantity : quantities)
        list->addItem(translated(quantity.name));
    auto* label = new QLabel(title);
    label->setBuddy(list);
    row.addWidget(label);
    row.addWidget(list);
    return list;
}

/// The chosen one, unless only the other task has results.
int utilityToShow(const std::vector<RunSummary>& runs, int chosen) {
    const auto hasResults = [&](const Quantity& utility) {
        return std::ranges::any_of(
            runs, [&](const RunSummary& run) { return run.result(utility.key).has_value(); });
    };
    const std::vector<Quantity>& all = utilityQuantities();
    const auto first = std::ranges::find_if(all, hasResults);
    return hasResults(all.at(chosen)) || first == all.end() ? chosen
                                                            : static_cast<int>(first - all.begin());
}

class CompletedRuns : public QSortFilterProxyModel {
public:
    CompletedRuns(RunsModel& runs, QObject* parent) : QSortFilterProxyModel(parent), m_runs(runs) {
        setSourceModel(&runs);
        setSortRole(RunsModel::kSortRole);
    }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        return m_runs.runs().at(row).status == Status::Completed;
    }
    [[nodiscard]] bool filterAcceptsColumn(int column,
                                           const QModelIndex& /*parent*/) const override {
        return column != RunsModel::State;
    }

private:
    RunsModel& m_runs;
};

} // namespace

ComparePanel::ComparePanel(RunsModel& runs) : m_runs(runs), m_scatter(new FigureView) {
    m_scatter->setObjectName("tradeoff");
    m_scatter->actions().front()->setObjectName("exportTradeoff");
    auto* row = new QHBoxLayout;
    m_utility = addChoice(*row, tr("Utility"), utilityQuantities());
    m_cost = addChoice(*row, tr("Cost"), costQuantities());
    row->addLayout(actionRow(m_scatter->actions()), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->addLayout(row);
    layout->addWidget(m_scatter, 1);

    connect(&runs, &RunsModel::runsChanged, this, [this] {
        m_utility->setCurrentIndex(utilityToShow(m_runs.runs(), m_utility->currentIndex()));
        draw();
    });
    connect(m_utility, &QComboBox::currentIndexChanged, this, &ComparePanel::draw);
    connect(m_cost, &QComboBox::currentIndexChanged, this, &ComparePanel::draw);
    connect(m_scatter, &FigureView::markerClicked, this, &ComparePanel::runClicked);
    draw();
}

void ComparePanel::draw() {
    m_scatter->setFigure(tradeoffFigure(m_runs.runs(),
                                        utilityQuantities().at(m_utility->currentIndex()),
                                        costQuantities().at(m_cost->currentIndex())));
}

QWidget* makeResultsTable(RunsModel& runs) {
    auto* table = new QTreeView;
    table->setObjectName("results");
    table->setModel(new CompletedRuns(runs, table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->sortByColumn(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

} // namespace pb
