#include "widgets/legend.h"

#include "io/files.h"
#include "widgets/shapes.h"

namespace pb {
namespace {

void drawRamp(QPainter& painter, const QRectF& place) {
    constexpr int slices = 32;
    for (int slice = 0; slice < slices; ++slice) { // each covers the rest, which leaves no seams
        const double share = static_cast<double>(slice) / slices;
        painter.fillRect(place.adjusted(share * place.width(), 2, 0, -2), Theme::ramp(share));
    }
}

} // namespace

QString legendName(const Figure& figure, const Series& series) {
    return translated(series.isPrivate && !figure.isWhollyPrivate()
                          ? Message::tr("%1 (private)").arg(series.name)
                          : series.name);
}

Legend::Legend(QCustomPlot* plot, LegendPlace place, const Figure& figure, const Theme& theme)
    : QCPLayoutElement(plot), m_place(place), m_figure(figure), m_theme(theme) {
    setMargins({6, 0, 6, 0});
}

std::vector<Legend::Item> Legend::items() const {
    constexpr std::size_t most = 24;
    std::vector<Item> items;
    if (m_figure.legend != m_place || m_figure.isEmpty())
        return items;
    std::size_t more = 0;
    for (const Series& series : m_figure.series) {
        const bool isKey = series.stroke == Stroke::LegendOnly;
        if (series.name.empty() || (!isKey && (series.x.empty() || m_figure.series.size() == 1)))
            continue;
        if (items.size() < most || series.colour == kNeutral)
            items.push_back({legendName(m_figure, series), &series});
        else
            ++more;
    }
    if (more > 0)
        items.push_back({translated(Message::tr("and %1 more").arg(more))});
    if (const auto& scale = m_figure.colourScale)
        items.push_back({.text = translated(Message::tr("%1: %2 to %3")
                                                .arg(scale->label)
                                                .arg(scale->lowest)
                                                .arg(scale->highest)),
                         .hasRamp = true});
    return items;
}

std::vector<Legend::Item> Legend::arranged() const {
    const QFontMetricsF metrics(m_theme.smallFont());
    const double em = m_theme.font.pixelSize();
    const double width = parentPlot()->viewport().marginsRemoved(margins()).width();
    std::vector<Item> placed = items();
    QPointF next;
    for (Item& item : placed) {
        const bool isLine = item.series != nullptr && item.series->stroke != Stroke::LegendOnly;
        const double sample = em * (item.hasRamp ? 4 : isLine ? 2.4 : 1);
        item.text = metrics.elidedText(item.text, Qt::ElideMiddle, width - sample - em / 3);
        const double length = sample + em / 3 + metrics.horizontalAdvance(item.text);
        if (next.x() > 0 && next.x() + length > width)
            next = {0, next.y() + 1.3 * em};
        item.sample = {next, QSizeF(sample, 1.3 * em)};
        next.rx() += length + em;
    }
    return placed;
}

int Legend::height() const {
    const std::vector<Item> placed = arranged();
    return placed.empty() ? 0 : qCeil(placed.back().sample.bottom());
}

void Legend::draw(QCPPainter* painter) {
    painter->setFont(m_theme.smallFont());
    for (const Item& item : arranged()) {
        const QRectF sample = item.sample.translated(rect().topLeft());
        if (item.series != nullptr)
            drawSample(*painter, *item.series, sample);
        else if (item.hasRamp)
            drawRamp(*painter, sample);
        painter->setPen(m_theme.text);
        painter->drawText(sample.translated(sample.width() + m_theme.font.pixelSize() / 3.0, 0),
                          Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, item.text);
    }
}

void Legend::drawSample(QPainter& painter, const Series& series, const QRectF& place) const {
    QColor colour = m_theme.ink(m_figure, series.colour);
    const double unit = m_theme.unit();
    const QPointF centre = place.center();
    if (series.stroke == Stroke::LegendOnly) {
        drawGlyph(painter, series.glyph, centre, 8 * unit, colour, m_theme);
    } else if (series.stroke == Stroke::Shaded) {
        colour.setAlphaF(0.25F);
        painter.fillRect(place.adjusted(0, 3 * unit, 0, -3 * unit), colour);
    } else {
        painter.setPen(penFor(series, colour, unit));
        if (series.stroke != Stroke::Points)
            painter.drawLine(QLineF(place.left(), centre.y(), place.right(), centre.y()));
        if (series.stroke == Stroke::Points || showsPoints(series))
            painter.fillPath(outlineOf(series.glyph.shape, 5 * unit).translated(centre), colour);
    }
}

} // namespace pb
