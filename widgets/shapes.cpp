#include "widgets/shapes.h"

#include <cmath>
#include <numbers>

namespace pb {

QPainterPath outlineOf(Shape shape, double diameter) {
    QPainterPath path;
    if (shape == Shape::Circle) {
        path.addEllipse(QPointF(), diameter / 2, diameter / 2);
        return path;
    }
    const int corners = shape == Shape::Triangle ? 3 : 4;
    const double turn = 2 * std::numbers::pi / corners;
    const double reach = diameter / 2 * std::sqrt(turn / std::sin(turn));
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = turn * (corner + (shape == Shape::Square ? 0.5 : 0));
        polygon << reach * QPointF(std::sin(angle), -std::cos(angle));
    }
    path.addPolygon(polygon);
    path.closeSubpath();
    return path;
}

} // namespace pb
