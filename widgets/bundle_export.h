#pragma once

#include "widgets/figure_export.h"

#include <QStringList>

namespace pb {

struct BundleOptions {
    QStringList formats = {"pdf", "svg", "png"};
    /// Its `includePrivate` holds for the tables too.
    ExportOptions figures = {};
};

/// Writes the figures, tables, YAML, expected figures and methods of every study and run at or
/// under `source`, and returns the files, relative to `out`. docs/reports.md describes them.
/// It draws, so it needs the QApplication's thread, but no screen.
/// Throws InputError, with `out` as it was, if no run has completed or it would overwrite a file
/// that is not an earlier bundle's.
QStringList exportBundle(const QString& source, const QString& out,
                         const BundleOptions& options = {});

} // namespace pb
