#pragma once

#include "analysis/figure.h"
#include "widgets/plot_view.h"
#include "widgets/theme.h"

#include <map>
#include <memory>
#include <optional>
#include <qcustomplot.h>

namespace pb {

class Annotations;
class Caption;
class Crosshair;
class Legend;
class PlotControls;

/// Draws a Figure. On a screen it can be zoomed, panned, smoothed, copied and exported.
class FigureView : public QCustomPlot {
    Q_OBJECT

public:
    /// Follows the palette, unless it is given the theme of a page.
    explicit FigureView(QWidget* parent = nullptr, const std::optional<Theme>& theme = {});
    ~FigureView() override;

    /// The view outlasts updates of a figure, though its zoom only while the axes mean the same.
    void setFigure(Figure figure);
    [[nodiscard]] const PlotView& view() const { return m_view; }
    void setView(const PlotView& view);
    void resetZoom();
    [[nodiscard]] Crosshair& crosshair() const { return *m_crosshair; }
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
    /// The user has moved the crosshair, or taken it away.
    void pointedAt(std::optional<double> x);

protected:
    bool event(QEvent* event) override;

private:
    void rebuild();
    void addSeries(const Series& whole);
    void shade(QCPGraph& graph, const Series& series);
    [[nodiscard]] QString toolTipAt(const QPoint& position) const;

    bool m_followsPalette;
    Theme m_theme;
    Figure m_figure;
    PlotView m_view;
    std::map<std::string, PlotView> m_earlierViews; ///< By the figure's id.
    std::pair<Axis, Axis> m_axes;
    Caption* m_title;
    Caption* m_notes;
    Legend* m_legendAbove;
    Legend* m_legendBelow;
    Annotations* m_annotations;
    Crosshair* m_crosshair;
    std::unique_ptr<PlotControls> m_controls; ///< A page has none.
    std::function<Message(const MarkerSource&)> m_describer;
};

} // namespace pb
