#pragma once

#include "base/control.h"
#include "base/error.h"

#include <QDeadlineTimer>

namespace pb {

/// Lets slow reading show its progress and be cancelled.
class Task {
public:
    using Listener = std::function<void(const Message&)>;

    Task(const Control& control, Listener listener)
        : m_control(&control), m_listener(std::move(listener)) {}
    /// For previews: silent, and never on the network.
    static Task quiet();

    [[nodiscard]] bool mayDownload() const { return m_control != nullptr; }
    [[nodiscard]] bool isCancelled() const {
        return m_control != nullptr && m_control->isCancelled();
    }
    void throwIfCancelled() const;
    /// Tells the listener "activity: 40%", but only every few seconds.
    void advance(const Message& activity, double done, double total);

private:
    Task() = default;

    const Control* m_control = nullptr;
    Listener m_listener;
    QDeadlineTimer m_nextReport{1000};
};

/// A quiet task needs something that is not on this machine yet.
class DownloadNeeded : public Error {
public:
    using Error::Error;
};

} // namespace pb
