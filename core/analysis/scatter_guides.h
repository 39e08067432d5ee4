#pragma once

#include "analysis/scatter_points.h"

// The lines and the shading that help to read a scatter.
namespace pb {

/// Marks the points that no other beats on both axes, and joins them in steps. Each data set has
/// its own front, and with ε on an axis so has each privacy unit. Published figures and runs in
/// the band are on none.
void addParetoFronts(Figure& figure, std::vector<ScatterPoint>& points, const Channels& channels);

/// The paper's region of high utility at low cost. The paper gives it no edges, so a note states
/// ours. Other pairs of axes have a region only if the choice gives both edges.
void addPreferredRegion(Figure& figure, const std::vector<ScatterPoint>& points,
                        const ScatterChoice& choice);

/// A line through the means of each group of a study, in the colour that `colours` gives it.
void addCurves(Figure& figure, const std::vector<ScatterPoint>& points,
               const std::map<std::string, int>& colours);
/// Where a scatter shows a measured leak: what that means, and against ε, the line that no floor
/// should pass.
void addLeakageGuides(Figure& figure, const ScatterPoints& found, const Channels& channels);

} // namespace pb
