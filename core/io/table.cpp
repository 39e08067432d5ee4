#include "io/table.h"

#include "io/arrow_support.h"

#include <QRegularExpression>
#include <arrow/array.h>
#include <arrow/csv/reader.h>
#include <arrow/io/memory.h>
#include <arrow/table.h>

namespace pb {
namespace {

constexpr qint64 kLargestTable = 512 << 20;
constexpr qsizetype kSampledLines = 200;
constexpr qsizetype kMostColumns = 10'000;

/// Only for judging a line's shape. Arrow does the reading.
QStringList roughCells(QString line, QChar delimiter) {
    static const QRegularExpression quoted(R"("[^"]+")");
    return line.replace(quoted, "x").remove('"').split(delimiter);
}

qsizetype filledCells(const QStringList& cells) {
    return std::ranges::count_if(cells,
                                 [](const QString& cell) { return !cell.trimmed().isEmpty(); });
}

struct Shape {
    QChar delimiter;
    qsizetype columns = 0;
    qsizetype lines = 0; ///< That have exactly so many.
};

Shape commonestShape(const QStringList& lines, QChar delimiter) {
    std::map<qsizetype, qsizetype> counts;
    Shape best{delimiter};
    for (const QString& line : lines) {
        const QStringList cells = roughCells(line, delimiter);
        if (filledCells(cells) > 1 && ++counts[cells.size()] >= best.lines)
            best = {delimiter, cells.size(), counts[cells.size()]};
    }
    return best;
}

Shape chooseShape(const QStringList& lines, const QString& delimiters, const QString& path) {
    std::vector<Shape> shapes;
    for (const QChar delimiter : delimiters)
        shapes.push_back(commonestShape(lines, delimiter));
    std::ranges::stable_sort(shapes, std::greater(), &Shape::lines);
    if (shapes[0].lines == 0 || shapes[0].columns > kMostColumns)
        throw InputError(Message::tr("%1 is not a table of 2 to %2 columns. Separate its columns "
                                     "with commas, semicolons or tabs, or give the separator.")
                             .arg(verbatim(path))
                             .arg(kMostColumns),
                         "dataset.delimiter");
    if (shapes.size() > 1 && shapes[1].lines == shapes[0].lines)
        throw InputError(
            Message::tr(
                "The columns of %1 could be separated by '%2' or by '%3'. Give the separator.")
                .arg(verbatim(path))
                .arg(verbatim(shapes[0].delimiter))
                .arg(verbatim(shapes[1].delimiter)),
            "dataset.delimiter");
    return shapes[0];
}

/// A title has fewer cells than the table or, from a spreadsheet, mostly empty ones.
qsizetype firstFullLine(const QStringList& lines, const Shape& shape) {
    qsizetype fullest = 0;
    for (const QString& line : lines)
        fullest = std::max(fullest, filledCells(roughCells(line, shape.delimiter)));
    return std::ranges::find_if(lines,
                                [&](const QString& line) {
                                    const QStringList cells = roughCells(line, shape.delimiter);
                                    return cells.size() == shape.columns &&
                                           filledCells(cells) > std::max<qsizetype>(1, fullest / 2);
                                }) -
           lines.begin();
}

std::vector<QStringList> parse(const QByteArray& text, const Shape& shape, const QString& path) {
    auto reading = arrow::csv::ReadOptions::Defaults();
    auto parsing = arrow::csv::ParseOptions::Defaults();
    auto converting = arrow::csv::ConvertOptions::Defaults();
    reading.use_threads = false;
    for (qsizetype column = 0; column < shape.columns; ++column)
        converting.column_types[reading.column_names.emplace_back(std::to_string(column))] =
            arrow::utf8();
    parsing.delimiter = shape.delimiter.toLatin1();
    parsing.newlines_in_values = true;
    std::optional<QString> ragged;
    parsing.invalid_row_handler = [&](const arrow::csv::InvalidRow& row) {
        const QString line = QAnyStringView(row.text).toString();
        if (!ragged && filledCells(roughCells(line, shape.delimiter)) > 0)
            ragged = line.left(80);
        return arrow::csv::InvalidRowResult::Skip;
    };
    const auto input = std::make_shared<arrow::io::BufferReader>(
        std::make_shared<arrow::Buffer>(std::string_view(text)));
    const auto reader = valueOf(arrow::csv::TableReader::Make(arrow::io::default_io_context(),
                                                              input, reading, parsing, converting),
                                path);
    const auto table = valueOf(reader->Read(), path);
    if (ragged)
        refuse(path,
               Message::tr(
                   "The row '%1' does not have %2 cells like the others. Correct or remove it.")
                   .arg(verbatim(*ragged))
                   .arg(shape.columns));

    std::vector<QStringList> rows(table->num_rows());
    for (const auto& column : table->columns()) {
        auto row = rows.begin();
        for (const auto& chunk : column->chunks())
            for (const auto cell : static_cast<const arrow::StringArray&>(*chunk))
                *row++ << QAnyStringView(cell.value_or("")).toString().trimmed();
    }
    std::erase_if(rows, [](const QStringList& row) { return filledCells(row) == 0; });
    return rows;
}

} // namespace

Table Table::read(const QString& path, std::optional<QChar> delimiter,
                  std::optional<qsizetype> headerRow) {
    QStringList lines =
        readText(path, kLargestTable).replace("\r\n", "\n").replace('\r', '\n').split('\n');
    lines = lines.mid(std::max<qsizetype>(0, headerRow.value_or(0) - 1));
    const QStringList sample = lines.mid(0, kSampledLines);
    const Shape shape = chooseShape(sample, delimiter ? QString(*delimiter) : ",;\t|", path);
    const qsizetype first = headerRow > 0 ? 0 : firstFullLine(sample, shape);
    Table table{.source = path,
                .rows = parse(lines.mid(first).join('\n').toUtf8() + '\n', shape, path)};
    if (headerRow != 0 && !table.rows.empty()) {
        table.columns = table.rows.front();
        table.rows.erase(table.rows.begin());
    }
    while (table.columns.size() < shape.columns)
        table.columns << QString::number(table.columns.size() + 1);
    return table;
}

qsizetype Table::find(const QString& column) const {
    const qsizetype exact = columns.indexOf(column);
    return exact >= 0 ? exact : columns.indexOf(column, 0, Qt::CaseInsensitive);
}

qsizetype Table::require(const QString& column, const std::string& key) const {
    const qsizetype index = find(column);
    if (index < 0 || columns.count(columns[index]) > 1)
        throw InputError(Message::tr("%1 must have one column '%2'. Its columns are: %3.")
                             .arg(verbatim(source))
                             .arg(verbatim(column))
                             .arg(verbatim(columns.mid(0, 40).join(", "))),
                         key);
    return index;
}

QString Table::namesOf(const QList<qsizetype>& indices) const {
    QStringList names;
    for (const qsizetype index : indices.mid(0, 40))
        names << columns[index];
    return names.join(", ");
}

} // namespace pb
