#pragma once

#include "app/gui/time_left.h"
#include "store/study_progress.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace pb {

/// The monitor, under the progress of the study that its run belongs to.
class StudyStatus : public QWidget {
    Q_OBJECT

public:
    explicit StudyStatus(QWidget* monitor);
    /// Null shows the monitor alone. `runs` are the study's, as far as they are known.
    void display(const StudyProgress* progress, const std::vector<RunSummary>& runs);

private:
    void showTimeLeft(const StudyProgress& progress);

    QWidget* m_monitor;
    QWidget* m_strip;
    QLabel* m_headline;
    QLabel* m_privacy;
    QProgressBar* m_progress;
    QLabel* m_nothingToWatch;
    std::string m_timedStudy;
    bool m_hasSecretPace = false;
    TimeLeft m_timeLeft;
};

} // namespace pb
