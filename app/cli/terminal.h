#pragma once

#include "app/cli/commands.h"
#include "base/error.h"
#include "engine/job_queue.h"
#include "io/json.h"
#include "io/task.h"

namespace pb::cli {

/// To standard output.
void print(const Message& line);
void print(const Json& json);
void printProblems(const std::vector<Problem>& problems);
Json textsOf(const std::vector<Message>& messages);
/// As comments, so that they can follow an experiment and leave it valid.
void printComments(const std::vector<Message>& lines);

/// To standard error.
void tell(const Message& line);
void tellNotes(const std::vector<Message>& notes);

/// From now on, Ctrl-C, SIGTERM and SIGHUP ask for a clean stop. A second Ctrl-C exits at once.
void catchStopSignals();
bool wasAskedToStop();
/// Shows progress on standard error. A stop signal simply ends the process; downloads resume.
Task terminalTask();
/// Waits for the queue to empty, cancelling it on a stop signal.
void finish(JobQueue& queue);

} // namespace pb::cli
