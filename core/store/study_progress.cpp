#include "store/study_progress.h"

#include "store/cancel_request.h"

namespace pb {
namespace {

bool isBetweenRuns(const StudyProgress& progress) {
    return progress.completed > 0 && progress.stopped == 0 && progress.open > 0;
}

Message wordFor(const StudyProgress& progress) {
    if (progress.isComplete())
        return describe(Status::Completed);
    if (progress.running > 0)
        return describe(Status::Running);
    if (isBetweenRuns(progress))
        return Message::tr("under way");
    // Without a request, only a scheduler knows whether it will go on.
    if (progress.stopped > 0)
        return progress.open > 0 ? Message::tr("stopped") : describe(Status::Cancelled);
    return describe(progress.failed > 0 && progress.open == 0 ? Status::Failed : Status::Queued);
}

} // namespace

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
    if (isHeld || progress.isComplete() || progress.failed > 0)
        return progress;
    progress.open = isCancelRequested(folder.path()) ? 0 : 1;
    progress.stopped = events.empty() && progress.open > 0 ? 0 : 1;
    return progress;
}

void StudyProgress::count(const RunSummary& run) {
    if (run.status == Status::Completed) {
        ++completed;
    } else if (run.status == Status::Failed) {
        ++failed;
    } else if (run.isLive()) {
        ++running;
    } else {
        const bool isOpen = !isCancelRequested(QString::fromStdString(run.folder));
        open += isOpen ? 1 : 0;
        stopped += isOpen && run.status == Status::Queued ? 0 : 1;
    }
}

Message StudyProgress::state() const {
    return !isComplete() && (running > 0 || isBetweenRuns(*this))
               ? Message::tr("%1 of %2").arg(completed).arg(study.plannedRuns)
               : wordFor(*this);
}

Message StudyProgress::description() const {
    const Message line = Message::tr("%1; %2 of %3 runs have completed")
                             .arg(wordFor(*this))
                             .arg(completed)
                             .arg(study.plannedRuns);
    return failed > 0 ? Message::tr("%1, and %2 failed").arg(line).arg(failed) : line;
}

QStringList unfinishedJobs(const QString& folder) {
    if (!StudyFolder::isStudy(folder)) {
        const RunFolder run = RunFolder::open(folder);
        return run.summary().status == Status::Completed ? QStringList() : QStringList(run.path());
    }
    const StudyFolder study = StudyFolder::open(folder);
    const bool isDone = study.summary().isBatched && StudyProgress::ofBatches(study).isComplete();
    return isDone ? QStringList() : study.jobs();
}

QString studyLogFile(const StudyFolder& folder) {
    return QDir(folder.path()).filePath("events.jsonl");
}

} // namespace pb
