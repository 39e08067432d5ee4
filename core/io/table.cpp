#include "io/table.h"

#include "io/delimited_text.h"
#include "io/files.h"

#include <arrow/array.h>
#include <arrow/table.h>

namespace pb {
namespace {

std::vector<QStringList> filledRowsOf(const arrow::Table& cells) {
    std::vector<QStringList> rows(cells.num_rows());
    for (const auto& column : cells.columns()) {
        auto row = rows.begin();
        for (const auto& chunk : column->chunks())
            for (const auto cell : static_cast<const arrow::StringArray&>(*chunk))
                *row++ << QAnyStringView(cell.value_or("")).toString().trimmed();
    }
    std::erase_if(
        rows, [](const QStringList& row) { return std::ranges::all_of(row, &QString::isEmpty); });
    return rows;
}

} // namespace

TextLayout TextLayout::from(const Settings& settings) {
    TextLayout layout;
    if (settings.has("dataset.header_row"))
        layout.headerRow = settings.integer("dataset.header_row");
    if (!settings.has("dataset.delimiter"))
        return layout;
    const QString text = QString::fromStdString(settings.text("dataset.delimiter")).toLower();
    layout.isAligned = text == "spaces";
    const QString character = text == "\\t" || text == "tab" ? "\t" : layout.isAligned ? " " : text;
    if (character.size() != 1 || character[0].unicode() > 127 || character[0].isLetterOrNumber())
        throw InputError(Message::tr("Give one character, such as ';', or the word tab or spaces."),
                         "dataset.delimiter");
    layout.delimiter = character[0];
    return layout;
}

Table Table::read(const QString& path, const TextLayout& layout) {
    const DelimitedText text = DelimitedText::read(path, layout);
    Table table{.source = path, .rows = filledRowsOf(*text.cells)};
    if (layout.headerRow != 0 && !table.rows.empty()) {
        table.columns = table.rows.front();
        table.rows.erase(table.rows.begin());
    }
    while (table.columns.size() < text.cells->num_columns())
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
