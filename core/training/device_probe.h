#pragma once

#include "training/batch.h"

namespace pb {

/// Before a GPU is trusted with ε, it must give the CPU's noise to the bit, and clip a small
/// example as fp64 does. Throws Error otherwise. Each placement is tried once in a process.
void requireSoundDevice(const Placement& placement);

/// Adding a unit moves others to new rows of a batch. If a GPU rounded by row, 16-bit layers would
/// magnify that beyond the unit's bound. So random inputs shaped like this batch must have one
/// clipped sum in two orders. Throws Error otherwise. Each shape is tried once for a model.
void requireIndependentRows(Model& model, const Batch& batch);

} // namespace pb
