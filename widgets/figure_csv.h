#pragma once

#include "analysis/figure.h"

namespace pb {

/// What a figure plots, a point a row, in the axes' units. A place in a band is left blank.
std::string csvOf(const Figure& figure);

} // namespace pb
