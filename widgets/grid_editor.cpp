#include "widgets/grid_editor.h"

#include "config/grid.h"
#include "config/schema.h"
#include "io/files.h"
#include "widgets/choices.h"
#include "widgets/labels.h"

#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace pb {
namespace {

constexpr int kName = 0;
constexpr int kValues = 1;

QTableWidgetItem& cellOf(QTableWidget& table, int row, int column) {
    if (table.item(row, column) == nullptr)
        table.setItem(row, column, new QTableWidgetItem);
    return *table.item(row, column);
}

} // namespace

GridEditor::GridEditor()
    : m_table(new QTableWidget(0, 2)), m_additions(narrowList()),
      m_remove(new QPushButton(tr("Remove"))), m_reset(new QPushButton(tr("Default grid"))),
      m_problem(problemLabel()) {
    m_table->setObjectName("tuner.grid");
    m_table->setAccessibleName(tr("Grid"));
    m_table->setHorizontalHeaderLabels({tr("Setting"), tr("List (1, 2, 4) or range (1 .. 4)")});
    m_table->horizontalHeader()->setSectionResizeMode(kName, QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(kValues, QHeaderView::Stretch);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_additions->setObjectName("addToGrid");
    m_additions->setPlaceholderText(tr("Add a setting"));
    m_additions->setAccessibleName(m_additions->placeholderText());
    m_remove->setObjectName("removeFromGrid");
    m_reset->setObjectName("defaultGrid");
    m_problem->setObjectName("gridProblem");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_additions, 1);
    buttons->addWidget(m_remove);
    buttons->addWidget(m_reset);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 0, 9, 0);
    layout->setSpacing(4);
    layout->addWidget(m_table);
    layout->addWidget(m_problem);
    layout->addLayout(buttons);

    connect(m_table, &QTableWidget::cellChanged, this, &GridEditor::changeRow);
    connect(m_table, &QTableWidget::currentCellChanged, this,
            [this](int row) { m_remove->setEnabled(row >= 0); });
    connect(m_additions, &QComboBox::activated, this, &GridEditor::addRow);
    connect(m_remove, &QPushButton::clicked, this, &GridEditor::removeRow);
    connect(m_reset, &QPushButton::clicked, this, [this] { emit edited({}); });
}

void GridEditor::display(const Experiment& experiment, const std::vector<Problem>& problems) {
    setEnabled(experiment.isWellFormed);
    if (!experiment.isWellFormed)
        return;
    m_settings = experiment.settings;
    m_rows = gridRowsOf(m_settings);
    showRows(m_settings.has("tuner.grid"));
    showAdditions();
    const auto problem = std::ranges::find(problems, "tuner.grid", &Problem::key);
    m_problem->setVisible(problem != problems.end());
    m_problem->setText(problem != problems.end() ? translated(problem->message) : QString());
    m_remove->setEnabled(m_table->currentRow() >= 0);
    m_reset->setEnabled(m_settings.has("tuner.grid") || problem != problems.end());
}

void GridEditor::showRows(bool areGiven) {
    // Cells change in place, so that a plan's arrival does not end the user's typing.
    const QSignalBlocker quiet(m_table);
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const QString key = QString::fromStdString(m_rows[row].name);
        QTableWidgetItem& name = cellOf(*m_table, row, kName);
        name.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        name.setText(key.section('.', -1).left(40));
        name.setToolTip(plainToolTip(key));
        QTableWidgetItem& values = cellOf(*m_table, row, kValues);
        values.setText(m_rows[row].text());
        values.setToolTip(plainToolTip(values.text()));
        // This grey suits both themes, so the rows need not be made again when the theme changes.
        values.setData(Qt::ForegroundRole,
                       areGiven ? QVariant() : QVariant(QBrush(QColor(0x858585))));
    }
    m_table->setFixedHeight(m_table->horizontalHeader()->sizeHint().height() +
                            std::clamp(m_table->rowCount(), 1, 8) *
                                m_table->verticalHeader()->defaultSectionSize() +
                            2 * m_table->frameWidth());
}

void GridEditor::showAdditions() {
    m_additions->clear();
    for (const SettingSpec& spec : schema()) {
        const bool isInGrid =
            std::ranges::any_of(m_rows, [&](const GridRow& row) { return row.names(spec); });
        if (isTunable(spec) && spec.isUsed(m_settings) && spec.choices.size() != 1 && !isInGrid)
            m_additions->addItem(QString::fromStdString(spec.key));
    }
    m_additions->view()->setMinimumWidth(m_additions->view()->sizeHintForColumn(0) + 24);
    m_additions->setEnabled(m_additions->count() > 0);
}

void GridEditor::changeRow(int row) {
    std::vector<GridRow> rows = m_rows;
    rows.at(row).setText(m_table->item(row, kValues)->text());
    emit edited(gridValueOf(rows));
}

void GridEditor::addRow(int choice) {
    std::vector<GridRow> rows = m_rows;
    rows.push_back(GridRow::startingWith(*findSetting(m_additions->itemText(choice).toStdString()),
                                         m_settings));
    emit edited(gridValueOf(rows));
    m_table->setCurrentCell(m_table->rowCount() - 1, kValues);
    m_table->setFocus();
}

void GridEditor::removeRow() {
    std::vector<GridRow> rows = m_rows;
    rows.erase(rows.begin() + m_table->currentRow());
    emit edited(gridValueOf(rows));
}

} // namespace pb
