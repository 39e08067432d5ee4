#pragma once

#include "app/cli/commands.h"
#include "config/experiment.h"
#include "store/study_folder.h"

// What `validate`, `run` and `resume` do with a study.
namespace pb::cli {

ExitStatus validateStudy(const Experiment& experiment, const Arguments& arguments);
ExitStatus runStudy(const Experiment& experiment, const Arguments& arguments);
ExitStatus continueStudy(const StudyFolder& folder, const Arguments& arguments);

/// Plans it, tells its notes, and queues it where the arguments say.
StudyFolder queueStudy(const Experiment& experiment, const Arguments& arguments);
/// Runs what is left of it, and prints nothing to standard output.
ExitStatus finishStudy(const StudyFolder& folder, const Arguments& arguments);

} // namespace pb::cli
