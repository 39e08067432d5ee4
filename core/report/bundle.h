#pragma once

#include "analysis/comparison.h"

#include <QDir>

namespace pb {

struct DrawnFigure {
    Message title;
    QStringList files; ///< In the folder that it was drawn in.
};

/// Draws a comparison's figures in a folder. This layer cannot draw.
using FigureWriter = std::function<std::vector<DrawnFigure>(const Comparison&, const QDir&)>;

/// As exportBundle in widgets/bundle_export.h, which supplies `drawFigures`.
QStringList writeBundle(const QString& source, const QString& out, bool includePrivate,
                        const FigureWriter& drawFigures);

} // namespace pb
