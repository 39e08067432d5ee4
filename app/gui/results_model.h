#pragma once

#include "app/gui/compared_runs.h"
#include "store/cell_settings.h"

namespace pb {

/// A comparison as a table: a row for each cell or for each run, with some of its settings. It
/// sorts and filters itself, since a proxy would format every value of every comparison.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Contents {
        std::shared_ptr<const ComparedRuns::Snapshot> snapshot;
        bool showsEachRun = false;
        std::shared_ptr<const CellSettings> settings = {};
        std::vector<std::string> settingKeys = {};
        /// A row has each of these in its name, technique, data, privacy or settings, in any case.
        QStringList words = {};
    };

    void setContents(Contents contents);
    [[nodiscard]] QString folderAt(int row) const;
    /// −1 if there is none. It moves as settings come and go.
    [[nodiscard]] int sortedColumn() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    enum Fact : std::uint8_t { Name, Technique, Data, Privacy, Runs };
    using Column = std::variant<Fact, std::string, const Quantity*>;

    void listColumns();
    void listRows();
    [[nodiscard]] bool matches(const MarkerSource& row) const;
    [[nodiscard]] const RunSummary& runOf(const MarkerSource& row) const;
    [[nodiscard]] Message textOf(const MarkerSource& row, const Column& column) const;
    [[nodiscard]] std::optional<double> numberOf(const MarkerSource& row,
                                                 const Column& column) const;

    Contents m_contents;
    std::vector<Column> m_columns;
    std::vector<MarkerSource> m_rows;
    std::optional<Column> m_sortedBy;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace pb
