#include "widgets/crosshair.h"

#include "base/text.h"
#include "io/files.h"
#include "widgets/legend.h"

#include <algorithm>

namespace pb {
namespace {

/// Whether the first curve is in the upper half of the plot at `x`.
bool isCurveHigh(const QCustomPlot& plot, double x) {
    if (plot.graphCount() == 0)
        return false;
    const QCPGraph& curve = *plot.graph(0);
    return curve.dataPixelPosition(curve.findBegin(x)).y() < plot.axisRect()->center().y();
}

/// An ε is never rounded down.
std::string formatReading(const Figure& figure, double value) {
    const bool isEpsilon = figure.id.ends_with("epsilon") || figure.id == "privacy_profile";
    return isEpsilon ? formatRoundedUp(value) : formatNumber(value, 4);
}

} // namespace

void Crosshair::moveTo(std::optional<double> x) {
    m_x = x;
    if (parentPlot()->isVisible())
        layer()->replot();
}

QStringList Crosshair::readings() const {
    QStringList lines;
    if (!m_x)
        return lines;
    const double x = *m_x;
    for (const Series& series : m_figure.series) {
        if (series.x.empty() || series.name.empty() || series.isGuide ||
            series.stroke == Stroke::Shaded || x < series.x.front() || x > series.x.back())
            continue;
        auto index = std::ranges::lower_bound(series.x, x) - series.x.begin();
        if (index > 0 && x - series.x[index - 1] < series.x[index] - x)
            --index;
        Message line = Message::tr("%1: %2")
                           .arg(verbatim(legendName(m_figure, series)))
                           .arg(formatReading(m_figure, series.y[index]));
        if (!m_figure.x.hasOwnTicks && series.stroke != Stroke::Dashed)
            line = Message::tr("%1 at %2").arg(line).arg(formatNumber(series.x[index], 5));
        lines << translated(line);
    }
    return lines;
}

void Crosshair::draw(QCPPainter* painter) {
    const QCustomPlot& plot = *parentPlot();
    if (plot.hasFocus()) {
        painter->setPen(plot.palette().color(QPalette::Highlight));
        painter->drawRect(plot.viewport().adjusted(1, 1, -2, -2));
    }
    if (!m_x || m_figure.isEmpty() || !plot.xAxis->range().contains(*m_x))
        return;
    const QRect area = plot.axisRect()->rect();
    const int pixel = qRound(plot.xAxis->coordToPixel(*m_x));
    painter->setPen(QPen(m_theme.shade(0.6F), 0));
    painter->drawLine(QLineF(pixel, area.top(), pixel, area.bottom()));

    const QString text = readings().join('\n');
    if (text.isEmpty())
        return;
    painter->setFont(m_theme.smallFont());
    QRect box(area.topLeft(), painter->fontMetrics().size(0, text) + QSize(8, 4));
    const int left = pixel < area.center().x() ? pixel + 4 : pixel - 4 - box.width();
    box.moveLeft(std::max(0, std::min(left, plot.width() - box.width())));
    if (isCurveHigh(plot, *m_x))
        box.moveBottom(area.bottom() - 2);
    painter->fillRect(box, m_theme.shade(0.08F));
    painter->setPen(m_theme.text);
    painter->drawText(box.adjusted(4, 2, 0, 0), Qt::AlignLeft, text);
}

} // namespace pb
