#pragma once

#include "io/regression_source.h"

namespace pb {

/// The user's table at dataset.data_path. Throws InputError about anything wrong in it.
RegressionSource openRegressionTable(const Settings& settings, Task& task);

} // namespace pb
