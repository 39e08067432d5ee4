#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

namespace pb {

/// Lets any thread pause or cancel a job. The job looks in between its steps.
class Control {
public:
    void setPaused(bool paused);
    void cancel();

    [[nodiscard]] bool isCancelled() const;
    void throwIfCancelled() const;
    /// Blocks while paused, calling `notify` with true before the wait and false after it.
    void waitWhilePaused(const std::function<void(bool paused)>& notify) const;

private:
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    bool m_paused = false;
    bool m_cancelled = false;
};

} // namespace pb
