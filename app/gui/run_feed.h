#pragma once

#include "analysis/run_figures.h"
#include "store/event_log.h"

#include <QStringList>
#include <deque>
#include <vector>

namespace pb {

/// Turns a run's event logs into figures as they grow. One thread at a time may use it.
class RunFeed {
public:
    struct Update {
        std::vector<Figure> overview;
        std::vector<Figure> diagnostics;
        std::deque<Event> lines = {}; ///< The newest of the events that have words.
    };

    /// Of no run.
    RunFeed() = default;
    explicit RunFeed(const RunSummary& run);

    /// Whether reading the logs and making their figures would hold up the window.
    [[nodiscard]] bool isLong() const;
    /// Whether there were new events.
    bool read(const RunSummary& run);
    [[nodiscard]] Update takeUpdate(const RunSummary& run);
    [[nodiscard]] const RunHistory& history() const { return m_history; }

private:
    QStringList m_logs;
    std::vector<EventReader> m_readers;
    RunHistory m_history;
    std::deque<Event> m_lines;
};

} // namespace pb
