#include "widgets/label_places.h"

#include <algorithm>

namespace pb {
namespace {

bool crosses(const QLineF& line, const QRectF& box) {
    const auto meets = [&](const QLineF& diagonal) {
        return line.intersects(diagonal) == QLineF::BoundedIntersection;
    };
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           meets({box.topLeft(), box.bottomRight()}) || meets({box.topRight(), box.bottomLeft()});
}

} // namespace

std::optional<QRectF> LabelPlaces::take(const QSizeF& size, const QRectF& marker,
                                        const QRectF& area) {
    if (size.width() > area.width() || size.height() > area.height())
        return std::nullopt;
    for (int ring = 0; ring < 10; ++ring) {
        const QSizeF reach = (marker.size() + size) / 2 + (ring + 0.2) * QSizeF(m_step, m_step);
        for (const QPointF direction :
             {QPointF(1, 0), {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            QRectF place({}, size);
            place.moveCenter(marker.center() + QPointF(direction.x() * reach.width(),
                                                       direction.y() * reach.height()));
            place.moveLeft(std::clamp(place.left(), area.left(), area.right() - size.width()));
            place.moveTop(std::clamp(place.top(), area.top(), area.bottom() - size.height()));
            const QLineF leader = leaderTo(place, marker);
            if (place.intersects(marker) || !isFree(place, leader))
                continue;
            m_labels << place;
            m_leaders << leader;
            return place;
        }
    }
    return std::nullopt;
}

QLineF LabelPlaces::leaderTo(const QRectF& label, const QRectF& marker) {
    const QPointF centre = marker.center();
    const QLineF line(centre, {std::clamp(centre.x(), label.left(), label.right()),
                               std::clamp(centre.y(), label.top(), label.bottom())});
    return {line.pointAt(marker.width() / 2 / std::max(line.length(), marker.width() / 2)),
            line.p2()};
}

bool LabelPlaces::isFree(const QRectF& place, const QLineF& leader) const {
    const auto isCovered = [&](const QRectF& other) { return other.intersects(place); };
    return std::ranges::none_of(
               m_labels,
               [&](const QRectF& label) { return isCovered(label) || crosses(leader, label); }) &&
           std::ranges::none_of(m_markers, isCovered) &&
           std::ranges::none_of(m_leaders,
                                [&](const QLineF& line) { return crosses(line, place); });
}

} // namespace pb
