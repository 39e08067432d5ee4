#include "app/gui/study_status.h"

#include "widgets/labels.h"

#include <QGridLayout>
#include <QProgressBar>

namespace pb {

StudyStatus::StudyStatus(QWidget* monitor)
    : m_monitor(monitor), m_strip(new QWidget), m_headline(headingLabel({})),
      m_privacy(plainLabel()), m_progress(new QProgressBar) {
    m_headline->setObjectName("studyHeadline");
    m_privacy->setObjectName("studyPrivacy");
    m_progress->setObjectName("studyProgress");
    m_progress->setAccessibleName(tr("Runs completed"));
    auto* grid = new QGridLayout(m_strip);
    grid->setContentsMargins(4, 2, 4, 4);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_headline, 0, 0);
    grid->addWidget(m_progress, 0, 1);
    grid->addWidget(m_privacy, 1, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_strip, 0, Qt::AlignTop);
    layout->addWidget(monitor, 1);
    m_strip->hide();
}

void StudyStatus::display(const StudyProgress* progress, const std::vector<RunSummary>& runs) {
    m_strip->setVisible(progress != nullptr);
    m_monitor->setVisible(progress == nullptr || !progress->study.isBatched);
    if (progress == nullptr)
        return;
    const StudySummary& study = progress->study;
    m_headline->setText(
        translated(Message::tr("%1: %2").arg(study.name).arg(progress->description())));
    m_progress->setRange(0, static_cast<int>(study.plannedRuns));
    m_progress->setValue(static_cast<int>(progress->completed));
    // A sum over fewer runs than have been published would understate it.
    const bool knowsEveryRun =
        runs.size() >= (study.isBatched ? progress->completed : study.plannedRuns);
    m_privacy->setText(knowsEveryRun ? translated(describeCombined(combinedPrivacy(study, runs)))
                                     : QString());
}

} // namespace pb
