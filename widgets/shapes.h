#pragma once

#include "widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace pb {

/// Centred on the origin, with the area of a circle of that diameter, since area shows a cost.
QPainterPath outlineOf(Shape shape, double diameter);
/// How far from its centre a glyph is drawn.
double reachOf(const Glyph& glyph, double diameter, const Theme& theme);
void drawGlyph(QPainter& painter, const Glyph& glyph, const QPointF& centre, double diameter,
               const QColor& colour, const Theme& theme);

QPen penFor(const Series& series, const QColor& colour, double unit);
/// Whether a line has few enough points to mark each.
bool showsPoints(const Series& series);

} // namespace pb
