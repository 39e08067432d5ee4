#pragma once

#include "tuning/search_space.h"

namespace pb {

/// The next point to try, by a tree-structured Parzen estimator. It depends on its arguments
/// alone, so a search can be resumed from its history.
Point suggestByTpe(const SearchSpace& space, const std::vector<Trial>& history,
                   const RandomKey& key);

} // namespace pb
