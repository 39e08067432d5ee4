#include "widgets/shapes.h"

#include <cmath>
#include <numbers>

namespace pb {
namespace {

/// A regular polygon, or with `inner` below 1 a star.
struct Polygon {
    int corners;
    double firstCorner = 0; ///< In steps from the top.
    double inner = 1;       ///< The reach of every second corner, as a share.

    [[nodiscard]] double turn() const { return 2 * std::numbers::pi / corners; }
    [[nodiscard]] double reach(double diameter) const {
        return diameter / 2 * std::sqrt(turn() / std::sin(turn()) / inner);
    }
};

Polygon polygonOf(Shape shape) {
    switch (shape) {
    case Shape::Square:
        return {4, 0.5};
    case Shape::Triangle:
        return {3};
    case Shape::Wedge:
        return {3, 0.5};
    case Shape::Pentagon:
        return {5};
    case Shape::Star:
        return {10, 0, 0.45};
    default:
        return {4};
    }
}

} // namespace

QPainterPath outlineOf(Shape shape, double diameter) {
    QPainterPath path;
    if (shape == Shape::Circle) {
        path.addEllipse(QPointF(), diameter / 2, diameter / 2);
        return path;
    }
    const Polygon form = polygonOf(shape);
    QPolygonF polygon;
    for (int corner = 0; corner < form.corners; ++corner) {
        const double angle = form.turn() * (corner + form.firstCorner);
        polygon << form.reach(diameter) * (corner % 2 == 1 ? form.inner : 1) *
                       QPointF(std::sin(angle), -std::cos(angle));
    }
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

double reachOf(const Glyph& glyph, double diameter, const Theme& theme) {
    return (glyph.shape == Shape::Circle ? diameter / 2 : polygonOf(glyph.shape).reach(diameter)) +
           (glyph.isRinged ? 2.5 * theme.unit() : 0);
}

void drawGlyph(QPainter& painter, const Glyph& glyph, const QPointF& centre, double diameter,
               const QColor& colour, const Theme& theme) {
    const double unit = theme.unit();
    const double reach = reachOf(glyph, diameter, theme);
    const QPainterPath outline = outlineOf(glyph.shape, diameter).translated(centre);
    QColor fill = glyph.fill == Fill::Solid ? colour : theme.background;
    fill.setAlphaF(0.85F);
    painter.setPen(
        QPen(mix(colour, theme.text, 0.3F), (glyph.fill == Fill::Solid ? 0.8 : 1.5) * unit));
    painter.setBrush(fill);
    painter.drawPath(outline);
    painter.setBrush(Qt::NoBrush);
    if (glyph.fill == Fill::Half) {
        QPainterPath left;
        left.addRect(centre.x() - reach, centre.y() - reach, reach, 2 * reach);
        painter.fillPath(outline.intersected(left), colour);
    }
    if (glyph.isRinged) {
        painter.setPen(QPen(theme.text, 0.9 * unit, Qt::DotLine));
        painter.drawEllipse(centre, reach, reach);
    }
    if (glyph.isCrossed) {
        const double arm = 0.75 * reach + unit;
        painter.setPen(QPen(theme.text, unit));
        for (const QPointF end : {QPointF(arm, arm), QPointF(arm, -arm)})
            painter.drawLine(QLineF(centre - end, centre + end));
    }
}

QPen penFor(const Series& series, const QColor& colour, double unit) {
    static const std::array<QList<qreal>, 5> patterns = {
        {{}, {5, 2}, {1.2, 1.6}, {5, 1.6, 1.2, 1.6}, {2.6, 2.6}}};
    QPen pen(colour, (series.isGuide ? 1.1 : 1.5) * unit, Qt::SolidLine, Qt::FlatCap,
             Qt::RoundJoin);
    const int dashes = series.stroke == Stroke::Dashed ? 4 : series.dashes;
    if (const QList<qreal>& pattern = patterns.at(dashes % patterns.size()); !pattern.empty())
        pen.setDashPattern(pattern);
    return pen;
}

bool showsPoints(const Series& series) {
    return series.x.size() == 1 ||
           (series.stroke == Stroke::LineWithPoints && series.x.size() <= 60);
}

} // namespace pb
