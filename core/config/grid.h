#pragma once

#include "tuning/search_space.h"

#include <set>

// tuner.grid, to a search space and back.
namespace pb {

/// Whether it is a number or a choice of the algorithm. The budget, the data and its division are
/// not: they decide what is protected.
bool isTunable(const SettingSpec& spec);

/// The settings that declare a search range and that the experiment uses, with `points` values
/// each.
SearchSpace defaultGrid(const Settings& settings, std::int64_t points);

/// From tuner.grid, or else the default grid. Throws InputError, naming the entry at fault.
SearchSpace searchSpaceOf(const Settings& settings);

/// As a value of tuner.grid.
Value gridValueOf(const SearchSpace& space);

/// Those of `specs` that no combination of the space uses.
std::set<const SettingSpec*> unusedIn(const SearchSpace& space, std::set<const SettingSpec*> specs,
                                      Settings settings);

struct Experiment;

/// Whether the grid has the setting, so that its own value does not count.
bool isTunedIn(const Experiment& experiment, const SettingSpec& spec);

} // namespace pb
