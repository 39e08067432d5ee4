#include "app/cli/execution.h"

#include "analysis/run_figures.h"
#include "app/cli/terminal.h"

#include <QElapsedTimer>

namespace pb::cli {
namespace {

/// Prints a run's events to standard error, with a progress line every few seconds.
class Progress {
public:
    Progress(std::string technique, bool includePrivate)
        : m_technique(std::move(technique)), m_includePrivate(includePrivate) {
        m_quiet.start();
    }

    void operator()(const Event& event) {
        Message line = event.visibility == Visibility::Public && event.type != "error"
                           ? describe(event, m_technique)
                           : Message();
        if (event.type == "trial" && line.empty() && m_includePrivate)
            line = Message::tr("Private: %1").arg(event.message);
        if (event.type == "progress" && event.visibility == Visibility::Public &&
            m_quiet.hasExpired(5000))
            line = Message::tr("Step %1 of %2")
                       .arg(event.value("step").value_or(0))
                       .arg(event.value("steps").value_or(0));
        // By tenths, since the clock would tell of secret counts.
        if (const auto tenths = static_cast<int>(10 * event.value("runs_done").value_or(0) /
                                                 event.value("runs").value_or(1));
            event.type == "study" && std::exchange(m_tenths, tenths) != tenths)
            line = Message::tr("Run %1 of %2")
                       .arg(event.value("runs_done").value_or(0))
                       .arg(event.value("runs").value_or(0));
        if (line.empty())
            return;
        tell(line);
        m_quiet.restart();
    }

private:
    std::string m_technique;
    bool m_includePrivate;
    int m_tenths = 0;
    QElapsedTimer m_quiet;
};

} // namespace

JobOutcome execute(const QString& folder, const std::string& technique,
                   const Arguments& arguments) {
    // One queue for all jobs, since LibTorch keeps memory for every thread that it has seen.
    static EventSink progress;
    static JobOutcome outcome;
    static JobQueue queue(
        {.event = [](const Event& event) { progress(event); },
         .ended = [](const QString&, const JobOutcome& ended) { outcome = ended; }});
    progress = Progress(technique, arguments.includePrivate);
    queue.add(folder);
    finish(queue);
    return outcome;
}

} // namespace pb::cli
