#pragma once

#include "analysis/figure.h"
#include "analysis/scatter_choice.h"

namespace pb {

struct AxisEdits {
    std::optional<std::string> label = {};
    std::optional<double> lower = {};
    std::optional<double> upper = {};

    bool operator==(const AxisEdits&) const = default;
    /// Why the axis cannot have these limits; empty if it can.
    [[nodiscard]] Message problemWith(const Axis& axis) const;
};

/// What a user changed in one figure. Entries are known by their unedited English names, so edits
/// outlast new runs and another language.
struct FigureEdits {
    std::optional<std::string> title = {};
    AxisEdits x = {};
    AxisEdits y = {};
    LegendPlace legend = LegendPlace::Above;
    bool showsLabels = true;
    bool showsNotes = true;
    std::vector<std::string> order = {}; ///< These entries come first.
    std::map<std::string, std::string> names = {};
    std::map<std::string, std::uint32_t> colours = {};
    std::optional<ScatterChoice> scatter = {};

    bool operator==(const FigureEdits&) const = default;
    /// An axis that takes another metric drops the label, limits and scale of the last one.
    void choose(ScatterChoice choice, const ScatterChoice& usual);
    /// All but `scatter`, which decides what is built. A limit that its axis cannot have is
    /// passed over, since the data may have changed under it.
    void applyTo(Figure& figure) const;
};

/// Something in a figure that has a name.
struct FigureEntry {
    std::string name;
    std::optional<int> colour = {}; ///< If it has one of its own.
};

/// The legend's entries, the rows, the labels and the classes, each name once.
std::vector<FigureEntry> entriesOf(const Figure& figure);

} // namespace pb
