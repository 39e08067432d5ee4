#pragma once

#include "widgets/theme.h"

#include <qcustomplot.h>

namespace pb {

/// Draws what is not a curve: the region, the bands, a heatmap, the markers with their error bars
/// and labels, and the placeholder. Labels are placed as they are drawn, so they suit any size of
/// window or page.
class Annotations : public QCPLayerable {
public:
    /// `axes` are the figure's x and y as they are viewed.
    Annotations(QCustomPlot* plot, const Figure& figure, const std::pair<Axis, Axis>& axes,
                const Theme& theme)
        : QCPLayerable(plot, "axes"), m_figure(figure), m_axes(axes), m_theme(theme) {}

    /// The nearest, if the position is on one.
    [[nodiscard]] const Marker* markerAt(const QPointF& position) const;
    [[nodiscard]] QRectF boundsOf(const Marker& marker) const;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setAntialiasing(true);
    }
    void draw(QCPPainter* painter) override;

private:
    void drawRegion(QPainter& painter, const Region& region) const;
    void drawBands(QPainter& painter) const;
    void drawHeatmap(QPainter& painter) const;
    void drawRows(QPainter& painter) const;
    void drawErrorBars(QPainter& painter, const Marker& marker) const;
    void drawMarkers(QCPPainter& painter) const;
    void drawLabels(QPainter& painter) const;
    [[nodiscard]] QPointF pixelOf(double x, double y) const;
    [[nodiscard]] QPointF centreOf(const Marker& marker) const;
    [[nodiscard]] double diameterOf(const Marker& marker) const;
    [[nodiscard]] QColor colourOf(const Marker& marker) const;
    /// The part of the plot that is on both scales, or in a band.
    [[nodiscard]] QRectF side(bool isInXBand, bool isInYBand) const;
    [[nodiscard]] bool isShown(const Marker& marker) const;

    const Figure& m_figure;
    const std::pair<Axis, Axis>& m_axes;
    const Theme& m_theme;
};

} // namespace pb
