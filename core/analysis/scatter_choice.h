#pragma once

#include <optional>
#include <string>

namespace pb {

/// What a scatter shows. `x`, `y`, `colour` and `size` are keys of measures.
struct ScatterChoice {
    static constexpr auto kByTechnique = "technique";
    static constexpr auto kByVariant = "variant";
    static constexpr auto kByDataSet = "data_set";
    /// Cells that differ in their budget alone, which a line then joins.
    static constexpr auto kByCurve = "curve";
    static constexpr auto kAllPublished = "all";

    std::string x;
    std::string y;
    std::string colour = kByTechnique; ///< Or one of the groupings above.
    std::string size = {};             ///< Empty for one size.
    /// By default, for ε and for costs and errors that span a factor of 30.
    std::optional<bool> logX = {};
    std::optional<bool> logY = {};
    bool showsIntervals = true;
    bool showsFront = true;
    bool showsRegion = true;
    bool showsEachRun = false; ///< Rather than means over seeds.
    /// The preferred region's edges, in the axes' units.
    std::optional<double> preferredX = {};
    std::optional<double> preferredY = {};
    std::string published = {}; ///< Which of the paper's data sets to overlay.

    bool operator==(const ScatterChoice&) const = default;
};

} // namespace pb
