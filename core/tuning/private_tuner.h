#pragma once

#include "tuning/tuner.h"

namespace pb {

/// Liu-Talwar, exhaustive composition or Papernot-Steinke.
///
/// Protects: the wrapped algorithm's unit, within the whole budget, selection included.
/// Assumes: the grid was chosen without the records; trials are independent and identically
/// distributed; only the release leaves, or under exhaustive composition, the scores too.
/// Excludes: the host's state, the running time, and everything under `cheating`.
std::unique_ptr<Tuner> privateTuner(TunerOptions options, std::shared_ptr<Tunable> tunable);

} // namespace pb
