#pragma once

#include "base/message.h"

#include <cstdint>
#include <map>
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
    bool isLog = false;
    /// Of the axis's length, beyond `upper` and off its scale, for runs with no guarantee.
    double bandShare = 0;
};

/// With room around `values`, so that no point sits on the frame.
Axis paddedAxis(Message label, const std::vector<double>& values);
/// The same on a log scale, for the values that are positive.
Axis paddedLogAxis(Message label, const std::vector<double>& values);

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
enum class Shape : std::uint8_t { Circle, Square, Triangle, Diamond, Wedge, Pentagon, Star };
enum class Fill : std::uint8_t { Solid, Half, Hollow };

/// One of the shapes but the star, which is kept for published figures.
Shape nthShape(int index);

/// How a marker looks, in ways that need no colour.
struct Glyph {
    Shape shape = Shape::Circle;
    Fill fill = Fill::Solid;
    bool isCrossed = false;
    bool isRinged = false;

    auto operator<=>(const Glyph&) const = default;
};

/// The colour of what belongs to no group.
constexpr int kNeutral = -1;

struct Series {
    Message name;   ///< Without one, it is not in the legend.
    int colour = 0; ///< An index into the theme's palette.
    Stroke stroke = Stroke::Line;
    bool isPrivate = false; ///< Not covered by the run's ε.
    std::vector<double> x = {};
    std::vector<double> y = {};
    std::vector<double> yAbove = {}; ///< A Shaded series fills from `y` up to these.
    Glyph glyph = {};                ///< Of the markers that a LegendOnly series stands for.
    int dashes = 0;                  ///< Which pattern tells a line from others in greyscale.
    bool isGuide = false;            ///< It leads the eye, and adds no data.
};

/// A marker's place on one axis.
struct Coordinate {
    double value = 0;
    std::optional<double> reach = {}; ///< Of its error bar, to either side.
    bool isInBand = false;            ///< Then `value` is only a share of the band's width.
};

/// Indices into a Comparison. Figures hold no folders, so that exports cannot give one away.
struct MarkerSource {
    std::size_t cell = 0;
    std::optional<std::size_t> run = {}; ///< None for the mean of the cell's runs.
};

struct Marker {
    Coordinate x;
    Coordinate y;
    double area = 0.16; ///< As a share of the largest that is drawn.
    int colour = 0;
    std::optional<double> shade = {}; ///< From 0 to 1 on the colour scale, in place of `colour`.
    Glyph glyph = {};
    std::string name = {};
    bool isLabelled = false;
    Message remark = {}; ///< Under the name, if there is room.
    std::optional<MarkerSource> source = {};
    std::vector<std::string> facts = {}; ///< For exported data, under the figure's `factNames`.
};

struct ColourScale {
    Message label;
    Message lowest;
    Message highest;
};

/// A shaded rectangle. A side without a bound reaches the frame.
struct Region {
    std::optional<double> left = {};
    std::optional<double> right = {};
    std::optional<double> bottom = {};
    std::optional<double> top = {};
};

/// A heading within the plot. The markers of row n have a y within a half of -n.
struct PlotRow {
    std::string name;
    Message remark;
};

/// Counts, shaded by their share of their row. Row r and column c are at (c, -r).
using Heatmap = std::vector<std::vector<std::int64_t>>;

enum class LegendPlace : std::uint8_t { Above, Below, Hidden };

struct Figure {
    std::string id; ///< Names exported files.
    Message title;
    Axis x = {};
    Axis y = {};
    std::vector<Series> series = {};
    std::vector<Marker> markers = {};
    std::vector<Message> notes = {}; ///< Printed under the plot.
    Message provenance = {};         ///< Added to the notes of an export, which stands alone.
    Message placeholder = {};        ///< Shown while there is nothing to draw.
    std::vector<std::string> factNames = {};
    std::optional<ColourScale> colourScale = {};
    std::optional<Region> region = {};
    std::vector<PlotRow> rows = {};
    Heatmap heatmap = {};
    LegendPlace legend = LegendPlace::Above;
    std::map<int, std::uint32_t> ownColours = {}; ///< 0xRRGGBB, in place of the palette's.
    /// If private values shaped more than its series, this holds the figure drawn without them.
    std::vector<Figure> publicTwin = {};

    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] bool hasPrivateValues() const;
    [[nodiscard]] bool isWhollyPrivate() const;
    /// Without the private values, and with a note that they were withheld.
    [[nodiscard]] Figure withheld() const;
};

} // namespace pb
