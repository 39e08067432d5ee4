#pragma once

#include "analysis/figure.h"
#include "widgets/theme.h"

#include <qcustomplot.h>

namespace pb {

class Annotations;
class Caption;
class Legend;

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

    /// At which the plot keeps a good shape between its title, legend and notes.
    [[nodiscard]] int heightToFit(int width);
    /// Tooltips ask this for the lines about a marker's runs.
    void setDescriber(std::function<Message(const MarkerSource&)> describer);

    void askToExport();

signals:
    void markerClicked(const pb::MarkerSource& source);

protected:
    bool event(QEvent* event) override;

private:
    void rebuild();
    void addSeries(const Series& series);
    void shade(QCPGraph& graph, const Series& series);
    [[nodiscard]] QString toolTipAt(const QPoint& position) const;

    bool m_followsPalette;
    Theme m_theme;
    Figure m_figure;
    Caption* m_title;
    Caption* m_notes;
    Legend* m_legendAbove;
    Legend* m_legendBelow;
    Annotations* m_annotations;
    std::function<Message(const MarkerSource&)> m_describer;
};

} // namespace pb
