#pragma once

#include "app/gui/background.h"
#include "store/run_index.h"

#include <QAbstractTableModel>
#include <QSet>
#include <QTimer>

namespace pb {

/// The runs in a workspace, newest first. It follows the disk, so runs from a terminal or another
/// window appear too.
class RunsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, State, Technique, ColumnCount };

    RunsModel();

    void setWorkspace(const QString& folder);
    [[nodiscard]] const QString& workspace() const { return m_workspace; }
    /// Lists a run at once, wherever it is.
    void add(const RunSummary& run);
    void refresh();

    [[nodiscard]] const std::vector<RunSummary>& runs() const { return m_runs; }
    [[nodiscard]] QStringList tagsOf(const QString& folder) const { return m_tags.value(folder); }
    /// −1 if it is not listed.
    [[nodiscard]] int rowOf(const QString& folder) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    /// A run was added or removed, or changed its status, name or tags.
    void runsChanged();
    /// Once for each run that cannot be read.
    void unreadable(const QString& reason);

private:
    void apply(RunIndex::Changes changes);
    void put(const RunSummary& run);
    void putAll(RunIndex::Changes& changes);

    QString m_workspace;
    std::vector<RunSummary> m_runs;
    std::shared_ptr<RunIndex> m_index; ///< Only the scanner's thread reads or changes it.
    QStringList m_added;               ///< They may lie outside the workspace.
    QHash<QString, QStringList> m_tags;
    QSet<QString> m_reported;
    bool m_isScanning = false;
    QTimer m_timer;
    Background m_scanner; // last, so that it stops before the rest is destroyed
};

} // namespace pb
