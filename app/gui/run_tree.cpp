#include "app/gui/run_tree.h"

#include "widgets/theme.h"

namespace pb {
namespace {

QVariant studyData(const StudyProgress& progress, int column, int role) {
    const StudySummary& study = progress.study;
    if (role == Qt::ToolTipRole)
        return plainToolTip(
            translated(Message::join({Message::verbatim(study.name), progress.description(),
                                      Message::verbatim(study.folder)},
                                     "\n\n")));
    if (role == Qt::ForegroundRole && column == RunsModel::State && progress.failed > 0)
        return problemColour(QPalette());
    if (role == Qt::FontRole && column == RunsModel::Name) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole || column > RunsModel::State)
        return {};
    return column == RunsModel::Name ? QString::fromStdString(study.name)
                                     : translated(progress.state());
}

} // namespace

RunTree::RunTree(const RunsModel& runs, const StudiesModel& studies)
    : m_runs(runs), m_studies(studies) {
    connect(&runs, &RunsModel::runsChanged, this, &RunTree::update);
    connect(&studies, &StudiesModel::changed, this, &RunTree::update);
}

void RunTree::setFilter(const QString& words) {
    m_filter = words.split(' ', Qt::SkipEmptyParts);
    update();
}

QModelIndex RunTree::indexOf(const QString& folder) const {
    const std::string wanted = folder.toStdString();
    for (int top = 0; top < std::ssize(m_rows); ++top) {
        const std::vector<Row>& children = m_rows[top].children;
        if (m_rows[top].folder == wanted)
            return index(top, 0);
        if (const auto child = std::ranges::find(children, wanted, &Row::folder);
            child != children.end())
            return index(static_cast<int>(child - children.begin()), 0, index(top, 0));
    }
    return {};
}

QString RunTree::folderAt(const QModelIndex& index) const {
    const Row* row = rowAt(index);
    return row != nullptr ? QString::fromStdString(row->folder) : QString();
}

const RunSummary* RunTree::runAt(const QModelIndex& index) const {
    const Row* row = rowAt(index);
    return row != nullptr && row->run >= 0 && row->run < std::ssize(m_runs.runs())
               ? &m_runs.runs()[row->run]
               : nullptr;
}

const StudyProgress* RunTree::studyAt(const QModelIndex& index) const {
    const Row* row = rowAt(index);
    return row != nullptr && row->run < 0 ? m_studies.find(row->folder) : nullptr;
}

// An index's id is its parent's row plus one, and 0 at the top.
QModelIndex RunTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
               : QModelIndex();
}

QModelIndex RunTree::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex()
                                   : index(static_cast<int>(child.internalId()) - 1, 0);
}

int RunTree::rowCount(const QModelIndex& parent) const {
    if (parent.column() > 0)
        return 0;
    return static_cast<int>((parent.isValid() ? rowAt(parent)->children : m_rows).size());
}

int RunTree::columnCount(const QModelIndex& /*parent*/) const {
    return m_runs.columnCount();
}

QVariant RunTree::data(const QModelIndex& index, int role) const {
    const Row* row = rowAt(index);
    if (row == nullptr)
        return {};
    const StudyProgress* study = studyAt(index);
    const QVariant value = study != nullptr ? studyData(*study, index.column(), role)
                                            : m_runs.index(row->run, index.column()).data(role);
    const QStringList tags =
        role == Qt::DisplayRole && index.column() == RunsModel::Name ? tagsOf(*row) : QStringList();
    return tags.isEmpty() ? value : tr("%1 [%2]").arg(value.toString(), tags.join(", "));
}

QVariant RunTree::headerData(int section, Qt::Orientation orientation, int role) const {
    return m_runs.headerData(section, orientation, role);
}

std::vector<RunTree::Row> RunTree::arrange() const {
    const std::vector<RunSummary>& runs = m_runs.runs();
    std::vector<Row> rows;
    std::map<const StudyProgress*, std::vector<Row>> children;
    for (auto index = static_cast<int>(runs.size()) - 1; index >= 0; --index) {
        const StudyProgress* owner = m_studies.studyOf(runs[index]);
        if (owner == nullptr || !owner->study.isBatched)
            (owner != nullptr ? children[owner] : rows).push_back({runs[index].folder, index});
    }
    rows.reserve(rows.size() + m_studies.studies().size());
    for (const auto& [folder, progress] : m_studies.studies())
        rows.push_back({folder, -1, std::move(children[&progress])});
    std::ranges::sort(rows, std::greater(), [&](const Row& row) {
        return std::tie(row.run >= 0 ? runs[row.run].created
                                     : m_studies.studies().at(row.folder).study.created,
                        row.folder);
    });
    if (!m_filter.isEmpty())
        applyFilter(rows);
    return rows;
}

QStringList RunTree::tagsOf(const Row& row) const {
    const QString folder = QString::fromStdString(row.folder);
    return row.run >= 0 ? m_runs.tagsOf(folder) : m_studies.tagsOf(folder);
}

bool RunTree::matchesFilter(const Row& row) const {
    const std::string& name =
        row.run >= 0 ? m_runs.runs()[row.run].name : m_studies.studies().at(row.folder).study.name;
    const QString text = (tagsOf(row) << QString::fromStdString(name)).join(' ');
    return std::ranges::all_of(
        m_filter, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void RunTree::applyFilter(std::vector<Row>& rows) const {
    for (Row& row : rows)
        if (!matchesFilter(row))
            applyFilter(row.children);
    std::erase_if(rows,
                  [this](const Row& row) { return row.children.empty() && !matchesFilter(row); });
}

void RunTree::update() {
    if (std::vector<Row> rows = arrange(); rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!m_rows.empty()) { // a range of rows makes a view repaint them all
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    emit updated();
}

const RunTree::Row* RunTree::rowAt(const QModelIndex& index) const {
    if (!index.isValid())
        return nullptr;
    return &(index.internalId() == 0 ? m_rows : m_rows.at(index.internalId() - 1).children)
                .at(index.row());
}

} // namespace pb
