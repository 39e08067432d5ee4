#include "report/table_formats.h"

#include "base/csv.h"
#include "base/text.h"
#include "io/files.h"

#include <QRegularExpression>

namespace pb {
namespace {

using Column = ResultTable::Column;
using Entry = ResultTable::Entry;

std::string csvField(const Message& text) {
    return csvText(translated(text).toStdString());
}

std::string csvField(const Entry& entry) {
    if (entry.value && std::isfinite(*entry.value))
        return formatExactly(*entry.value);
    if (entry.value)
        return csvText(*entry.value > 0 ? "infinity" : "minus infinity");
    return entry.text.empty() ? "" : csvField(entry.text);
}

bool hasIntervals(const Column& column) {
    return std::ranges::any_of(column.entries,
                               [](const Entry& entry) { return entry.halfWidth.has_value(); });
}

/// The header, and then each row.
std::vector<QStringList> gridOf(const ResultTable& table, std::size_t rows) {
    std::vector<QStringList> grid(rows + 1);
    for (const Column& column : table.columns) {
        grid[0] << translated(column.name).simplified();
        for (std::size_t row = 0; row < rows; ++row)
            grid[row + 1] << translated(shownText(column, row)).simplified();
    }
    return grid;
}

} // namespace

QString escapeMarkdown(const QString& text) {
    // Also what would start a list or a link. An underscore within a word is safe.
    static const QRegularExpression special(
        R"(([\\`*\[\]<>|&~#$@]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])|^[-+](?= )|:(?=//)|(?<=www)\.))");
    return text.simplified().replace(special, R"(\\1)");
}

QString toMarkdown(const ResultTable& table) {
    QStringList lines;
    for (QStringList& cells : gridOf(table, table.rowCount())) {
        std::ranges::transform(cells, cells.begin(), escapeMarkdown);
        lines << "| " + cells.join(" | ") + " |";
    }
    QString rule = "|";
    for (const Column& column : table.columns)
        rule += column.isNumeric ? "--:|" : "---|";
    lines.insert(1, rule);
    return "**" + escapeMarkdown(translated(table.title)) + "**\n\n" + lines.join('\n') + "\n\n" +
           escapeMarkdown(notesOf(table)) + '\n';
}

QString toCsv(const ResultTable& table) {
    std::vector<std::vector<std::string>> lines(table.rowCount() + 1);
    std::vector<std::vector<Message>> uncovered(table.rowCount());
    for (const Column& column : table.columns) {
        const bool isWide = hasIntervals(column);
        lines[0].push_back(csvField(column.name));
        if (isWide)
            lines[0].push_back(csvField(Message::tr("%1, 95% half width").arg(column.name)));
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            const Entry& entry = column.entries[row];
            lines[row + 1].push_back(csvField(entry));
            if (isWide)
                lines[row + 1].push_back(entry.halfWidth ? formatExactly(*entry.halfWidth) : "");
            if (entry.isPrivate)
                uncovered[row].push_back(column.name);
        }
    }
    if (table.hasPrivateEntries()) {
        lines[0].push_back(csvField(Message::tr("Not covered by ε")));
        for (std::size_t row = 0; row < table.rowCount(); ++row)
            lines[row + 1].push_back(csvField(Message::join(uncovered[row], "; ")));
    }
    std::string text;
    for (const auto& line : lines)
        text += join(line, ",") + '\n';
    return QString::fromStdString(text);
}

QString toPlainText(const ResultTable& table, std::size_t mostRows) {
    const std::size_t rows = std::min(mostRows, table.rowCount());
    std::vector<QStringList> grid = gridOf(table, rows);
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        qsizetype width = 0;
        for (const QStringList& cells : grid)
            width = std::max(width, cells[column].size());
        for (QStringList& cells : grid)
            cells[column] = table.columns[column].isNumeric ? cells[column].rightJustified(width)
                                                            : cells[column].leftJustified(width);
    }
    static const QRegularExpression padding(" +$");
    QStringList lines;
    for (const QStringList& cells : grid)
        lines << ("  " + cells.join("  ")).remove(padding);
    if (rows < table.rowCount())
        lines << translated(Message::tr("  and %1 more.").arg(table.rowCount() - rows));
    return lines.join('\n');
}

Message shownText(const Column& column, std::size_t row) {
    const Entry& entry = column.entries[row];
    if (entry.text.empty() && column.isNumeric)
        return Message::verbatim("–");
    return entry.isPrivate ? Message::join({entry.text, Message::verbatim("†")}, "") : entry.text;
}

QString notesOf(const ResultTable& table) {
    std::vector<Message> notes = table.notes;
    if (table.hasPrivateEntries())
        notes.push_back(Message::tr("† Not covered by ε."));
    return translated(Message::join(notes, " "));
}

} // namespace pb
