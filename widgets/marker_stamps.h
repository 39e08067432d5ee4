#pragma once

#include "widgets/theme.h"

#include <QPainter>

namespace pb {

/// Draws glyphs from small images, which is many times quicker than their outlines. For one
/// frame of a crowded plot on a screen.
class MarkerStamps {
public:
    MarkerStamps(QPainter& painter, const Theme& theme) : m_painter(painter), m_theme(theme) {}

    void draw(const Glyph& glyph, const QPointF& centre, double diameter, const QColor& colour);

private:
    QPainter& m_painter;
    const Theme& m_theme;
    std::map<std::tuple<Glyph, int, QRgb>, QPixmap> m_stamps;
};

} // namespace pb
