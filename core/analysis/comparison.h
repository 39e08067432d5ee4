#pragma once

#include "analysis/study_summary.h"

#include <array>

namespace pb {

/// A mean over seeds.
struct Estimate {
    double mean = 0;
    /// Of the 95% Student-t interval. One value gives none.
    std::optional<double> halfWidth = {};
    std::size_t count = 0;
};

/// The completed runs of one configuration. A run outside any study is a cell of its own.
struct Cell {
    std::string label;
    std::vector<RunSummary> runs; ///< At least one. They differ in their seeds alone.

    /// The run with the largest ε, which speaks for the cell.
    [[nodiscard]] const RunSummary& representative() const;
    /// Of a figure of `results`, over the runs that have it.
    [[nodiscard]] std::optional<Estimate> estimate(const std::string& key) const;
};

/// A hybrid against what its two parts predict: the baseline plus each part's own change.
struct Interaction {
    /// Indices of cells.
    std::size_t hybrid;
    std::size_t baseline;
    std::array<std::size_t, 2> parts;
    std::string key; ///< Of the figure in `results`.
    Estimate observed;
    Estimate predicted;
    Estimate effect; ///< Observed less predicted, seed by seed.
    bool partsProtectAnotherUnit = false;
};

/// Runs, grouped for figures and tables.
struct Comparison {
    std::vector<StudySummary> studies;
    std::vector<Cell> cells;

    static Comparison of(const std::vector<RunSummary>& runs, std::vector<StudySummary> studies);

    /// The cell of its study's baseline variant that agrees with it on the axes that both have.
    [[nodiscard]] std::optional<std::size_t> baselineOf(std::size_t cell) const;
    /// For accuracy, time and energy.
    [[nodiscard]] std::vector<Interaction> interactions() const;
};

} // namespace pb
