#include "app/gui/dispatcher.h"

#include "engine/slurm.h"
#include "store/audits.h"
#include "store/cancel_request.h"
#include "store/study_progress.h"

namespace pb {

void Dispatcher::start(const QString& folder) {
    m_background.run(
        [folder] {
            const QStringList jobs = unfinishedJobs(folder);
            std::ranges::for_each(jobs, withdrawCancel);
            return jobs;
        },
        [this](const QStringList& jobs) { m_runner.add(jobs); },
        std::bind_front(&Dispatcher::report, this));
}

void Dispatcher::audit(const QString& folder) {
    m_background.run(
        [folder] {
            QStringList jobs = RunFolder::find(folder);
            jobs.removeIf(
                [](const QString& job) { return !canBeAudited(RunFolder(job).summary()); });
            for (const QString& job : std::as_const(jobs)) {
                withdrawCancel(job);
                requestAudit(RunFolder(job));
            }
            return jobs;
        },
        [this](const QStringList& jobs) { m_runner.add(jobs); },
        std::bind_front(&Dispatcher::report, this));
}

void Dispatcher::cancel(const QString& folder) {
    m_runner.cancel(pendingIn(folder));
    m_background.run([folder] { return cancelEverywhere(folder); },
                     [this](const Message& note) {
                         if (!note.empty())
                             report({{note}});
                     },
                     std::bind_front(&Dispatcher::report, this));
}

QStringList Dispatcher::pendingIn(const QString& folder) const {
    const QString inside = folder + '/';
    QStringList jobs = m_runner.pending();
    jobs.removeIf([&](const QString& job) {
        return folder.isEmpty() || (job != folder && !job.startsWith(inside));
    });
    return jobs;
}

void Dispatcher::report(const std::vector<Problem>& problems) {
    emit failed(translated(problems.front().describe()));
}

} // namespace pb
