#include "widgets/plot_view.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace pb {
namespace {

constexpr int kSmoothedPercent = 5;
constexpr int kColumnsOfACopy = 2000;

bool isCurve(const Series& series) {
    return series.stroke == Stroke::Line || series.stroke == Stroke::LineWithPoints ||
           series.stroke == Stroke::Dashed;
}

bool isSmoothable(const Series& series) {
    return isCurve(series) && series.stroke != Stroke::Dashed && !series.isGuide;
}

/// A centred mean. Its window narrows towards the ends, so that they keep their values. That of a
/// long curve changes so slowly that some thousands of its points show it all.
Series smoothed(const Series& series) {
    constexpr std::size_t mostPoints = 20'000;
    const std::vector<double>& values = series.y;
    const std::size_t count = values.size();
    const std::size_t reach = std::max<std::size_t>(1, count * kSmoothedPercent / 200);
    const std::size_t points = std::min(count, mostPoints);
    Series means;
    double sum = 0;
    auto first = values.begin();
    auto end = first;
    for (std::size_t point = 0; point < points; ++point) {
        const std::size_t index = point * (count - 1) / std::max<std::size_t>(1, points - 1);
        const auto arm = static_cast<std::ptrdiff_t>(std::min({reach, index, count - 1 - index}));
        const auto centre = values.begin() + static_cast<std::ptrdiff_t>(index);
        sum += std::reduce(std::exchange(end, centre + arm + 1), centre + arm + 1);
        sum -= std::reduce(std::exchange(first, centre - arm), centre - arm);
        means.x.push_back(series.x[index]);
        means.y.push_back(sum / static_cast<double>(end - first));
    }
    return means;
}

/// Adds the ends of the curve to `kept`, and between them the extremes of each column.
void keepExtremes(std::span<const double> x, std::span<const double> y, int columns, bool isLog,
                  Series& kept) {
    const auto keep = [&](std::ptrdiff_t index) {
        kept.x.push_back(x[index]);
        kept.y.push_back(y[index]);
    };
    const auto positive = std::ranges::upper_bound(x, 0.0);
    keep(0);
    std::ptrdiff_t first = 1;
    for (int column = 1; column <= columns; ++column) {
        const double share = static_cast<double>(column) / columns;
        const double edge = isLog && positive != x.end()
                                ? *positive * std::pow(x.back() / *positive, share)
                                : std::lerp(x.front(), x.back(), share);
        const std::ptrdiff_t end =
            std::upper_bound(x.begin() + first, x.end() - 1, edge) - x.begin();
        if (end == first)
            continue;
        std::ptrdiff_t lowest = first;
        std::ptrdiff_t highest = first;
        // In variables of their own, so that no comparison waits for the one before.
        for (double least = y[first], most = least; first < end; ++first) {
            if (y[first] < least) {
                least = y[first];
                lowest = first;
            } else if (y[first] > most) {
                most = y[first];
                highest = first;
            }
        }
        keep(std::min(lowest, highest));
        if (lowest != highest)
            keep(std::max(lowest, highest));
    }
    keep(std::ssize(x) - 1);
}

/// The least and the greatest of the positive values along x or y; empty if there are none.
std::vector<double> positiveExtremes(const Figure& figure, bool isX) {
    double least = std::numeric_limits<double>::infinity();
    double greatest = 0;
    const auto include = [&](double value) {
        if (value > 0) {
            least = std::min(least, value);
            greatest = std::max(greatest, value);
        }
    };
    for (const Series& series : figure.series) {
        std::ranges::for_each(isX ? series.x : series.y, include);
        if (!isX)
            std::ranges::for_each(series.yAbove, include);
    }
    for (const Marker& marker : figure.markers)
        include(isX ? marker.x.value : marker.y.value);
    return greatest > 0 ? std::vector{least, greatest} : std::vector<double>();
}

Axis viewedAxis(const Figure& figure, const AxisView& view, bool isX) {
    Axis axis = isX ? figure.x : figure.y;
    if (view.isLog && canSwitchToLog(figure, axis))
        axis = paddedLogAxis(axis.label,
                             view.limits ? std::vector<double>() : positiveExtremes(figure, isX));
    if (view.limits)
        std::tie(axis.lower, axis.upper) = *view.limits;
    return axis;
}

} // namespace

bool canZoom(const Figure& figure) {
    return !figure.isEmpty() && figure.heatmap.empty() && figure.rows.empty();
}

bool canSmooth(const Figure& figure) {
    return canZoom(figure) && figure.markers.empty() &&
           std::ranges::any_of(figure.series, isSmoothable);
}

bool canSwitchToLog(const Figure& figure, const Axis& axis) {
    return canZoom(figure) && !axis.isLog && !axis.hasOwnTicks && axis.bandShare == 0;
}

std::pair<Axis, Axis> viewedAxes(const Figure& figure, const PlotView& view) {
    return {viewedAxis(figure, view.x, true), viewedAxis(figure, view.y, false)};
}

std::vector<Message> viewedNotes(const Figure& figure, const PlotView& view) {
    std::vector<Message> notes = figure.notes;
    if (view.isSmooth && canSmooth(figure))
        notes.push_back(
            Message::tr("Smoothed: a moving mean over %1% of the points.").arg(kSmoothedPercent));
    return notes;
}

Series viewedSeries(const Figure& figure, const Series& series, const PlotView& view, int columns) {
    if (!isCurve(series))
        return series;
    const bool isSmooth = view.isSmooth && canSmooth(figure) && isSmoothable(series);
    const Series means = isSmooth ? smoothed(series) : Series();
    std::span x(isSmooth ? means.x : series.x);
    std::span y(isSmooth ? means.y : series.y);
    if (view.x.limits) { // with one point beyond each, so that the line reaches the frame
        const auto first = std::max<std::ptrdiff_t>(
            0, std::ranges::lower_bound(x, view.x.limits->first) - x.begin() - 1);
        const auto end = std::min(
            std::ssize(x), std::ranges::upper_bound(x, view.x.limits->second) - x.begin() + 1);
        x = x.subspan(first, end - first);
        y = y.subspan(first, end - first);
    }
    Series viewed{.name = series.name,
                  .colour = series.colour,
                  .stroke = series.stroke,
                  .isPrivate = series.isPrivate,
                  .glyph = series.glyph,
                  .dashes = series.dashes,
                  .isGuide = series.isGuide};
    if (std::ssize(x) > 2 * columns + 2) {
        keepExtremes(x, y, columns, figure.x.isLog || view.x.isLog, viewed);
    } else {
        viewed.x.assign_range(x);
        viewed.y.assign_range(y);
    }
    return viewed;
}

Figure copyOf(const Figure& figure, PlotView view, bool includePrivate) {
    const bool withholds = !includePrivate && figure.hasPrivateValues();
    if (withholds)
        view.resetZoom(); // a zoom starts from limits that were fitted to the private values
    Figure copy = withholds ? figure.withheld() : figure;
    copy.provenance = figure.provenance;
    copy.notes = viewedNotes(copy, view);
    const std::pair axes = viewedAxes(copy, view);
    for (Series& series : copy.series)
        series = viewedSeries(copy, series, view, kColumnsOfACopy);
    std::tie(copy.x, copy.y) = axes;
    return copy;
}

} // namespace pb
