#include "app/gui/submitter.h"

#include "engine/plan.h"

namespace pb {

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
            const Plan plan = Plan::of(Experiment::read(document), task);
            task.throwIfCancelled();
            return plan.createRunUnder(workspace).summary();
        },
        [this](const RunSummary& run) {
            emit submitted(run);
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
