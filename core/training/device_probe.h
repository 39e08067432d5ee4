#pragma once

#include "models/parameters.h"

namespace pb {

/// Before a GPU is trusted with ε, it must give the CPU's noise to the bit, and clip a small
/// example as fp64 does. Throws Error otherwise. Each placement is tried once in a process.
void requireSoundDevice(const Placement& placement);

} // namespace pb
