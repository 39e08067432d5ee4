#include "app/gui/study_status.h"

#include "config/study.h"
#include "tuning/options.h"
#include "widgets/labels.h"

#include <QGridLayout>
#include <QProgressBar>

namespace pb {
namespace {

/// The pace of runs whose tuner stops at random would tell their secret numbers of trials.
bool hasSecretPace(const StudySummary& summary) try {
    const StudyFolder folder(QString::fromStdString(summary.folder));
    const auto study = Experiment::read(Document::open(folder.configurationFile())).study;
    return !study || std::ranges::any_of(study->cells, [](const Study::Cell& cell) {
        const auto method = TunerOptions::methodIn(cell.experiment.settings);
        return method && TunerOptions::stopsAtRandom(*method);
    });
} catch (const std::exception&) {
    return true;
}

} // namespace

StudyStatus::StudyStatus(QWidget* monitor)
    : m_monitor(monitor), m_strip(new QWidget), m_headline(headingLabel({})),
      m_privacy(plainLabel()), m_progress(new QProgressBar),
      m_nothingToWatch(plainLabel(
          tr("A regression study has no curves to watch. Its results are under Compare."))) {
    m_nothingToWatch->setAlignment(Qt::AlignCenter);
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
    layout->addWidget(m_nothingToWatch, 1);
    m_nothingToWatch->hide();
    m_strip->hide();
}

void StudyStatus::display(const StudyProgress* progress, const std::vector<RunSummary>& runs) {
    m_strip->setVisible(progress != nullptr);
    m_monitor->setVisible(progress == nullptr || !progress->study.isBatched);
    m_nothingToWatch->setVisible(m_monitor->isHidden());
    if (progress == nullptr)
        return;
    const StudySummary& study = progress->study;
    m_headline->setText(
        translated(Message::tr("%1: %2").arg(study.name).arg(progress->description())));
    m_progress->setRange(0, static_cast<int>(study.plannedRuns));
    m_progress->setValue(static_cast<int>(progress->completed));
    showTimeLeft(*progress);
    // A sum over fewer runs than have been published would understate it.
    const bool knowsEveryRun =
        runs.size() >= (study.isBatched ? progress->completed : study.plannedRuns);
    m_privacy->setText(knowsEveryRun ? translated(describeCombined(combinedPrivacy(study, runs)))
                                     : QString());
}

void StudyStatus::showTimeLeft(const StudyProgress& progress) {
    const StudySummary& study = progress.study;
    if (progress.running > 0 && std::exchange(m_timedStudy, study.folder) != study.folder) {
        m_hasSecretPace = hasSecretPace(study);
        m_timeLeft.reset();
    }
    const bool hasStopped = progress.running == 0 && (progress.open == 0 || progress.stopped > 0);
    if (hasStopped || m_hasSecretPace || m_timedStudy != study.folder)
        m_timeLeft.reset();
    else
        m_timeLeft.observe(static_cast<double>(progress.completed + progress.failed) /
                           static_cast<double>(study.plannedRuns));
    m_progress->setFormat(m_timeLeft.appendedTo(tr("%p%")));
}

} // namespace pb
