#pragma once

#include "analysis/figure.h"

#include <optional>
#include <utility>

namespace pb {

struct AxisView {
    std::optional<std::pair<double, double>> limits = {}; ///< By default, the figure's own.
    bool isLog = false;                                   ///< Even if the figure's axis is not.
};

/// How the user has chosen to look at a figure. The figure itself stays as it is.
struct PlotView {
    AxisView x = {};
    AxisView y = {};
    bool isSmooth = false;

    [[nodiscard]] bool isZoomed() const { return x.limits || y.limits; }
    void resetZoom() { x.limits = y.limits = std::nullopt; }
};

bool canZoom(const Figure& figure);
bool canSmooth(const Figure& figure);
bool canSwitchToLog(const Figure& figure, const Axis& axis);

/// The figure's x and y axes in that view.
std::pair<Axis, Axis> viewedAxes(const Figure& figure, const PlotView& view);
/// With a note that the curves are smoothed, if they are.
std::vector<Message> viewedNotes(const Figure& figure, const PlotView& view);
/// A series of the figure, smoothed and cut to the view. Of a long curve, only the lowest and the
/// highest point in each of `columns` remain, which looks the same and is quick to draw.
Series viewedSeries(const Figure& figure, const Series& series, const PlotView& view, int columns);

/// What a copy shows: the figure in that view, without its private values unless they are wanted.
Figure copyOf(const Figure& figure, PlotView view, bool includePrivate);

} // namespace pb
