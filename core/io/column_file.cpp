#include "io/column_file.h"

#include "io/arrow_support.h"
#include "io/delimited_text.h"
#include "io/written_number.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <arrow/compute/cast.h>
#include <arrow/io/file.h>
#include <arrow/table.h>
#include <mutex>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>

namespace pb {
namespace {

constexpr auto kNames = "dataset.column_names";

bool isParquet(const QString& path) {
    QFile file(path);
    return path.endsWith(".parquet", Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(5) == "PAR1\x15"); // the magic number, and the start of a Thrift header
}

using Cells = std::shared_ptr<arrow::ChunkedArray>;

Cells asDoublesOrText(const Cells& cells, const QString& path) {
    const auto cast = [&](const Cells& from, const std::shared_ptr<arrow::DataType>& type) {
        return valueOf(arrow::compute::Cast(from, arrow::compute::CastOptions::Unsafe(type)), path)
            .chunked_array();
    };
    const arrow::Type::type type = cells->type()->id();
    if (type == arrow::Type::DOUBLE || arrow::is_integer(type))
        return cast(cells, arrow::float64());
    // Other numbers go through text, so that a float's 0.1 is the 0.1 that the user states.
    Cells text = cast(cells, arrow::utf8());
    return arrow::is_floating(type) || arrow::is_decimal(type) ? cast(text, arrow::float64())
                                                               : text;
}

ColumnFile openParquetColumns(const QString& path) {
    const std::shared_ptr reader = valueOf(
        parquet::arrow::OpenFile(valueOf(arrow::io::ReadableFile::Open(path.toStdString()), path),
                                 arrow::default_memory_pool()),
        path);
    ColumnFile file{.header = {path},
                    .rowCount = reader->parquet_reader()->metadata()->num_rows(),
                    .rowNumber = [](std::int64_t index) { return index + 1; }};
    std::vector<int> leaves;
    for (const parquet::arrow::SchemaField& field : reader->manifest().schema_fields) {
        if (field.is_leaf()) {
            file.header.columns << QString::fromStdString(field.field->name()).trimmed();
            leaves.push_back(field.column_index);
        }
    }
    file.column = [reader, leaves, path, rows = file.rowCount,
                   mutex = std::make_shared<std::mutex>()](qsizetype index) {
        std::unique_lock lock(*mutex);
        const auto cells = valueOf(reader->ReadTable({leaves.at(index)}), path)->column(0);
        lock.unlock();
        if (cells->length() != rows)
            refuse(path, Message::tr("The file is damaged: its columns differ in length."));
        return asDoublesOrText(cells, path);
    };
    return file;
}

QStringList numbersFrom(qsizetype first, qsizetype count) {
    QStringList numbers;
    while (numbers.size() < count)
        numbers << QString::number(first + numbers.size());
    return numbers;
}

bool isNumber(const QString& cell) {
    return WrittenNumber::read(cell.toStdString(), DecimalMark::Unknown).has_value();
}

bool hasAll(const Table& header, const StatedColumns& stated) {
    const auto has = [&](const StatedColumn& column) { return header.find(column.name) >= 0; };
    return has(stated.target) && std::ranges::all_of(stated.features, has);
}

/// Whether the first row is data, if the columns are `named` by the user or by number. Only a
/// header has something other than a number above the target.
bool startsWithData(const Table& first, const Table& named, const StatedColumns& stated) {
    const qsizetype count = first.columns.size();
    if (first.columns == numbersFrom(0, count) || first.columns == numbersFrom(1, count))
        return false;
    const QString& target =
        first.columns[named.require(stated.target.name, "dataset.target_column")];
    return isNumber(target) || isMissing(target.toStdString());
}

QStringList statedNames(const Settings& settings, qsizetype count) {
    QStringList names = QString::fromStdString(settings.text(kNames)).split(',');
    if (names.size() != count)
        throw InputError(Message::tr("The table has %1 columns, but there are %2 names. Name every "
                                     "column, in order.")
                             .arg(count)
                             .arg(names.size()),
                         kNames);
    for (QString& name : names)
        name = name.trimmed();
    return names;
}

/// The columns' names, and whether the `first` row is a header.
std::pair<Table, bool> headerOf(const Table& first, std::optional<qsizetype> headerRow,
                                const Settings& settings, const StatedColumns& stated) {
    const qsizetype count = first.columns.size();
    const bool isNamed = settings.has(kNames);
    const Table named{first.source, isNamed ? statedNames(settings, count) : numbersFrom(1, count)};
    if (headerRow == 0)
        return {named, false};
    const bool usesNamed = isNamed || (hasAll(named, stated) && !hasAll(first, stated));
    if (usesNamed)
        return {named, headerRow.has_value() || !startsWithData(first, named, stated)};
    if (!hasAll(first, stated) && 2 * std::ranges::count_if(first.columns, isNumber) >= count)
        throw InputError(Message::tr("%1 starts with '%2', which does not look like a header. Name "
                                     "its columns here, in order, or call them 1, 2 and so on.")
                             .arg(verbatim(first.source))
                             .arg(verbatim(first.columns.join(", ").left(80))),
                         kNames);
    return {first, true};
}

/// A spreadsheet's row of totals depends on every other row, which would void the guarantee.
void refuseTotals(const DelimitedText& text, const QString& path, const StatedColumns& stated) {
    static const QRegularExpression label(R"(^(grand |sub)?(totals?|sum|average|mean):?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (std::int64_t index = text.cells->num_rows() - 1; index > 0; --index) {
        QStringList cells = text.row(index);
        cells.removeAll("");
        if (cells.isEmpty())
            continue;
        const auto isCategoryOf = [&](const StatedColumn& column) {
            return column.categories.contains(cells.front(), Qt::CaseInsensitive);
        };
        if (label.match(cells.front()).hasMatch() &&
            std::ranges::none_of(stated.features, isCategoryOf))
            refuse(path, Message::tr("Row %1 starts with '%2', so it seems to sum up the others. "
                                     "Remove it.")
                             .arg(text.numberOf(index))
                             .arg(verbatim(cells.front())));
        return;
    }
}

ColumnFile openTextColumns(const QString& path, const Settings& settings,
                           const StatedColumns& stated) {
    const TextLayout layout = TextLayout::from(settings);
    const DelimitedText text = DelimitedText::read(path, layout);
    if (text.cells->num_rows() == 0)
        refuse(path, Message::tr("The table has no rows."));
    const auto [header, isInFile] =
        headerOf({path, text.row(0)}, layout.headerRow, settings, stated);
    refuseTotals(text, path, stated);
    const std::int64_t start = isInFile ? 1 : 0;
    ColumnFile file{
        .header = header,
        .rowCount = text.cells->num_rows() - start,
        .delimiter = text.delimiter,
        .column = [cells = text.cells->Slice(start)](
                      qsizetype index) { return cells->column(static_cast<int>(index)); },
        .rowNumber = [text, start](std::int64_t index) { return text.numberOf(start + index); }};
    // Without a header to mark where the table starts, a mostly blank row passes for a title.
    if (!isInFile && text.linesAbove > 0)
        file.notes.push_back(
            Message::tr("The table is taken to start at row %1.").arg(text.numberOf(0)));
    return file;
}

} // namespace

ColumnFile ColumnFile::open(const Settings& settings, const StatedColumns& stated) {
    const QString path = QString::fromStdString(settings.text("dataset.data_path"));
    if (QFileInfo(path).isDir())
        throw InputError(Message::tr("%1 is a folder. Give one table: a CSV or Parquet file.")
                             .arg(verbatim(path)),
                         "dataset.data_path");
    return isParquet(path) ? openParquetColumns(path) : openTextColumns(path, settings, stated);
}

} // namespace pb
