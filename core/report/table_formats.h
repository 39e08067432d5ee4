#pragma once

#include "analysis/result_table.h"

#include <QString>

namespace pb {

/// One line of Markdown that shows as `text`.
QString escapeMarkdown(const QString& text);

QString toMarkdown(const ResultTable& table);
/// Unrounded. An interval's half width has a column of its own, and no text can run as a formula.
QString toCsv(const ResultTable& table);
/// Aligned for a terminal, without the notes.
QString toPlainText(const ResultTable& table,
                    std::size_t mostRows = std::numeric_limits<std::size_t>::max());

/// With a dagger if it is private, or a dash for a number that is missing.
Message shownText(const ResultTable::Column& column, std::size_t row);
/// In one paragraph, with what the dagger means.
QString notesOf(const ResultTable& table);

} // namespace pb
