#pragma once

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
    QWidget* m_monitor;
    QWidget* m_strip;
    QLabel* m_headline;
    QLabel* m_privacy;
    QProgressBar* m_progress;
};

} // namespace pb
