#pragma once

#include "widgets/theme.h"

#include <QStringList>
#include <optional>
#include <qcustomplot.h>

namespace pb {

/// A line across a plot with each curve's nearest value, and the frame that shows the keyboard's
/// focus. It has a layer of its own, so moving it draws no curve again.
class Crosshair : public QCPLayerable {
public:
    Crosshair(QCustomPlot* plot, const Figure& figure, const Theme& theme)
        : QCPLayerable(plot, "overlay"), m_figure(figure), m_theme(theme) {}

    void moveTo(std::optional<double> x);
    [[nodiscard]] std::optional<double> position() const { return m_x; }
    /// A line for each curve that reaches the crosshair. The values are never smoothed.
    [[nodiscard]] QStringList readings() const;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setAntialiasing(false);
    }
    void draw(QCPPainter* painter) override;

private:
    const Figure& m_figure;
    const Theme& m_theme;
    std::optional<double> m_x;
};

} // namespace pb
