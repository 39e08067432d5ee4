#include "store/study_progress.h"

#include "store/cancel_request.h"

namespace pb {

StudyProgress StudyProgress::ofBatches(const StudyFolder& folder) {
    StudyProgress progress{folder.summary()};
    const bool isHeld = FolderLock::isHeld(folder.path()); // first, so that its last event is read
    const std::vector<Event> events =
        EventReader(studyLogFile(folder), Visibility::Public).readNew();
    if (!events.empty()) {
        progress.completed = static_cast<std::size_t>(events.back().value("runs_done").value_or(0));
        progress.failed = static_cast<std::size_t>(events.back().value("runs_failed").value_or(0));
    }
    progress.running = isHeld ? 1 : 0;
    const bool hasStopped = !events.empty() || isCancelRequested(folder.path());
    progress.stopped = !isHeld && hasStopped && progress.failed == 0 ? 1 : 0;
    return progress;
}

void StudyProgress::count(const RunSummary& run) {
    if (run.status == Status::Completed)
        ++completed;
    else if (run.status == Status::Failed)
        ++failed;
    else if (run.isLive())
        ++running;
    else if (run.status != Status::Queued || isCancelRequested(QString::fromStdString(run.folder)))
        ++stopped;
}

Status StudyProgress::status() const {
    if (isComplete())
        return Status::Completed;
    if (running > 0)
        return Status::Running;
    if (stopped > 0)
        return Status::Cancelled;
    return completed + failed >= study.plannedRuns ? Status::Failed : Status::Queued;
}

Message StudyProgress::description() const {
    const Message done =
        Message::tr("%1 of %2 runs have completed").arg(completed).arg(study.plannedRuns);
    return failed > 0
               ? Message::tr("%1. %2; failed: %3.").arg(describe(status())).arg(done).arg(failed)
               : Message::tr("%1. %2.").arg(describe(status())).arg(done);
}

QString studyOfRun(const QString& folder) {
    const QString study = QDir::cleanPath(folder + "/../..");
    return StudyFolder::isStudy(study) ? study : QString();
}

QString studyLogFile(const StudyFolder& folder) {
    return QDir(folder.path()).filePath("events.jsonl");
}

} // namespace pb
