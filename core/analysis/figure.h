#pragma once

#include "base/message.h"

#include <cstdint>
#include <optional>

// A plot as plain values. The window and the exports draw the same ones.
namespace pb {

struct Axis {
    Message label;
    std::optional<double> lower = {}; ///< By default, ranges fit the data.
    std::optional<double> upper = {};
    std::vector<std::pair<double, std::string>> ticks = {}; ///< By default, automatic.
    bool hasOwnTicks = false;
    bool slantsTicks = false; ///< For names that would overlap.
};

/// With room around `values`, so that no point sits on the frame.
Axis paddedAxis(Message label, const std::vector<double>& values);

enum class Stroke : std::uint8_t {
    Line,
    LineWithPoints,
    Points,
    Steps,
    Stems,
    Dashed,
    Shaded,
    LegendOnly
};
enum class Shape : std::uint8_t { Circle, Square, Triangle, Diamond };

struct Series {
    Message name;
    int colour = 0; ///< An index into the theme's palette.
    Stroke stroke = Stroke::Line;
    bool isPrivate = false; ///< Not covered by the run's ε.
    std::vector<double> x = {};
    std::vector<double> y = {};
    std::vector<double> yAbove = {}; ///< A Shaded series fills from `y` up to these.
    Shape shape = Shape::Circle;     ///< Of the markers that a LegendOnly series stands for.
};

struct Marker {
    std::string id;
    double x = 0;
    double y = 0;
    double area = 1; ///< As a share of the largest marker's.
    int colour = 0;
    Shape shape = Shape::Circle;
    bool isHollow = false;
    bool isCrossed = false;
    Message label = {};
    Message details = {};
};

/// A stretch of the x axis that is not on its scale.
struct Band {
    double from = 0;
    double to = 0;
    Message label = {};
};

struct Figure {
    std::string id; ///< Names exported files.
    Message title;
    Axis x = {};
    Axis y = {};
    std::vector<Series> series = {};
    std::vector<Marker> markers = {};
    std::optional<Band> band = {};
    std::vector<Message> notes = {}; ///< Printed under the plot.
    Message provenance = {};         ///< Added to the notes of an export, which stands alone.
    Message placeholder = {};        ///< Shown while there is nothing to draw.

    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] bool hasPrivateSeries() const;
    [[nodiscard]] bool isWhollyPrivate() const;
    /// Without the private series, and with a note that they were withheld.
    [[nodiscard]] Figure withheld() const;
};

} // namespace pb
