#pragma once

#include "io/task.h"
#include "models/architectures.h"

namespace pb {

/// Gives `options` the starting weights that the settings ask for, downloading them if need be.
/// Throws InputError if they are not for the architecture.
void loadStartingWeights(ModelOptions& options, const Settings& settings, Task& task);

} // namespace pb
