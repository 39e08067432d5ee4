#pragma once

#include "app/cli/commands.h"
#include "engine/job_queue.h"
#include "io/json.h"

namespace pb::cli {

/// To standard output.
void print(const Message& line);
void print(const Json& json);
/// To standard error.
void tell(const Message& line);

/// From now on, Ctrl-C, SIGTERM and SIGHUP ask for a clean stop. A second Ctrl-C exits at once.
void catchStopSignals();
bool wasAskedToStop();
/// Waits for the queue to empty, cancelling it on a stop signal.
void finish(JobQueue& queue);

} // namespace pb::cli
