#include "widgets/annotations.h"

#include "io/files.h"
#include "widgets/label_places.h"
#include "widgets/marker_stamps.h"
#include "widgets/scales.h"
#include "widgets/shapes.h"

namespace pb {
namespace {

/// More markers than this are stamped on a screen, and labels may cover them.
constexpr std::size_t kCrowd = 300;

bool isWithin(const Coordinate& place, const Axis& axis) {
    return place.isInBand || (place.value >= axis.lower.value_or(place.value) &&
                              place.value <= axis.upper.value_or(place.value));
}

/// The ways to write a label, from the fullest to the one that needs least width.
QStringList wordingsOf(const Marker& marker) {
    const QString name = QString::fromStdString(marker.name);
    QStringList wordings = {name};
    if (!marker.remark.empty())
        wordings.prepend(name + '\n' + translated(marker.remark));
    if (name.contains(", "))
        wordings << QString(name).replace(", ", ",\n");
    return wordings;
}

} // namespace

const Marker* Annotations::markerAt(const QPointF& position) const {
    const Marker* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const Marker& marker : m_figure.markers) {
        const QRectF bounds = boundsOf(marker);
        const double distance = (bounds.center() - position).manhattanLength();
        if (distance < least && bounds.adjusted(-3, -3, 3, 3).contains(position) &&
            isShown(marker)) {
            nearest = &marker;
            least = distance;
        }
    }
    return nearest;
}

