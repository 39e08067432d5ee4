#pragma once

#include "analysis/run_summary.h"
#include "io/json.h"

namespace pb::cli {

/// A completed run, for people. It shows no more than `result` holds.
void printSummary(RunSummary run, const Json& result);
/// The rows of a result's `audit`.
void printAudit(const Json& result);

} // namespace pb::cli
