#include "io/task.h"

namespace pb {

Task Task::quiet() {
    return {};
}

void Task::throwIfCancelled() const {
    if (isCancelled())
        throw Cancelled();
}

void Task::advance(const Message& activity, double done, double total) {
    if (!m_listener || !m_nextReport.hasExpired() || total <= 0)
        return;
    m_listener(Message::tr("%1: %2%").arg(activity).arg(static_cast<int>(100 * done / total)));
    m_nextReport.setRemainingTime(3000);
}

} // namespace pb