QRectF Annotations::boundsOf(const Marker& marker) const {
    const double reach = reachOf(marker.glyph, diameterOf(marker), m_theme);
    return {centreOf(marker) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

QPointF Annotations::pixelOf(double x, double y) const {
    return {parentPlot()->xAxis->coordToPixel(x), parentPlot()->yAxis->coordToPixel(y)};
}

QPointF Annotations::centreOf(const Marker& marker) const {
    const auto pixel = [](const QCPAxis* axis, const Axis& description, const Coordinate& place) {
        return place.isInBand ? bandPixel(*axis, description, place.value)
                              : axis->coordToPixel(place.value);
    };
    return {pixel(parentPlot()->xAxis, m_figure.x, marker.x),
            pixel(parentPlot()->yAxis, m_figure.y, marker.y)};
}

double Annotations::diameterOf(const Marker& marker) const {
    return m_theme.font.pixelSize() * std::max(0.42, 1.9 * std::sqrt(marker.area));
}

QColor Annotations::colourOf(const Marker& marker) const {
    constexpr double shades = 32; // few enough to stamp
    return marker.shade ? Theme::ramp(std::round(*marker.shade * shades) / shades)
                        : m_theme.ink(m_figure, marker.colour);
}

QRectF Annotations::side(bool isInXBand, bool isInYBand) const {
    const auto ends = [](const QCPAxis* axis, const Axis& description, bool isInBand) {
        return std::pair(bandPixel(*axis, description, 0),
                         axis->coordToPixel(isInBand ? axis->range().upper : axis->range().lower));
    };
    const auto [x1, x2] = ends(parentPlot()->xAxis, m_figure.x, isInXBand);
    const auto [y1, y2] = ends(parentPlot()->yAxis, m_figure.y, isInYBand);
    return QRectF(QPointF(x1, y1), QPointF(x2, y2)).normalized();
}

/// Past an edited limit, a marker would seem to be in the band.
bool Annotations::isShown(const Marker& marker) const {
    return isWithin(marker.x, m_axes.first) && isWithin(marker.y, m_axes.second);
}

void Annotations::draw(QCPPainter* painter) {
    painter->setFont(m_theme.smallFont());
    if (m_figure.isEmpty()) {
        painter->setPen(m_theme.shade(0.6F));
        painter->drawText(parentPlot()->axisRect()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                          translated(m_figure.placeholder));
        return;
    }
    if (m_figure.region)
        drawRegion(*painter, *m_figure.region);
    drawBands(*painter);
    drawHeatmap(*painter);
    drawRows(*painter);
    drawMarkers(*painter);
    drawLabels(*painter);
}

void Annotations::drawRegion(QPainter& painter, const Region& region) const {
    const QCPRange x = parentPlot()->xAxis->range();
    const QCPRange y = parentPlot()->yAxis->range();
    const QRectF area =
        QRectF(pixelOf(region.left.value_or(x.lower), region.top.value_or(y.upper)),
               pixelOf(region.right.value_or(x.upper), region.bottom.value_or(y.lower)));
    if (!area.isValid()) // it lies outside the limits
        return;
    QColor fill = Theme::colour(2);
    painter.setPen(QPen(fill, m_theme.unit()));
    fill.setAlphaF(0.16F);
    painter.setBrush(fill);
    painter.drawRect(area.intersected(side(false, false)));
}

/// They hide the grid and the curves, which mean nothing off the scale.
void Annotations::drawBands(QPainter& painter) const {
    painter.setPen(QPen(m_theme.shade(0.5F), m_theme.unit(), Qt::DashLine));
    const QRectF scales = side(false, false);
    const double inset = m_theme.unit() / 2; // keeps the axes in view
    if (m_figure.x.bandShare > 0) {
        painter.fillRect(side(true, false).adjusted(0, 0, 0, -inset), m_theme.shade(0.06F));
        painter.drawLine(QLineF(scales.topRight(), scales.bottomRight()));
    }
    if (m_figure.y.bandShare > 0) {
        painter.fillRect(side(false, true).adjusted(inset, 0, 0, 0), m_theme.shade(0.06F));
        painter.drawLine(QLineF(scales.topLeft(), scales.topRight()));
    }
}

void Annotations::drawHeatmap(QPainter& painter) const {
    const QFontMetricsF metrics(painter.font());
    const QColor full = m_theme.ink(m_figure, 0);
    const QRectF plot = side(false, false);
    double y = 0;
    for (const std::vector<std::int64_t>& row : m_figure.heatmap) {
        const auto total = static_cast<float>(std::reduce(row.begin(), row.end()));
        double x = 0;
        for (const std::int64_t count : row) {
            const QRectF cell(pixelOf(x - 0.5, y + 0.5), pixelOf(x + 0.5, y - 0.5));
            const float share = count > 0 ? static_cast<float>(count) / total : 0;
            ++x;
            if (!plot.contains(cell.center()))
                continue;
            if (count > 0)
                painter.fillRect(cell, mix(m_theme.background, full, share));
            if (cell.height() < metrics.height())
                continue;
            const QString text = QString::number(count);
            painter.setPen(share > 0.65F ? m_theme.background : m_theme.text);
            if (metrics.horizontalAdvance(text) < cell.width())
                painter.drawText(cell, Qt::AlignCenter, text);
        }
        --y;
    }
}

void Annotations::drawRows(QPainter& painter) const {
    const QFontMetricsF metrics(painter.font());
    const double gap = 4 * m_theme.unit();
    double y = 0.5;
    for (const PlotRow& row : m_figure.rows) {
        QRectF line = side(false, false);
        line.setTop(parentPlot()->yAxis->coordToPixel(y--));
        line.setHeight(metrics.height() + gap / 2);
        painter.fillRect(line.adjusted(m_theme.unit() / 2, 0, 0, 0), m_theme.shade(0.06F));
        line.adjust(gap, 0, -gap, 0);
        const QString remark = translated(row.remark);
        painter.setPen(m_theme.text);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, remark);
        painter.drawText(
            line, Qt::AlignVCenter | Qt::TextSingleLine,
            metrics.elidedText(QString::fromStdString(row.name), Qt::ElideMiddle,
                               line.width() - metrics.horizontalAdvance(remark) - 2 * gap));
    }
}

/// A bar that passes the frame has no cap there.
void Annotations::drawErrorBars(QPainter& painter, const Marker& marker) const {
    const QPointF centre = centreOf(marker);
    const QRectF area = side(marker.x.isInBand, marker.y.isInBand);
    const auto drawArm = [&](const QPointF& end, const QPointF& cap) {
        const QPointF cut(std::clamp(end.x(), area.left(), area.right()),
                          std::clamp(end.y(), area.top(), area.bottom()));
        painter.drawLine(QLineF(centre, cut));
        if (cut == end)
            painter.drawLine(QLineF(end - cap, end + cap));
    };
    const double cap = 2.5 * m_theme.unit();
    painter.setPen(QPen(mix(colourOf(marker), m_theme.text, 0.3F), m_theme.unit()));
    for (const double sign : {-1, 1}) {
        const QPointF end = pixelOf(marker.x.value + sign * marker.x.reach.value_or(0),
                                    marker.y.value + sign * marker.y.reach.value_or(0));
        if (marker.x.reach)
            drawArm({end.x(), centre.y()}, {0, cap});
        if (marker.y.reach)
            drawArm({centre.x(), end.y()}, {cap, 0});
    }
}

void Annotations::drawMarkers(QCPPainter& painter) const {
    std::vector<const Marker*> shown;
    for (const Marker& marker : m_figure.markers)
        if (isShown(marker))
            shown.push_back(&marker);
    std::ranges::stable_sort(shown, std::greater(), &Marker::area); // so that none is hidden
    const bool stamps =
        shown.size() > kCrowd && !painter.modes().testFlag(QCPPainter::pmVectorized);
    painter.setAntialiasing(!stamps);
    for (const Marker* marker : shown)
        if (marker->x.reach || marker->y.reach)
            drawErrorBars(painter, *marker);
    MarkerStamps stamper(painter, m_theme);
    for (const Marker* marker : shown) {
        if (stamps)
            stamper.draw(marker->glyph, centreOf(*marker), diameterOf(*marker), colourOf(*marker));
        else
            drawGlyph(painter, marker->glyph, centreOf(*marker), diameterOf(*marker),
                      colourOf(*marker), m_theme);
    }
    painter.setAntialiasing(true);
}

void Annotations::drawLabels(QPainter& painter) const {
    QList<QRectF> obstacles;
    for (const Marker& marker : m_figure.markers)
        if (isShown(marker) && (marker.isLabelled || m_figure.markers.size() <= kCrowd))
            obstacles << boundsOf(marker);
    LabelPlaces places(obstacles, 0.6 * m_theme.font.pixelSize());
    const QFontMetricsF metrics(painter.font());
    QColor backing = m_theme.background;
    backing.setAlphaF(0.75F);
    for (const Marker& marker : m_figure.markers) {
        if (!marker.isLabelled || !isShown(marker))
            continue;
        const QRectF bounds = boundsOf(marker);
        // Across a band's edge, a label would say something else.
        const QRectF area = side(marker.x.isInBand, marker.y.isInBand).adjusted(1, 0, 0, -1);
        for (const QString& label : wordingsOf(marker)) {
            const auto place = places.take(metrics.size(0, label) + QSizeF(2, 0), bounds, area);
            if (!place)
                continue;
            painter.setPen(QPen(m_theme.shade(0.6F), 0.6 * m_theme.unit()));
            painter.drawLine(LabelPlaces::leaderTo(*place, bounds));
            painter.fillRect(*place, backing);
            painter.setPen(mix(colourOf(marker), m_theme.text, 0.45F)); // to pick it from a heap
            painter.drawText(*place, Qt::AlignCenter | Qt::TextDontClip, label);
            break;
        }
    }
}

} // namespace pb
