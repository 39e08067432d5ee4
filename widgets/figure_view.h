#pragma once

#include "analysis/figure.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace pb {

class Annotations;
class Caption;

/// Draws a Figure. Its context menu exports it.
class FigureView : public QCustomPlot {
    Q_OBJECT

public:
    /// Follows the palette unless it is given a theme.
    explicit FigureView(QWidget* parent = nullptr, const std::optional<Theme>& theme = {});

    void setFigure(Figure figure);
    [[nodiscard]] const Figure& figure() const { return m_figure; }
    [[nodiscard]] QPoint positionOf(const Marker& marker) const;
    [[nodiscard]] QSize sizeHint() const override { return {420, 280}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 170}; }

    void askToExport();

signals:
    void markerClicked(const QString& id);

protected:
    bool event(QEvent* event) override;

private:
    void rebuild();
    void addSeries(const Series& series);
    void shade(QCPGraph& graph, const Series& series);
    void setUpAxis(QCPAxis& axis, const Axis& description) const;

    bool m_followsPalette;
    Theme m_theme;
    Figure m_figure;
    Caption* m_title;
    Caption* m_notes;
    Annotations* m_annotations;
};

} // namespace pb
