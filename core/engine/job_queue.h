#pragma once

#include "engine/job.h"

#include <deque>
#include <thread>

namespace pb {

/// Marks a job that will not be started after all. It throws nothing.
JobOutcome cancelUnstarted(const QString& path);

/// Runs folders one at a time, so that each run's costs are its own, on one long-lived thread,
/// because LibTorch keeps memory for every thread that it has seen.
class JobQueue {
public:
    /// Either may be called from any thread, and must not call the queue.
    struct Listener {
        EventSink event;
        std::function<void(const QString& folder, const JobOutcome&)> ended;
    };

    explicit JobQueue(Listener listener);
    /// Cancels what is left, and waits for it.
    ~JobQueue();

    void add(const QString& folder);
    /// A running job saves a checkpoint and stops. A waiting one never starts.
    void cancel(const QString& folder);
    void cancelAll();
    /// Holds the running job between two steps, and with it the queue.
    void setPaused(bool paused);
    /// Whether every job ended within `timeout`.
    bool waitUntilIdle(std::chrono::milliseconds timeout);

private:
    struct Job {
        QString folder;
        std::shared_ptr<Control> control;
    };
    void work(const std::stop_token& stop);
    void cancelWhere(const std::function<bool(const Job&)>& matches);

    Listener m_listener;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Job> m_waiting;
    std::optional<Job> m_running;
    std::jthread m_thread; // last, so that it stops before the rest is destroyed
};

} // namespace pb
