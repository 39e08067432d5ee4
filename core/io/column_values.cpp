#include "io/column_values.h"

#include "base/parallel.h"
#include "io/column_reader.h"
#include "io/files.h"

#include <cmath>
#include <mutex>

namespace pb {
namespace {

constexpr qsizetype kMostListed = 12;

Message listOf(const QStringList& items) {
    return verbatim(items.mid(0, kMostListed).join(", ") +
                    (items.size() > kMostListed ? ", …" : ""));
}

QList<qsizetype> indicesOf(const std::vector<StatedColumn>& columns, const Table& header) {
    QList<qsizetype> indices;
    for (const StatedColumn& column : columns) {
        const char* key = &column == &columns.back() ? "dataset.target_column"
                          : column.isNumeric()       ? "dataset.bounds"
                                                     : "dataset.categories";
        const qsizetype index = header.require(column.name, key);
        if (indices.contains(index))
            throw InputError(Message::tr("The column '%1' is given twice. Remove one.")
                                 .arg(verbatim(column.name)),
                             key);
        indices << index;
    }
    return indices;
}

std::vector<std::vector<double>> readColumns(const ColumnFile& file,
                                             const QList<qsizetype>& indices,
                                             const std::vector<StatedColumn>& columns,
                                             const Settings& settings, Task& task) {
    std::vector<std::vector<double>> values(columns.size());
    std::vector readers(columns.size(), ColumnReader(file, settings));
    std::mutex mutex;
    double done = 0;
    parallelFor(columns.size(), [&](std::size_t index) {
        task.throwIfCancelled();
        ColumnReader reader(file, settings); // neighbours in `readers` would share cache lines
        values[index] = reader.read(indices[static_cast<qsizetype>(index)], columns[index]);
        readers[index].merge(reader);
        const std::scoped_lock lock(mutex);
        task.advance(Message::tr("Reading the table"), ++done, static_cast<double>(columns.size()));
    });
    ColumnReader all(file, settings);
    for (const ColumnReader& reader : readers)
        all.merge(reader);
    all.requireClearDecimalMarks();
    return values;
}

void noteUnused(const Table& header, const QList<qsizetype>& used, std::vector<Message>& notes) {
    QStringList names;
    for (qsizetype index = 0; index < header.columns.size(); ++index)
        if (!used.contains(index) && !header.columns[index].isEmpty())
            names << header.columns[index];
    if (!names.isEmpty())
        notes.push_back(
            Message::tr("These columns have no bounds or categories, and are not used: %1.")
                .arg(listOf(names)));
}

void dropRowsWithoutTarget(ColumnValues& values) {
    std::size_t kept = 0;
    std::size_t dropped = 0; // blank rows are not worth a note
    for (std::size_t row = 0; row < values.rowCount(); ++row) {
        if (std::isnan(values.columns.back()[row])) {
            const auto isFilled = [&](const auto& column) { return !std::isnan(column[row]); };
            dropped += std::ranges::any_of(values.columns, isFilled) ? 1 : 0;
            continue;
        }
        if (kept < row)
            for (std::vector<double>& column : values.columns)
                column[kept] = column[row];
        ++kept;
    }
    for (std::vector<double>& column : values.columns)
        column.resize(kept);
    if (dropped > 0)
        values.notes.push_back(
            Message::tr("Rows with no target, which are not used: %1.").arg(dropped));
}

void noteTreatedCells(const std::vector<StatedColumn>& columns, ColumnValues& values) {
    const auto note = [&](const Message& pattern, const auto& isTreated) {
        QStringList counts;
        for (std::size_t index = 0; index < columns.size(); ++index)
            if (const auto count = std::ranges::count_if(values.columns[index], [&](double value) {
                    return isTreated(columns[index], value);
                }))
                counts << columns[index].name + ' ' + QString::number(count);
        if (!counts.isEmpty())
            values.notes.push_back(pattern.arg(listOf(counts)));
    };
    note(Message::tr("Values outside their bounds, which are clamped: %1."),
         [](const StatedColumn& column, double value) {
             return column.isNumeric() && (value < column.lower || value > column.upper);
         });
    note(Message::tr("Missing values, which take the middle of their bounds: %1."),
         [](const StatedColumn& column, double value) {
             return column.isNumeric() && std::isnan(value);
         });
    note(Message::tr("Cells in none of their column's categories: %1."),
         [](const StatedColumn& column, double value) {
             return !column.isNumeric() && !(value >= 0);
         });
}

} // namespace

ColumnValues ColumnValues::read(const Settings& settings, const StatedColumns& stated, Task& task) {
    const ColumnFile file = ColumnFile::open(settings, stated);
    std::vector<StatedColumn> columns = stated.features;
    columns.push_back(stated.target);
    const QList<qsizetype> indices = indicesOf(columns, file.header);
    RegressionSource::requireRoomFor(file.rowCount, stated.dimension(), "dataset.data_path");

    ColumnValues values{readColumns(file, indices, columns, settings, task), file.notes};
    noteUnused(file.header, indices, values.notes);
    dropRowsWithoutTarget(values);
    noteTreatedCells(columns, values);
    return values;
}

} // namespace pb
