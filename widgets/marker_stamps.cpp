#include "widgets/marker_stamps.h"

#include "widgets/shapes.h"

namespace pb {

void MarkerStamps::draw(const Glyph& glyph, const QPointF& centre, double diameter,
                        const QColor& colour) {
    const int size = qRound(diameter);
    const double ratio = m_painter.device()->devicePixelRatioF();
    QPixmap& stamp = m_stamps[{glyph, size, colour.rgb()}];
    if (stamp.isNull()) {
        const int half = qCeil(ratio * (reachOf(glyph, size, m_theme) + 2));
        stamp = QPixmap(2 * half, 2 * half);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        drawGlyph(painter, glyph, QPointF(half, half) / ratio, size, colour, m_theme);
    }
    // On whole device pixels, it is copied and not resampled.
    const QPoint corner = (centre * ratio).toPoint() - QPoint(stamp.width(), stamp.height()) / 2;
    m_painter.drawPixmap(QPointF(corner) / ratio, stamp);
}

} // namespace pb
