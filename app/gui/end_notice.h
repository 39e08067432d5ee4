#pragma once

#include "app/gui/banner.h"
#include "app/gui/runner.h"

namespace pb {

/// Says how the queue's work went once all of it has ended, and asks the desktop for attention.
class EndNotice : public Banner {
    Q_OBJECT

public:
    explicit EndNotice(const Runner& runner);

signals:
    /// For the job that ended last.
    void showRequested(const QString& folder);

private:
    void count(const QString& folder, Status status);
    void onQueueChanged();

    const Runner& m_runner;
    QString m_last;
    int m_ended = 0;
    int m_completed = 0;
    int m_cancelled = 0;
};

} // namespace pb
