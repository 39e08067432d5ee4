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
    /// Unfinished jobs that nobody has cancelled, which a queue somewhere may hold.
    std::size_t open = 0;

    /// Of a batched study, from its event log and its lock: far quicker than reading its runs.
    static StudyProgress ofBatches(const StudyFolder& folder);
    /// Of any other study, run by run.
    void count(const RunSummary& run);

    [[nodiscard]] bool isComplete() const { return completed >= study.plannedRuns; }
    [[nodiscard]] bool mayBeActive() const { return running + open > 0; }
    /// A word; or while it advances, such as "3 of 15".
    [[nodiscard]] Message state() const;
    /// Such as "running; 3 of 15 runs have completed".
    [[nodiscard]] Message description() const;
};

/// Of the run or the study in `folder`. Throws InputError if it is neither.
QStringList unfinishedJobs(const QString& folder);
/// Where a batched study logs its progress.
QString studyLogFile(const StudyFolder& folder);

} // namespace pb
