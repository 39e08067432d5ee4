#pragma once

#include "analysis/result_table.h"

#include <QString>

// For pdflatex, with no packages but booktabs and graphicx.
namespace pb {

/// Pure ASCII that prints as `text`. A character that those fonts lack prints as its code point.
QString escapeLatex(const QString& text);
/// A float that shrinks to the line if it must; several, if one page cannot hold the rows.
QString toLatex(const ResultTable& table);

} // namespace pb
