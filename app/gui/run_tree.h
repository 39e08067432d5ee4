#pragma once

#include "app/gui/studies_model.h"

namespace pb {

/// Studies and single runs, newest first, with each study's runs beneath it. It has RunsModel's
/// columns. A batched study has no rows beneath it, since its runs have no logs to show.
class RunTree : public QAbstractItemModel {
    Q_OBJECT

public:
    RunTree(const RunsModel& runs, const StudiesModel& studies);

    /// Keeps the rows whose name and tags have every word, and the studies that hold such a row.
    void setFilter(const QString& words);

    /// Invalid if it is not listed.
    [[nodiscard]] QModelIndex indexOf(const QString& folder) const;
    [[nodiscard]] QString folderAt(const QModelIndex& index) const;
    /// Null for a study. Like the next, it is valid until the models change.
    [[nodiscard]] const RunSummary* runAt(const QModelIndex& index) const;
    /// Null for a run.
    [[nodiscard]] const StudyProgress* studyAt(const QModelIndex& index) const;

    [[nodiscard]] QModelIndex index(int row, int column,
                                    const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    /// After any change, once the rows stand.
    void updated();

private:
    struct Row {
        std::string folder;
        int run = -1; ///< Its row in RunsModel; none for a study.
        std::vector<Row> children = {};

        bool operator==(const Row&) const = default;
    };
    [[nodiscard]] std::vector<Row> arrange() const;
    [[nodiscard]] QStringList tagsOf(const Row& row) const;
    [[nodiscard]] bool matchesFilter(const Row& row) const;
    void applyFilter(std::vector<Row>& rows) const;
    void update();
    [[nodiscard]] const Row* rowAt(const QModelIndex& index) const;

    const RunsModel& m_runs;
    const StudiesModel& m_studies;
    QStringList m_filter;
    std::vector<Row> m_rows;
};

} // namespace pb
