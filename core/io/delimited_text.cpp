#include "io/delimited_text.h"

#include "io/arrow_support.h"

#include <QRegularExpression>
#include <arrow/array.h>
#include <arrow/csv/reader.h>
#include <arrow/io/memory.h>
#include <arrow/table.h>
#include <cstring>

namespace pb {
namespace {

constexpr qint64 kLargestTable = 512 << 20;
constexpr std::size_t kWorthThreads = 4 << 20;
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

std::string_view afterLines(std::string_view text, qsizetype count) {
    for (; count > 0 && !text.empty(); --count)
        text.remove_prefix(text.find('\n') + 1);
    return text;
}

/// Without `onOddRow` it uses every core, and fails at a row of another width.
arrow::Result<std::shared_ptr<arrow::Table>>
cellsOf(std::string_view text, const Shape& shape, const arrow::csv::InvalidRowHandler& onOddRow) {
    auto reading = arrow::csv::ReadOptions::Defaults();
    auto parsing = arrow::csv::ParseOptions::Defaults();
    auto converting = arrow::csv::ConvertOptions::Defaults();
    reading.use_threads = !onOddRow; // threads do not know a row's number
    for (qsizetype column = 0; column < shape.columns; ++column)
        converting.column_types[reading.column_names.emplace_back(std::to_string(column))] =
            arrow::utf8();
    converting.check_utf8 = false; // the whole text has been checked
    parsing.delimiter = shape.delimiter.toLatin1();
    parsing.newlines_in_values = afterLines(text, 1).contains('"'); // which takes one more pass
    parsing.ignore_empty_lines = false; // so that rows keep their numbers
    parsing.invalid_row_handler = onOddRow;
    const auto input =
        std::make_shared<arrow::io::BufferReader>(std::make_shared<arrow::Buffer>(text));
    const auto reader = arrow::csv::TableReader::Make(arrow::io::default_io_context(), input,
                                                      reading, parsing, converting);
    return reader.ok() ? (*reader)->Read() : reader.status();
}

/// Adds the numbers of the blank rows that it leaves out, from 1, to `skipped`.
std::shared_ptr<arrow::Table> parse(std::string_view text, const Shape& shape, const QString& path,
                                    std::vector<std::int64_t>& skipped) {
    if (text.size() > kWorthThreads)
        if (const auto regular = cellsOf(text, shape, {}); regular.ok())
            return *regular;
    std::optional<QString> ragged;
    const auto skip = [&](const arrow::csv::InvalidRow& row) {
        const QString line = QAnyStringView(row.text).toString();
        if (!ragged && filledCells(roughCells(line, shape.delimiter)) > 0)
            ragged = line.left(80);
        skipped.push_back(row.number);
        return arrow::csv::InvalidRowResult::Skip;
    };
    auto table = valueOf(cellsOf(text, shape, skip), path);
    if (ragged)
        refuse(path,
               Message::tr(
                   "The row '%1' does not have %2 cells like the others. Correct or remove it.")
                   .arg(verbatim(*ragged))
                   .arg(shape.columns));
    return table;
}

/// In place, since a copy of a large table takes longer than this does.
void endLinesWithFeeds(QByteArray& text) {
    std::string_view rest(text.data(), text.size());
    char* end = text.data();
    while (!rest.empty()) {
        const std::string_view piece = rest.substr(0, rest.find('\r'));
        std::memmove(end, piece.data(), piece.size());
        end += piece.size();
        rest.remove_prefix(piece.size());
        if (!rest.empty()) {
            rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
            *end++ = '\n';
        }
    }
    text.truncate(end - text.data());
    if (!text.endsWith('\n'))
        text.append('\n');
}

/// UTF-8, in which every line ends with a line feed.
QByteArray linesOf(const QString& path, bool isAligned) {
    QByteArray text = readUtf8(path, kLargestTable);
    endLinesWithFeeds(text);
    if (!isAligned)
        return text;
    QByteArray simplified;
    for (const QByteArray& line : text.split('\n'))
        simplified.append(line.simplified()).append('\n');
    return simplified;
}

} // namespace

DelimitedText DelimitedText::read(const QString& path, const TextLayout& layout) {
    const QByteArray whole = linesOf(path, layout.isAligned);
    const qsizetype passed = std::max<qsizetype>(0, layout.headerRow.value_or(0) - 1);
    const std::string_view text = afterLines(whole, passed);
    const QStringList sample =
        QString::fromUtf8(text.substr(0, text.size() - afterLines(text, kSampledLines).size()))
            .split('\n');
    const Shape shape =
        chooseShape(sample, layout.delimiter ? QString(*layout.delimiter) : ",;\t|", path);
    const qsizetype first = layout.headerRow > 0 ? 0 : firstFullLine(sample, shape);
    if (first == sample.size())
        throw InputError(Message::tr("%1 does not start like a table: its lines differ too much in "
                                     "their cells. Check the file, or give its header's line.")
                             .arg(verbatim(path)),
                         "dataset.header_row");
    DelimitedText result{.delimiter = shape.delimiter, .linesAbove = passed + first};
    result.cells = parse(afterLines(text, first), shape, path, result.skippedRows);
    return result;
}

QStringList DelimitedText::row(std::int64_t index) const {
    QStringList texts;
    for (const auto& column : cells->columns()) {
        const auto cell = column->Slice(index, 1);
        texts << QAnyStringView(static_cast<const arrow::StringArray&>(*cell->chunk(0)).GetView(0))
                     .toString()
                     .trimmed();
    }
    return texts;
}

std::int64_t DelimitedText::numberOf(std::int64_t index) const {
    std::int64_t number = index + 1;
    for (const std::int64_t skipped : skippedRows)
        number += skipped <= number ? 1 : 0;
    return linesAbove + number;
}

} // namespace pb
