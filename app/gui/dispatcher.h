#pragma once

#include "app/gui/background.h"
#include "app/gui/runner.h"

namespace pb {

/// Starts and cancels a folder's work, whether that is a run or a whole study, and whether this
/// window, a terminal or Slurm has it. Requests take effect in order.
class Dispatcher : public QObject {
    Q_OBJECT

public:
    explicit Dispatcher(Runner& runner) : m_runner(runner) {}

    /// Queues what is unfinished in this window.
    void start(const QString& folder);
    /// Queues membership inference on its completed classifiers.
    void audit(const QString& folder);
    void cancel(const QString& folder);
    void runNext(const QStringList& jobs) { m_runner.putFirst(jobs); }
    /// The jobs of this window's queue that are the folder or lie in it.
    [[nodiscard]] QStringList pendingIn(const QString& folder) const;

signals:
    void failed(const QString& problem);

private:
    void report(const std::vector<Problem>& problems);

    Runner& m_runner;
    Background m_background;
};

} // namespace pb
