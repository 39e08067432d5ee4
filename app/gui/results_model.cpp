#include "app/gui/results_model.h"

#include "analysis/cell_captions.h"
#include "analysis/leakage.h"
#include "base/text.h"
#include "widgets/theme.h"

namespace pb {

void ResultsModel::setContents(Contents contents) {
    beginResetModel();
    m_contents = std::move(contents);
    listColumns();
    listRows();
    endResetModel();
}

QString ResultsModel::folderAt(int row) const {
    return folderOf(m_contents.snapshot->comparison, m_rows.at(row));
}

int ResultsModel::sortedColumn() const {
    const auto found =
        std::ranges::find_if(m_columns, [this](const Column& one) { return m_sortedBy == one; });
    return found != m_columns.end() ? static_cast<int>(found - m_columns.begin()) : -1;
}

int ResultsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const MarkerSource& row = m_rows.at(index.row());
    const Column& column = m_columns.at(index.column());
    if (role == Qt::DisplayRole)
        return translated(textOf(row, column));
    if (role == Qt::ToolTipRole)
        return plainToolTip(translated(detailsOf(m_contents.snapshot->comparison, row)));
    if (role == Qt::ForegroundRole && column == Column(Technique) && runOf(row).endedEarly())
        return problemColour(QPalette());
    return {};
}

QVariant ResultsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const Column& column = m_columns.at(section);
    if (const auto* quantity = std::get_if<const Quantity*>(&column);
        role == Qt::ToolTipRole && quantity != nullptr && (*quantity)->scope >= Quantity::Canaries)
        return translated(leakageCaution());
    if (role != Qt::DisplayRole)
        return {};
    if (const auto* key = std::get_if<std::string>(&column))
        return QString::fromStdString(*key);
    if (const auto* quantity = std::get_if<const Quantity*>(&column))
        return translated((*quantity)->name);
    return QStringList{tr("Name"), tr("Technique"), tr("Data"), tr("Privacy"), tr("Runs")}.at(
        std::get<Fact>(column));
}

void ResultsModel::sort(int column, Qt::SortOrder order) {
    if (m_contents.snapshot == nullptr)
        return;
    beginResetModel();
    m_sortedBy =
        column >= 0 && column < columnCount() ? std::optional(m_columns[column]) : std::nullopt;
    m_order = order;
    listRows();
    endResetModel();
}

void ResultsModel::listColumns() {
    m_columns = {Name, Technique, Data, Privacy};
    const std::vector<Cell>& cells = m_contents.snapshot->comparison.cells;
    if (!m_contents.showsEachRun &&
        std::ranges::any_of(cells, [](const Cell& cell) { return cell.runs.size() > 1; }))
        m_columns.emplace_back(Runs);
    m_columns.insert(m_columns.end(), m_contents.settingKeys.begin(), m_contents.settingKeys.end());
    for (const Quantity& quantity : allQuantities())
        if (std::ranges::any_of(cells, [&](const Cell& cell) {
                return std::ranges::any_of(cell.runs,
                                           std::bind_front(&Quantity::appliesTo, &quantity));
            }))
            m_columns.emplace_back(&quantity);
}

void ResultsModel::listRows() {
    struct Sortable {
        MarkerSource row;
        std::optional<double> number = {};
        QString text = {};
    };
    const Comparison& comparison = m_contents.snapshot->comparison;
    const bool eachRun = m_contents.showsEachRun;
    std::vector<Sortable> rows;
    for (const std::size_t cell : cellsInOrder(comparison))
        for (std::size_t run = 0; run < (eachRun ? comparison.cells[cell].runs.size() : 1); ++run)
            if (const MarkerSource row{cell, eachRun ? std::optional(run) : std::nullopt};
                matches(row))
                rows.push_back({row});
    if (m_sortedBy && sortedColumn() >= 0) {
        for (Sortable& one : rows) {
            one.number = numberOf(one.row, *m_sortedBy);
            if (!one.number)
                one.text = translated(textOf(one.row, *m_sortedBy)).toCaseFolded();
        }
        // In either order, rows without a number come last.
        std::ranges::stable_sort(rows, [&](const Sortable& first, const Sortable& second) {
            if (first.number.has_value() != second.number.has_value())
                return first.number.has_value();
            const auto one = std::tie(first.number, first.text);
            const auto other = std::tie(second.number, second.text);
            return m_order == Qt::AscendingOrder ? one < other : other < one;
        });
    }
    m_rows.resize(rows.size());
    std::ranges::transform(rows, m_rows.begin(), &Sortable::row);
}

bool ResultsModel::matches(const MarkerSource& row) const {
    if (m_contents.words.empty())
        return true;
    QString text;
    for (const Column& column : m_columns)
        if (!std::holds_alternative<const Quantity*>(column) && column != Column(Runs))
            text += translated(textOf(row, column)) + ' ';
    return std::ranges::all_of(m_contents.words, [&](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

const RunSummary& ResultsModel::runOf(const MarkerSource& row) const {
    const Cell& cell = m_contents.snapshot->comparison.cells[row.cell];
    return row.run ? cell.runs[*row.run] : cell.representative();
}

Message ResultsModel::textOf(const MarkerSource& row, const Column& column) const {
    const Cell& cell = m_contents.snapshot->comparison.cells[row.cell];
    const RunSummary& run = runOf(row);
    if (const auto* key = std::get_if<std::string>(&column))
        return Message::verbatim(m_contents.settings->values.at(*key).at(row.cell));
    if (const auto* quantity = std::get_if<const Quantity*>(&column))
        return row.run ? (*quantity)->of(run) : meanOf(cell, **quantity);
    switch (std::get<Fact>(column)) {
    case Name:
        return Message::verbatim(row.run && run.place ? run.place->runName() : cell.label);
    case Technique:
        return run.qualify(Message::verbatim(run.technique));
    case Data:
        return run.dataSetLabel();
    case Privacy:
        return run.privacy.summary();
    case Runs:
        break;
    }
    const auto ended = std::ranges::count_if(cell.runs, &RunSummary::endedEarly);
    return ended > 0 ? Message::tr("%1 (%2 ended early)").arg(cell.runs.size()).arg(ended)
                     : Message::verbatim(std::to_string(cell.runs.size()));
}

std::optional<double> ResultsModel::numberOf(const MarkerSource& row, const Column& column) const {
    const Cell& cell = m_contents.snapshot->comparison.cells[row.cell];
    const RunSummary& run = runOf(row);
    if (std::holds_alternative<std::string>(column))
        return parseNumber(textOf(row, column).text());
    if (const auto* quantity = std::get_if<const Quantity*>(&column)) {
        if (!(*quantity)->appliesTo(run))
            return std::nullopt;
        if (row.run)
            return run.result((*quantity)->key);
        const auto estimate = cell.estimate((*quantity)->key);
        return estimate ? std::optional(estimate->mean) : std::nullopt;
    }
    if (column == Column(Privacy))
        return run.privacy.guarantee ? run.privacy.epsilon : std::nullopt;
    return column == Column(Runs) ? std::optional(static_cast<double>(cell.runs.size()))
                                  : std::nullopt;
}

} // namespace pb
