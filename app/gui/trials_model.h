#pragma once

#include "analysis/trial_history.h"

#include <QAbstractTableModel>

namespace pb {

/// A row for each trial, with the best in bold.
class TrialsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A column for each tuned setting follows these.
    enum Column : std::uint8_t { Number, Score, FirstSetting };
    static constexpr int kSortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;
    /// More trials of the same run are appended, so that a view keeps its place.
    void setTrials(const TrialHistory& history);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] std::string valueAt(const QModelIndex& index) const;

    std::vector<LoggedTrial> m_trials;
    std::vector<std::string> m_keys;
    std::int64_t m_bestNumber = 0;
};

} // namespace pb
