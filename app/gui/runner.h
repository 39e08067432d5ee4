#pragma once

#include "analysis/run_summary.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QProcess>

namespace pb {

/// Runs folders in turn in a child `privacybench` process, so that cost figures leave the window
/// out and a crash in training cannot take it down.
class Runner : public QObject {
    Q_OBJECT

public:
    /// LibTorch keeps kernels and buffers that would count towards the next run's peak memory, so
    /// only tiny runs share a process.
    static constexpr std::chrono::milliseconds kLongestSharedRun{2000};

    Runner() = default;
    /// Cancels what is left, and waits for its checkpoint.
    ~Runner() override;

    static QString program();

    void add(const QStringList& folders);
    /// The running one stops with a checkpoint. Those that wait just leave the queue.
    void cancel(const QStringList& folders);
    void setPaused(bool paused);
    /// Those of them that wait go to the head of the queue, in this order.
    void putFirst(const QStringList& folders);
    /// Hands the whole queue to the process, which finishes it without this one.
    void detach();

    /// The running folder first, then those that wait.
    [[nodiscard]] const QStringList& pending() const { return m_pending; }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] qint64 processId() const { return m_process ? m_process->processId() : 0; }

signals:
    void changed();
    /// `problem` is empty unless the run failed or its process died.
    void ended(const QString& folder, pb::Status status, const QString& problem);

private:
    void send(const char* command, const QString& folder = {});
    void runNext();
    void start();
    void readReplies(QProcess& process);
    void onProcessGone(QProcess& process);
    void end(const QString& folder, Status status, const QString& problem);

    QPointer<QProcess> m_process;
    QStringList m_pending;
    QElapsedTimer m_sinceRunBegan;
    bool m_isPaused = false;
};

} // namespace pb
