#include "base/control.h"

#include "base/error.h"

namespace pb {

void Control::setPaused(bool paused) {
    const std::scoped_lock lock(m_mutex);
    m_paused = paused;
    m_changed.notify_all();
}

void Control::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_cancelled = true;
    m_changed.notify_all();
}

bool Control::isCancelled() const {
    const std::scoped_lock lock(m_mutex);
    return m_cancelled;
}

void Control::throwIfCancelled() const {
    if (isCancelled())
        throw Cancelled();
}

void Control::waitWhilePaused(const std::function<void(bool)>& notify) const {
    const auto mayGoOn = [this] { return !m_paused || m_cancelled; };
    std::unique_lock lock(m_mutex);
    if (mayGoOn())
        return;
    lock.unlock();
    notify(true);
    lock.lock();
    m_changed.wait(lock, mayGoOn);
    lock.unlock();
    notify(false);
}

} // namespace pb
