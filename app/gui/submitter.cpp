#include "app/gui/submitter.h"

#include "engine/study_plan.h"

namespace pb {
namespace {

struct Queued {
    std::vector<RunSummary> runs;
    std::optional<StudySummary> study = {};
};

Queued queue(const Experiment& experiment, const QString& workspace, Task& task) {
    if (experiment.study) {
        const StudyFolder folder = StudyPlan::of(experiment, task).createUnder(workspace, task);
        return {folder.runs(), folder.summary()};
    }
    const Plan plan = Plan::of(experiment, task);
    task.throwIfCancelled();
    return {{plan.createRunUnder(workspace).summary()}};
}

} // namespace

void Submitter::submit(const Document& document, const QString& workspace) {
    const auto showActivity = [this](const Message& activity) {
        QMetaObject::invokeMethod(this, [this, activity] {
            m_activity = translated(activity);
            emit changed();
        });
    };
    m_background.run(
        [=, control = m_control] {
            Task task(*control, showActivity);
            return queue(Experiment::read(document), workspace, task);
        },
        [this](const Queued& queued) {
            if (queued.study)
                emit submittedStudy(*queued.study, queued.runs);
            else
                emit submitted(queued.runs.front());
            finishOne();
        },
        [this, control = m_control](const std::vector<Problem>& problems) {
            if (!control->isCancelled())
                emit failed(translated(problems.front().describe()));
            finishOne();
        });
    ++m_unfinished;
    emit changed();
}

void Submitter::cancel() {
    std::exchange(m_control, std::make_shared<Control>())->cancel();
}

void Submitter::finishOne() {
    --m_unfinished;
    m_activity.clear();
    emit changed();
}

} // namespace pb
