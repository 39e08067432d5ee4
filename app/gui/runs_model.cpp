#include "app/gui/runs_model.h"

#include "store/run_folder.h"
#include "widgets/theme.h"

namespace pb {
namespace {

const Quantity& quantityIn(int column) {
    const auto index = static_cast<std::size_t>(column - RunsModel::FirstQuantity);
    const std::size_t utilities = utilityQuantities().size();
    return index < utilities ? utilityQuantities().at(index)
                             : costQuantities().at(index - utilities);
}

Message cell(const RunSummary& run, const std::vector<RunSummary>& runs, int column) {
    switch (column) {
    case RunsModel::Name:
        return distinctName(run, runs);
    case RunsModel::State:
        return run.state();
    case RunsModel::Technique:
        return run.qualify(Message::verbatim(run.technique));
    case RunsModel::Data:
        return run.dataSetLabel();
    case RunsModel::Privacy:
        return run.privacy.summary();
    default:
        return quantityIn(column).of(run);
    }
}

Message toolTipOf(const RunSummary& run) {
    std::vector<Message> parts = {run.caveat(), Message::verbatim(run.folder), run.privacy.text()};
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
    endResetModel();
    emit runsChanged();
    refresh();
}

void RunsModel::add(const RunSummary& run) {
    put(run);
    emit runsChanged();
}

void RunsModel::refresh() {
    if (m_workspace.isEmpty() || std::exchange(m_isScanning, true))
        return;
    QStringList listed;
    for (const RunSummary& run : m_runs)
        listed << QString::fromStdString(run.folder);
    m_scanner.run([workspace = m_workspace, listed,
                   known = m_runs] { return scan(RunFolder::find(workspace) + listed, known); },
                  [this, workspace = m_workspace, listed](const Scan& found) {
                      m_isScanning = false;
                      if (workspace == m_workspace)
                          apply(found, listed);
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
    return parent.isValid() ? 0
                            : FirstQuantity + static_cast<int>(utilityQuantities().size() +
                                                               costQuantities().size());
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const RunSummary& run = m_runs.at(index.row());
    constexpr double last = std::numeric_limits<double>::infinity();
    if (role == kSortRole && index.column() >= FirstQuantity)
        return run.result(quantityIn(index.column()).key).value_or(last);
    if (role == kSortRole && index.column() == Privacy)
        return run.privacy.guarantee ? run.privacy.epsilon.value_or(last) : last;
    if (role == Qt::DisplayRole || role == kSortRole)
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
    const QStringList names = {tr("Run"), tr("Status"), tr("Technique"), tr("Data"), tr("Privacy")};
    return section < FirstQuantity ? names.value(section) : translated(quantityIn(section).name);
}

RunsModel::Scan RunsModel::scan(const QStringList& folders, const std::vector<RunSummary>& known) {
    Scan found;
    for (const RunSummary& run : known) { // a completed run never changes
        const QString folder = QString::fromStdString(run.folder);
        if (run.status == Status::Completed && RunFolder::isRun(folder))
            found.runs.emplace(folder, run);
    }
    for (const QString& folder : folders) {
        try {
            if (!found.runs.contains(folder) && RunFolder::isRun(folder))
                found.runs.emplace(folder, RunFolder::open(folder).summary());
        } catch (const Error& error) {
            found.failures.emplace(folder, error.message());
        }
    }
    return found;
}

void RunsModel::apply(const Scan& scan, const QStringList& askedFor) {
    bool hasChanged = false;
    for (const QString& folder : askedFor) {
        const int row = scan.runs.contains(folder) ? -1 : rowOf(folder);
        if (row < 0)
            continue;
        beginRemoveRows({}, row, row);
        m_runs.erase(m_runs.begin() + row);
        endRemoveRows();
        hasChanged = true;
    }
    for (const auto& entry : scan.runs)
        hasChanged = put(entry.second) || hasChanged;
    if (hasChanged)
        emit runsChanged();
    for (const auto& [folder, reason] : scan.failures)
        if (!m_reported.contains(folder)) {
            m_reported.insert(folder);
            emit unreadable(translated(reason));
        }
}

bool RunsModel::put(const RunSummary& run) {
    const auto order = [](const RunSummary& one) { return std::tie(one.created, one.folder); };
    const auto place = std::ranges::lower_bound(m_runs, order(run), std::greater(), order);
    const auto row = static_cast<int>(place - m_runs.begin());
    if (place == m_runs.end() || place->folder != run.folder) {
        beginInsertRows({}, row, row);
        m_runs.insert(place, run);
        endInsertRows();
        return true;
    }
    if (place->status == run.status)
        return false;
    *place = run;
    emit dataChanged(index(row, 0), index(row, columnCount() - 1));
    return true;
}

} // namespace pb
