#pragma once

#include "monitor/cost.h"
#include "monitor/options.h"
#include "training/device.h"

namespace pb {

/// A header and one row in CodeCarbon 3's columns, followed by one of ours, `energy_source`,
/// because none of CodeCarbon's says whether a figure was measured.
std::string emissionsCsv(const Cost& cost, const Grid& grid, const Hardware& hardware,
                         const std::string& project, const std::string& runId);

} // namespace pb
