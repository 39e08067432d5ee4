#pragma once

#include "analysis/figure.h"

#include <QImage>
#include <QString>

namespace pb {

/// The widths of one column and of both on a two-column page: 3.25 and 6.75 inches.
constexpr double kOneColumnMm = 82.55;
constexpr double kTwoColumnsMm = 171.45;

/// At any size, text is set in 8 and 7 points.
struct ExportOptions {
    double widthMm = kTwoColumnsMm;
    std::optional<double> heightMm = {}; ///< By default, what the plot and its text need.
    int dpi = 300;                       ///< For PNG.
    bool includePrivate = false;         ///< Releases curves that ε does not cover, marked as such.
};

/// Writes a PDF or an SVG with embedded fonts, a PNG, or the figure's data as CSV, as the path's
/// suffix says. It needs a QApplication but no screen. Throws Error if the suffix is none of them,
/// or the file cannot be written.
void exportFigure(const Figure& figure, const QString& path, const ExportOptions& options = {});
/// What exportFigure() would write as a PNG.
QImage imageOf(const Figure& figure, const ExportOptions& options = {});

} // namespace pb
