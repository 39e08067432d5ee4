#include "engine/job_queue.h"

#include "base/periodic.h"
#include "store/cancel_request.h"
#include "store/study_folder.h"

namespace pb {
namespace {

/// Runs the job, and meanwhile looks for another process's request to cancel it.
JobOutcome runWatched(const QString& folder, Control& control, const EventSink& listener) {
    if (isCancelRequested(folder))
        return cancelUnstarted(folder);
    const std::jthread watcher = repeatEvery(std::chrono::milliseconds(250), [&] {
        if (isCancelRequested(folder))
            control.cancel();
    });
    return runJob(folder, control, listener);
}

} // namespace

JobOutcome cancelUnstarted(const QString& path) {
    if (StudyFolder::isStudy(path))
        return {Status::Cancelled};
    try {
        const RunFolder folder = RunFolder::open(path);
        const auto lock = folder.lock();
        // A study's run stays queued, which is how the study knows that it spent nothing.
        if (const RunSummary run = folder.summary(); run.status == Status::Queued && !run.place)
            folder.setStatus(Status::Cancelled);
        return {Status::Cancelled};
    } catch (const std::exception& error) {
        return {Status::Failed, describe(error)};
    }
}

JobQueue::JobQueue(Listener listener)
    : m_listener(std::move(listener)),
      m_thread([this](const std::stop_token& stop) { work(stop); }) {}

JobQueue::~JobQueue() {
    cancelAll();
}

void JobQueue::add(const QString& folder) {
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back({folder, std::make_shared<Control>()});
    m_changed.notify_all();
}

void JobQueue::cancel(const QString& folder) {
    cancelWhere([&](const Job& job) { return job.folder == folder; });
}

void JobQueue::cancelAll() {
    cancelWhere([](const Job&) { return true; });
}

void JobQueue::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    if (m_running)
        m_running->control->setPaused(paused);
    else if (!m_waiting.empty())
        m_waiting.front().control->setPaused(paused);
}

bool JobQueue::waitUntilIdle(std::chrono::milliseconds timeout) {
    std::unique_lock lock(m_mutex);
    return m_changed.wait_for(lock, timeout, [this] { return !m_running && m_waiting.empty(); });
}

void JobQueue::work(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return !m_waiting.empty(); })) {
        const Job job = m_waiting.front();
        m_waiting.pop_front();
        m_running = job;
        lock.unlock();
        const JobOutcome outcome = runWatched(job.folder, *job.control, m_listener.event);
        lock.lock();
        m_listener.ended(job.folder, outcome);
        m_running.reset();
        m_changed.notify_all();
    }
}

void JobQueue::cancelWhere(const std::function<bool(const Job&)>& matches) {
    const std::scoped_lock lock(m_mutex);
    if (m_running && matches(*m_running))
        m_running->control->cancel();
    for (const Job& job : m_waiting)
        if (matches(job))
            m_listener.ended(job.folder, cancelUnstarted(job.folder));
    std::erase_if(m_waiting, matches);
    m_changed.notify_all();
}

} // namespace pb
