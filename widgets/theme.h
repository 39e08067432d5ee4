#pragma once

#include "analysis/figure.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace pb {

/// How figures look.
struct Theme {
    QColor background;
    QColor text;
    QFont font;

    static Theme forScreen(const QPalette& palette);
    /// Black on white, with text sized for a page where one unit is a point.
    static Theme forPaper();

    static constexpr int kColours = 8;
    /// From a palette whose colours all differ in lightness, so that they stay apart for
    /// colour-blind readers and in greyscale.
    static QColor colour(int index);
    /// From dark (0) to light (1).
    static QColor ramp(double share);
    /// That colour as the figure has it, and as it shows on this background.
    [[nodiscard]] QColor ink(const Figure& figure, int index) const;
    /// The width of a thin line.
    [[nodiscard]] double unit() const { return font.pixelSize() / 12.0; }
    /// Between the background (0) and the text (1).
    [[nodiscard]] QColor shade(float strength) const;
    [[nodiscard]] QFont smallFont() const;
};

QColor mix(const QColor& from, const QColor& to, float share);

/// For problems, on a light or dark background.
QColor problemColour(const QPalette& palette);

/// A tooltip that shows `text` as it is. Qt would otherwise read tags in it.
QString plainToolTip(const QString& text);

} // namespace pb
