#include "app/gui/end_notice.h"

#include "io/files.h"
#include "store/run_folder.h"
#include "store/study_progress.h"

#include <QApplication>
#include <QPushButton>

namespace pb {
namespace {

Message outcomeOf(const QString& folder) try {
    const Message line = Message::tr("%1 has ended: %2.");
    if (StudyFolder::isStudy(folder)) {
        const StudyProgress progress = StudyProgress::ofBatches(StudyFolder(folder));
        return line.arg(progress.study.name).arg(progress.description());
    }
    const RunSummary run = RunFolder(folder).summary();
    return line.arg(run.name).arg(run.state());
} catch (const std::exception& error) {
    return describe(error);
}

} // namespace

EndNotice::EndNotice(const Runner& runner) : Banner("notice", Calm), m_runner(runner) {
    connect(addButton("showEnded", tr("Show")), &QPushButton::clicked, this, [this] {
        hide();
        emit showRequested(m_last);
    });
    connect(&runner, &Runner::ended, this, &EndNotice::count);
    connect(&runner, &Runner::changed, this, &EndNotice::onQueueChanged);
}

void EndNotice::count(const QString& folder, Status status) {
    m_last = folder;
    ++m_ended;
    m_completed += status == Status::Completed ? 1 : 0;
    m_cancelled += status == Status::Cancelled ? 1 : 0;
}

void EndNotice::onQueueChanged() {
    if (!m_runner.pending().isEmpty()) {
        hide();
        return;
    }
    if (m_ended > m_cancelled) { // whoever cancelled knows
        report(m_ended == 1
                   ? translated(outcomeOf(m_last))
                   : tr("The queue has ended: %1 of %2 completed.").arg(m_completed).arg(m_ended));
        QApplication::alert(window());
    }
    m_ended = m_completed = m_cancelled = 0;
}

} // namespace pb
