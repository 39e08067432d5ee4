#pragma once

#include "tuning/tuner.h"

namespace pb {

/// TPE, random or grid search. Every trial spends the whole budget and is scored exactly, so the
/// result has no guarantee.
std::unique_ptr<Tuner> openSearch(TunerOptions options, std::shared_ptr<Tunable> tunable);

} // namespace pb
