#include "app/gui/runs_model.h"

#include "io/files.h"
#include "widgets/theme.h"

#include <QDir>
#include <set>

namespace pb {
namespace {

auto orderOf(const RunSummary& run) {
    return std::tie(run.created, run.folder);
}

Message cell(const RunSummary& run, const std::vector<RunSummary>& runs, int column) {
    switch (column) {
    case RunsModel::Name:
        return distinctName(run, runs);
    case RunsModel::State:
        return run.state();
    default:
        return run.qualify(Message::verbatim(run.technique));
    }
}

Message toolTipOf(const RunSummary& run) {
    std::vector<Message> parts = {Message::verbatim(run.name), run.caveat(),
                                  Message::verbatim(run.folder), run.privacy.text()};
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    return Message::join(parts, "\n\n");
}

} // namespace

RunsModel::RunsModel() {
    connect(&m_timer, &QTimer::timeout, this, &RunsModel::refresh);
    m_timer.start(500);
}

void RunsModel::setWorkspace(const QString& folder) {
    beginResetModel();
    m_workspace = QDir(folder).absolutePath();
    std::erase_if(m_runs, [](const RunSummary& run) { return !run.isLive(); });
    m_index = std::make_shared<RunIndex>(m_workspace);
    m_added.clear();
    m_tags.clear();
    for (const RunSummary& run : m_runs)
        m_added << QString::fromStdString(run.folder);
    endResetModel();
    emit runsChanged();
    refresh();
}

void RunsModel::add(const RunSummary& run) {
    m_added << QString::fromStdString(run.folder);
    put(run);
    emit runsChanged();
}

void RunsModel::refresh() {
    if (m_workspace.isEmpty() || std::exchange(m_isScanning, true))
        return;
    m_scanner.run(
        [index = m_index, added = m_added] {
            return std::make_shared<RunIndex::Changes>(index->scan(added));
        },
        [this, index = m_index](const std::shared_ptr<RunIndex::Changes>& changes) {
            m_isScanning = false;
            if (index == m_index)
                apply(std::move(*changes));
            else
                refresh();
        },
        [this](const std::vector<Problem>&) { m_isScanning = false; });
}

int RunsModel::rowOf(const QString& folder) const {
    const auto found = std::ranges::find(m_runs, folder.toStdString(), &RunSummary::folder);
    return found != m_runs.end() ? static_cast<int>(found - m_runs.begin()) : -1;
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const RunSummary& run = m_runs.at(index.row());
    if (role == Qt::DisplayRole)
        return translated(cell(run, m_runs, index.column()));
    if (role == Qt::ToolTipRole)
        return plainToolTip(translated(toolTipOf(run)));
    if (role == Qt::ForegroundRole && run.endedEarly() &&
        (index.column() == State || index.column() == Technique))
        return problemColour(QPalette());
    return {};
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Run"), tr("Status"), tr("Technique")}.value(section);
}

void RunsModel::apply(RunIndex::Changes changes) {
    const auto count = std::ssize(changes.runs) + changes.gone.size();
    for (const QString& folder : changes.gone) {
        m_added.removeAll(folder);
        m_tags.remove(folder);
    }
    m_tags.insert(changes.tags);
    if (!changes.gone.empty() || count > 20) // row by row, thousands would take seconds
        putAll(changes);
    else
        for (const RunSummary& run : changes.runs)
            put(run);
    if (count > 0)
        emit runsChanged();
    for (const auto& [folder, reason] : changes.failures)
        if (!m_reported.contains(folder)) {
            m_reported.insert(folder);
            emit unreadable(translated(reason));
        }
}

void RunsModel::put(const RunSummary& run) {
    const auto place = std::ranges::lower_bound(m_runs, orderOf(run), std::greater(), orderOf);
    const auto row = static_cast<int>(place - m_runs.begin());
    if (place == m_runs.end() || place->folder != run.folder) {
        beginInsertRows({}, row, row);
        m_runs.insert(place, run);
        endInsertRows();
        return;
    }
    *place = run;
    emit dataChanged(index(row, 0), index(row, columnCount() - 1));
}

void RunsModel::putAll(RunIndex::Changes& changes) {
    std::set<std::string> outdated;
    for (const QString& folder : changes.gone)
        outdated.insert(folder.toStdString());
    for (const RunSummary& run : changes.runs)
        outdated.insert(run.folder);
    beginResetModel();
    std::erase_if(m_runs, [&](const RunSummary& run) { return outdated.contains(run.folder); });
    m_runs.insert(m_runs.end(), std::move_iterator(changes.runs.begin()),
                  std::move_iterator(changes.runs.end()));
    std::ranges::sort(m_runs, std::greater(), orderOf);
    endResetModel();
}

} // namespace pb
