#pragma once

#include "analysis/statistics.h"
#include "analysis/study_summary.h"

#include <array>

namespace pb {

/// Where some runs' energy figures come from. A run is estimated if any of its parts is.
enum class EnergyBasis : std::uint8_t { Untracked, Measured, Estimated, Mixed };

EnergyBasis operator|(EnergyBasis first, EnergyBasis second);
Message describe(EnergyBasis basis);

/// The completed runs of one configuration. A run outside any study is a cell of its own.
struct Cell {
    std::string label;            ///< Numbered if an earlier cell has it too.
    std::vector<RunSummary> runs; ///< At least one, in the order of the seeds, which alone differ.

    /// The run with the largest ε, which speaks for the cell.
    [[nodiscard]] const RunSummary& representative() const;
    /// Of a figure of `results`, over the runs that have it.
    [[nodiscard]] std::optional<Estimate> estimate(const std::string& key) const;
    [[nodiscard]] EnergyBasis energyBasis() const;
    /// "accuracy", or for regression "test_error".
    [[nodiscard]] std::string utilityKey() const;
    /// That, time and energy.
    [[nodiscard]] std::array<std::string, 3> comparedKeys() const;
};

/// A hybrid against what its two parts predict: the baseline plus each part's own change.
struct Interaction {
    /// Indices of cells.
    std::size_t hybrid;
    std::size_t baseline;
    std::array<std::size_t, 2> parts; ///< FL, or FL+SMPC, and DP.
    std::string key;                  ///< Of the figure in `results`.
    Estimate observed;
    Estimate predicted;
    Estimate effect; ///< Observed less predicted, seed by seed.
    bool partsProtectAnotherUnit = false;
    EnergyBasis energyBasis = EnergyBasis::Untracked; ///< Of all four cells.
};

/// One figure of two cells, over the seeds that both have.
struct Contrast {
    std::size_t reference;
    std::size_t cell;
    std::string key;
    PairedTest test; ///< Of the cell less the reference.
    /// By Bonferroni, over `family`: the tests of its study that have a p-value.
    std::optional<double> correctedP = {};
    std::size_t family = 0;
};

/// Runs, grouped for figures and tables.
struct Comparison {
    std::vector<StudySummary> studies;
    std::vector<Cell> cells;

    /// Takes the completed runs. Cells are in the order of their first runs.
    static Comparison of(std::vector<RunSummary> runs, std::vector<StudySummary> studies);

    /// Null for a run outside the studies.
    [[nodiscard]] const StudySummary* studyOf(std::size_t cell) const;
    /// The cell of its study's baseline variant that agrees with it on the axes that both have.
    /// None if several do. A cell of that variant is its own baseline.
    [[nodiscard]] std::optional<std::size_t> baselineOf(std::size_t cell) const;
    /// The cell's mean over the reference's, on the seeds that both have.
    [[nodiscard]] std::optional<double> overhead(std::size_t cell, std::size_t reference,
                                                 const std::string& key) const;
    /// Each study's `comparisons`, or else each variant against its baseline.
    [[nodiscard]] std::vector<Contrast> contrasts() const;

    /// For accuracy, time and energy.
    [[nodiscard]] std::vector<Interaction> interactions() const;
    /// Each FL+SMPC cell, with the FL cell that its overhead is measured against.
    [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>>
    secureAndPlainFederations() const;
    /// Why those two leave hybrids out: a part is missing, or several cells could be it.
    [[nodiscard]] std::vector<Message> unmatchedHybrids() const;
};

} // namespace pb
