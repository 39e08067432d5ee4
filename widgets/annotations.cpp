#include "widgets/annotations.h"

#include "io/files.h"
#include "widgets/shapes.h"

namespace pb {
namespace {

/// From the marker's rim to the nearest point of its label.
QLineF leaderTo(const QRectF& label, const QRectF& marker) {
    const QPointF centre = marker.center();
    const QLineF line(centre, {std::clamp(centre.x(), label.left(), label.right()),
                               std::clamp(centre.y(), label.top(), label.bottom())});
    return {line.pointAt(marker.width() / 2 / line.length()), line.p2()};
}

/// The nearest place around `marker` that is inside `area` and covers nothing.
std::optional<QRectF> freePlace(const QSizeF& size, const QRectF& marker, const QRectF& area,
                                const QList<QRectF>& taken) {
    for (int ring = 0; ring < 12; ++ring) {
        const QSizeF reach = (marker.size() + size) / 2 + QSizeF(4, 2) + ring * QSizeF(9, 9);
        for (const QPointF direction :
             {QPointF(0, 1), {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            QRectF place({}, size);
            place.moveCenter(marker.center() + QPointF(direction.x() * reach.width(),
                                                       direction.y() * reach.height()));
            const QLineF leader = leaderTo(place, marker);
            const auto isInTheWay = [&](const QRectF& other) {
                const bool isLabel = other.width() != other.height(); // markers may overlap anyway
                return other.intersects(place) ||
                       (isLabel &&
                        other.intersects(
                            QRectF(leader.p1(), leader.p2()).normalized().adjusted(-1, -1, 1, 1)));
            };
            if (area.contains(place) && std::ranges::none_of(taken, isInTheWay))
                return place;
        }
    }
    return std::nullopt;
}

} // namespace

const Marker* Annotations::markerAt(const QPointF& position) const {
    const auto found = std::ranges::find_if(m_figure.markers, [&](const Marker& marker) {
        return boundsOf(marker).adjusted(-3, -3, 3, 3).contains(position);
    });
    return found != m_figure.markers.end() ? &*found : nullptr;
}

double Annotations::diameterOf(const Marker& marker) const {
    return m_theme.font.pixelSize() * std::max(0.5, 2.6 * std::sqrt(marker.area));
}

QRectF Annotations::boundsOf(const Marker& marker) const {
    const double side = -2 * outlineOf(marker.shape, diameterOf(marker)).boundingRect().top();
    QRectF bounds(0, 0, side, side);
    bounds.moveCenter(
        {parentPlot()->xAxis->coordToPixel(marker.x), parentPlot()->yAxis->coordToPixel(marker.y)});
    return bounds;
}

void Annotations::draw(QCPPainter* painter) {
    painter->setFont(m_theme.smallFont());
    if (m_figure.isEmpty()) {
        painter->setPen(m_theme.shade(0.6F));
        painter->drawText(parentPlot()->axisRect()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                          translated(m_figure.placeholder));
        return;
    }
    if (m_figure.band)
        drawBand(*painter, *m_figure.band);
    for (const Marker& marker : m_figure.markers)
        drawMarker(*painter, marker);
    drawLabels(*painter);
}

void Annotations::drawMarker(QCPPainter& painter, const Marker& marker) const {
    const QPointF centre = boundsOf(marker).center();
    QColor colour = Theme::colour(marker.colour);
    painter.setPen(QPen(colour, marker.isHollow ? 1.5 : 1));
    colour.setAlphaF(marker.isHollow ? 0 : 0.65F);
    painter.setBrush(colour);
    painter.drawPath(outlineOf(marker.shape, diameterOf(marker)).translated(centre));
    if (!marker.isCrossed)
        return;
    const double arm = std::max(diameterOf(marker) / 4, m_theme.font.pixelSize() / 3.0);
    painter.setPen(m_theme.text);
    for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)})
        painter.drawLine(QLineF(centre - reach, centre + reach));
}

void Annotations::drawBand(QCPPainter& painter, const Band& band) const {
    QRectF area = parentPlot()->axisRect()->rect();
    const double bottom = area.bottom();
    area.setLeft(parentPlot()->xAxis->coordToPixel(band.from));
    area.setRight(parentPlot()->xAxis->coordToPixel(band.to));
    QColor fill = m_theme.text;
    fill.setAlphaF(0.06F);
    painter.fillRect(area, fill);
    painter.setPen(QPen(m_theme.shade(0.5F), 1, Qt::DashLine));
    painter.drawLine(QLineF(area.topLeft(), area.bottomLeft()));
    painter.setPen(m_theme.text);
    painter.drawText(QRectF(area.left(), bottom + 5, area.width(), 0),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, translated(band.label));
}

/// A label must not stray across the band's edge, where it would say something else.
QRectF Annotations::sideOf(const Marker& marker) const {
    QRectF area = parentPlot()->axisRect()->rect();
    if (m_figure.band && marker.x > m_figure.band->from)
        area.setLeft(parentPlot()->xAxis->coordToPixel(m_figure.band->from));
    else if (m_figure.band)
        area.setRight(parentPlot()->xAxis->coordToPixel(m_figure.band->from));
    return area;
}

void Annotations::drawLabels(QCPPainter& painter) const {
    QList<QRectF> taken;
    for (const Marker& marker : m_figure.markers)
        taken << boundsOf(marker);
    for (const Marker& marker : m_figure.markers) {
        const QRectF bounds = boundsOf(marker);
        const QString full = translated(marker.label);
        // In a crowd, fall back to the first line, and then to the tooltip alone.
        for (const QString& label : {full, full.section('\n', 0, 0)}) {
            const QSizeF size =
                painter.boundingRect(QRectF(), Qt::TextDontClip, label).size() + QSizeF(4, 0);
            const auto place = freePlace(size, bounds, sideOf(marker), taken);
            if (!place)
                continue;
            taken << *place;
            painter.setPen(Theme::colour(marker.colour));
            painter.drawLine(leaderTo(*place, bounds));
            painter.setPen(m_theme.text);
            painter.drawText(*place, Qt::AlignCenter | Qt::TextDontClip, label);
            break;
        }
    }
}

} // namespace pb
