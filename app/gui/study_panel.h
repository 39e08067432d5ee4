#pragma once

#include "app/gui/design.h"
#include "app/gui/study_clock.h"

#include <QScrollArea>

class QLabel;
class QPushButton;

namespace pb {

/// The design's seeds, variants and axes, and what they add up to: runs, privacy and time.
class StudyPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit StudyPanel(Design& design);

    /// The time is probed only while someone looks and nothing runs.
    void setOnShow(bool isOnShow);
    void setMachineBusy(bool isBusy);
    [[nodiscard]] const StudyClock& clock() const { return m_clock; }

signals:
    void editRequested(const pb::Design::Edits& edits);

private:
    void showOutline(const Design& design);

    QLabel* m_outline;
    QLabel* m_estimate;
    QPushButton* m_measure;
    bool m_isOnShow = false;
    bool m_isMachineBusy = false;
    StudyClock m_clock;
};

} // namespace pb
