#pragma once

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

    /// From a palette that colour-blind readers can tell apart (Okabe and Ito).
    static QColor colour(int index);
    /// Between the background (0) and the text (1).
    [[nodiscard]] QColor shade(float strength) const;
    [[nodiscard]] QFont smallFont() const;
};

/// For problems, on a light or dark background.
QColor problemColour(const QPalette& palette);

/// A tooltip that shows `text` as it is. Qt would otherwise read tags in it.
QString plainToolTip(const QString& text);

} // namespace pb
