#include "widgets/scales.h"

#include "base/text.h"
#include "io/files.h"

namespace pb {
namespace {

using Ticks = QMap<double, QString>;

Ticks linearTicks(const QCPRange& range) {
    QList<double> places;
    QCPAxisTicker ticker;
    ticker.setTickCount(4);
    ticker.generate(range, QLocale::c(), 'g', 6, places, nullptr, nullptr);
    Ticks ticks;
    for (const double place : places)
        ticks[place] = QString::fromStdString(formatNumber(place));
    return ticks;
}

/// At 1, 2 and 5 of each decade, or at fewer of them where there are many decades.
Ticks logTicks(const QCPRange& range) {
    const double span = std::log10(range.upper) - std::log10(range.lower);
    const int stride = 1 + static_cast<int>(span / 6);
    const std::vector<double> digits = span < 2   ? std::vector{1.0, 2.0, 5.0}
                                       : span < 3 ? std::vector{1.0, 3.0}
                                                  : std::vector{1.0};
    Ticks ticks;
    for (int decade = qFloor(std::log10(range.lower)); decade <= std::log10(range.upper);
         decade += stride)
        for (const double digit : digits)
            if (const double place = digit * std::pow(10, decade); range.contains(place))
                ticks[place] = std::abs(decade) > 3 ? QString("%1e%2").arg(digit).arg(decade)
                                                    : QString::number(place);
    return ticks.size() < 2 ? linearTicks(range) : ticks;
}

Ticks ownTicks(const Axis& description, const Theme& theme) {
    const std::size_t stride = 1 + description.ticks.size() / 21;
    const QFontMetricsF metrics(theme.smallFont());
    Ticks ticks;
    for (std::size_t i = 0; i < description.ticks.size(); i += stride)
        ticks[description.ticks[i].first] =
            metrics.elidedText(QString::fromStdString(description.ticks[i].second), Qt::ElideMiddle,
                               10 * theme.font.pixelSize());
    return ticks;
}

/// The value at that multiple of the way along a range.
double along(const QCPRange& range, double share, bool isLog) {
    return isLog ? range.lower * std::pow(range.upper / range.lower, share)
                 : std::lerp(range.lower, range.upper, share);
}

void setLook(QCPAxis& axis, const Axis& description, const Theme& theme) {
    const QPen frame(theme.shade(0.6F), theme.unit());
    axis.setLabel(translated(description.label));
    axis.setLabelFont(theme.font);
    axis.setLabelColor(theme.text);
    axis.setLabelPadding(qRound(5 * theme.unit()));
    axis.setPadding(qRound(5 * theme.unit()));
    axis.setTickLabelFont(theme.smallFont());
    axis.setTickLabelColor(theme.text);
    axis.setTickLabelPadding(qRound(4 * theme.unit()));
    axis.setTickLabelRotation(description.slantsTicks ? -30 : 0);
    axis.setTickLength(0, qRound(3 * theme.unit()));
    axis.setBasePen(frame);
    axis.setTickPen(frame);
    axis.setSubTicks(false);
    axis.grid()->setPen(QPen(theme.shade(0.1F), theme.unit()));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

void setUpAxis(QCPAxis& axis, const Axis& description, const Theme& theme) {
    setLook(axis, description, theme);
    axis.setScaleType(QCPAxis::stLinear);
    axis.setRange(0, 1);
    axis.rescale();
    const double lower = description.lower.value_or(axis.range().lower);
    const QCPRange scale(lower,
                         description.upper.value_or(lower + 1.04 * (axis.range().upper - lower)));
    const bool isLog = description.isLog && scale.lower > 0;
    const double whole = 1 / (1 - description.bandShare);
    axis.setRange(scale.lower, along(scale, whole, isLog));
    axis.setScaleType(isLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);

    if (!description.hasOwnTicks && !isLog && description.bandShare == 0) {
        const auto ticker = QSharedPointer<QCPAxisTicker>::create();
        if (axis.orientation() == Qt::Horizontal && (scale.size() < 0.02 || scale.size() > 2e4))
            ticker->setTickCount(3); // more of such long numbers would overlap in one column
        axis.setTicker(ticker);
        return;
    }
    Ticks ticks = description.hasOwnTicks ? ownTicks(description, theme)
                  : isLog                 ? logTicks(scale)
                                          : linearTicks(scale);
    if (description.bandShare > 0) {
        ticks.erase(ticks.upperBound(along(scale, 0.97, isLog)), ticks.end());
        ticks[along(scale, (1 + whole) / 2, isLog)] =
            axis.orientation() == Qt::Horizontal ? translated(Message::tr("no guarantee"))
                                                 : translated(Message::tr("no\nguarantee"));
    }
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    ticker->setTicks(ticks);
    axis.setTicker(ticker);
}

double bandPixel(const QCPAxis& axis, const Axis& description, double share) {
    return std::lerp(axis.coordToPixel(axis.range().lower), axis.coordToPixel(axis.range().upper),
                     1 - description.bandShare * (1 - share));
}

} // namespace pb
