#pragma once

#include "analysis/comparison.h"
#include "analysis/figure_edits.h"

#include <QString>

namespace pb {

/// One of a comparison's figures, before it is built, since some need the runs' files.
struct FigurePlan {
    std::string id; ///< Unique, and safe as a file name.
    Message title;
    /// The choice is that of a scatter. Throws InputError if a run's file is damaged.
    std::function<Figure(const ScatterChoice&)> builder;
    std::optional<ScatterChoice> scatter = {}; ///< Its default, if it is a scatter.

    /// With the scatter that the edits choose, and none of their other changes.
    [[nodiscard]] Figure unedited(const FigureEdits& edits) const;
    [[nodiscard]] Figure build(const FigureEdits& edits) const;
};

/// Learning curves, confusion matrices and ROC curves are planned for this many of the newest
/// image configurations.
constexpr std::size_t kMostDetailedCells = 64;

/// The plans refer to the comparison.
std::vector<FigurePlan> planFigures(const Comparison& comparison);

/// Every figure that has something to show, with the edits that were saved with the study, or in
/// `workspace` if the runs are not all of one study. They hold no folders, and no private value
/// but the membership figures that the comparison has.
/// Throws InputError if the edits or a run's files are damaged.
std::vector<Figure> comparisonFigures(const Comparison& comparison, const QString& workspace);

} // namespace pb
