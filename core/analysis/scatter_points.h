#pragma once

#include "analysis/comparison.h"
#include "analysis/figure.h"
#include "analysis/measure.h"
#include "analysis/scatter_choice.h"
#include <functional>

namespace pb {

/// The measures that a choice names.
struct Channels {
    const Measure& x;
    const Measure& y;
    const Measure* colour; ///< Null if colours stand for groups.
    const Measure* size;   ///< Null for one size.

    /// Throws InputError for an axis that names no measure.
    static Channels of(const ScatterChoice& choice);
    [[nodiscard]] bool any(const std::function<bool(const Measure&)>& test) const;
    [[nodiscard]] bool showMembership() const;
};

/// A cell, a run or a published result, with the values that a scatter shows of it.
struct ScatterPoint {
    std::string name;
    std::string group;
    const RunSummary* run = nullptr; ///< That speaks for it. Null if it is published.
    std::optional<MarkerSource> source = {};
    /// Of these two, only an ε may be missing.
    std::optional<Estimate> x = {};
    std::optional<Estimate> y = {};
    std::optional<Estimate> colour = {};
    std::optional<Estimate> size = {};
    std::size_t runs = 1;
    EnergyBasis energy = EnergyBasis::Untracked;
    bool endedEarly = false;
    bool isOnFront = false;
    bool isPrivate = false; ///< It shows a membership figure that ε does not cover.

    /// What its ε protects; empty without a guarantee.
    [[nodiscard]] std::string unit() const;
};

struct ScatterPoints {
    std::vector<ScatterPoint> points; ///< They refer to the comparison.
    std::size_t leftOut = 0;          ///< For lack of a value on an axis.
    std::size_t withheld =
        0; ///< Left out or not, they lack a membership figure since it is private.
};

ScatterPoints scatterPoints(const Comparison& comparison, const ScatterChoice& choice);

} // namespace pb
