#pragma once

#include "widgets/data_preview.h"

namespace pb {

struct Plan;

/// Samples and counts of a plan's images, which it reads; or a regression's rows and columns.
DataGlimpse glimpseOf(const Plan& plan);

} // namespace pb
