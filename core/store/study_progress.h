#pragma once

#include "store/study_folder.h"

namespace pb {

/// How far a study has come.
struct StudyProgress {
    StudySummary study;
    std::size_t completed = 0;
    std::size_t failed = 0;
    std::size_t running = 0;
    std::size_t stopped = 0; ///< Cancelled or interrupted.

    /// Of a batched study, from its event log and its lock: far quicker than reading its runs.
    static StudyProgress ofBatches(const StudyFolder& folder);
    /// Of any other study, run by run.
    void count(const RunSummary& run);

    [[nodiscard]] bool isComplete() const { return completed >= study.plannedRuns; }
    [[nodiscard]] Status status() const;
    /// Such as "Running. 3 of 15 runs have completed."
    [[nodiscard]] Message description() const;
};

/// The folder of the study that holds the run in `folder`; empty if none does.
QString studyOfRun(const QString& folder);
/// Where a batched study logs its progress.
QString studyLogFile(const StudyFolder& folder);

} // namespace pb
