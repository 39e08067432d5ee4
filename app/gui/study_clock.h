#pragma once

#include "app/gui/preview.h"
#include "engine/time_probe.h"

#include <QProcess>
#include <QTimer>
#include <deque>

namespace pb {

/// Estimates a study's time from a brief probe of each kind of run. The probes are made in a child
/// process, as the runs will be, and are remembered while the window is open.
class StudyClock : public QObject {
    Q_OBJECT

public:
    StudyClock();
    ~StudyClock() override { stop(); }

    void setStudy(const std::optional<StudyOutline>& study);
    /// Whether it may probe unasked. A probe would disturb the costs of a run.
    void setMayProbe(bool mayProbe);
    /// Probes every kind afresh, for as long as that takes.
    void measure();

    /// Nothing until every kind has been timed.
    [[nodiscard]] std::optional<double> seconds() const;
    [[nodiscard]] QString text() const;

signals:
    void changed();

private:
    void start();
    void stop();
    void readPaces();
    void giveUp(const QString& reason);

    std::optional<StudyOutline> m_study;
    std::map<std::string, Pace> m_paces; ///< By kind.
    double m_secondsToStart = 0;
    std::deque<std::string> m_awaited;
    QString m_obstacle;
    bool m_mayProbe = false;
    QTimer m_pause; // lets a run of edits end first
    QTimer m_patience;
    QProcess m_process;
};

} // namespace pb
