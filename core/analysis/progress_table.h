#pragma once

#include "analysis/comparison.h"
#include "analysis/result_table.h"
#include "analysis/run_figures.h"

namespace pb {

/// Each federated cell round by round, as means over its seeds. `historyOf` need not read a
/// guaranteed run's private log unless `includePrivate` is set; without that, none of it is shown.
ResultTable progressTable(const Comparison& comparison,
                          const std::function<RunHistory(const RunSummary&)>& historyOf,
                          bool includePrivate);

} // namespace pb
