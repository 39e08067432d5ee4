#include "app/gui/trials_model.h"

#include "app/gui/run_details.h"
#include "base/text.h"
#include "widgets/theme.h"

namespace pb {

void TrialsModel::setTrials(const TrialHistory& history) {
    const std::vector<LoggedTrial>& trials = history.trials();
    const auto [known, added] = std::ranges::mismatch(m_trials, trials);
    if (known == m_trials.end() && added == trials.end())
        return;
    const LoggedTrial* best = history.best();
    m_bestNumber = best != nullptr ? best->number : 0;
    if (known == m_trials.end() && !m_trials.empty()) {
        beginInsertRows({}, rowCount(), static_cast<int>(trials.size()) - 1);
        m_trials.insert(m_trials.end(), added, trials.end());
        endInsertRows();
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::FontRole});
        return;
    }
    beginResetModel();
    m_trials = trials;
    m_keys.clear();
    if (!trials.empty())
        for (const auto& setting : trials.front().settings)
            m_keys.push_back(setting.first);
    endResetModel();
}

int TrialsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_trials.size());
}

int TrialsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstSetting + static_cast<int>(m_keys.size());
}

QVariant TrialsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::FontRole && m_trials.at(index.row()).number == m_bestNumber) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole && role != kSortRole)
        return {};
    const std::string value = valueAt(index);
    if (index.column() == Score && value.empty())
        return role == kSortRole ? QVariant(std::numeric_limits<double>::infinity())
                                 : QVariant(tr("no release"));
    if (const auto number = parseNumber(value); number && role == kSortRole)
        return *number;
    return QString::fromStdString(shortened(value));
}

QVariant TrialsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (section < FirstSetting)
        return role != Qt::DisplayRole ? QVariant() : section == Number ? tr("Trial") : tr("Score");
    const QString key = QString::fromStdString(m_keys.at(section - FirstSetting));
    if (role == Qt::ToolTipRole)
        return plainToolTip(key);
    return role == Qt::DisplayRole ? key.section('.', -1) : QVariant();
}

std::string TrialsModel::valueAt(const QModelIndex& index) const {
    const LoggedTrial& trial = m_trials.at(index.row());
    if (index.column() == Number)
        return std::to_string(trial.number);
    if (index.column() == Score)
        return trial.score ? formatExactly(*trial.score) : "";
    const auto found = trial.settings.find(m_keys.at(index.column() - FirstSetting));
    return found != trial.settings.end() ? found->second : "";
}

} // namespace pb
