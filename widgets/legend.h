#pragma once

#include "widgets/theme.h"

#include <qcustomplot.h>

namespace pb {

/// A figure's legend and colour scale in lines that wrap at the plot's width, which QCPLegend's
/// cannot. It takes no room unless the figure wants its legend in this place.
class Legend : public QCPLayoutElement {
public:
    Legend(QCustomPlot* plot, LegendPlace place, const Figure& figure, const Theme& theme);

    [[nodiscard]] QSize minimumOuterSizeHint() const override { return {0, height()}; }
    [[nodiscard]] QSize maximumOuterSizeHint() const override {
        return {QWIDGETSIZE_MAX, height()};
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setAntialiasing(true);
    }
    void draw(QCPPainter* painter) override;

private:
    struct Item {
        QString text;
        const Series* series = nullptr; ///< Whose sample comes before the text.
        bool hasRamp = false;
        QRectF sample = {};
    };
    [[nodiscard]] std::vector<Item> items() const;
    [[nodiscard]] std::vector<Item> arranged() const;
    [[nodiscard]] int height() const;
    void drawSample(QPainter& painter, const Series& series, const QRectF& place) const;

    LegendPlace m_place;
    const Figure& m_figure;
    const Theme& m_theme;
};

/// The series's name, marked if it is private and the title does not say so.
QString legendName(const Figure& figure, const Series& series);

} // namespace pb
