#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>
#include <functional>

namespace pb {

/// Keeps the window alive until `condition` holds. False if that takes longer than `milliseconds`.
inline bool holdsWithin(int milliseconds, const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(milliseconds);
    QTimer look; // for conditions that no event announces
    look.start(20);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

} // namespace pb
