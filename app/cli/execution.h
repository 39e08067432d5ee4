#pragma once

#include "app/cli/commands.h"
#include "engine/job.h"

namespace pb::cli {

/// Runs one job to its end or to a stop signal, with its progress on standard error.
JobOutcome execute(const QString& folder, const std::string& technique, const Arguments& arguments);

} // namespace pb::cli
