#pragma once

#include "analysis/figure.h"

#include <QString>

namespace pb {

struct ExportOptions {
    double widthMm = 160;
    double heightMm = 100;
    int dpi = 300;               ///< For PNG.
    bool includePrivate = false; ///< Releases curves that ε does not cover, marked as such.
};

/// Writes a vector PDF or a PNG, as the path's suffix says. It needs a QApplication but no screen.
/// Throws Error if the suffix is neither, or the file cannot be written.
void exportFigure(const Figure& figure, const QString& path, const ExportOptions& options = {});

} // namespace pb
