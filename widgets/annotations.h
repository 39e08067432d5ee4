#pragma once

#include "analysis/figure.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace pb {

/// Draws what is not a curve: the band, the markers with their labels, and the placeholder.
/// Labels are placed as they are drawn, so they suit any size of window or page.
class Annotations : public QCPLayerable {
public:
    Annotations(QCustomPlot* plot, const Figure& figure, const Theme& theme)
        : QCPLayerable(plot, "axes"), m_figure(figure), m_theme(theme) {}

    [[nodiscard]] const Marker* markerAt(const QPointF& position) const;
    [[nodiscard]] QRectF boundsOf(const Marker& marker) const;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setAntialiasing(true);
    }
    void draw(QCPPainter* painter) override;

private:
    void drawBand(QCPPainter& painter, const Band& band) const;
    void drawMarker(QCPPainter& painter, const Marker& marker) const;
    void drawLabels(QCPPainter& painter) const;
    [[nodiscard]] double diameterOf(const Marker& marker) const;
    [[nodiscard]] QRectF sideOf(const Marker& marker) const;

    const Figure& m_figure;
    const Theme& m_theme;
};

} // namespace pb
