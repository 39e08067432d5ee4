#pragma once

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "base/text.h"
#include "config/study.h"
#include "engine/diagnosis.h"
#include "engine/plan.h"

namespace pb::cli {

/// Its cause can name or quote a training record, so standard output withholds it.
class PrivateInputError : public InputError {
public:
    using InputError::InputError;
};

inline Experiment experimentOf(const Arguments& arguments) {
    return Experiment::read(Document::open(QString::fromStdString(arguments.target)),
                            arguments.overrides);
}

/// A Plan or a StudyPlan. A refused one has no statement to go by, so asking for DP is what makes
/// its cause private.
template <typename Planned>
Planned planOf(const Experiment& experiment) {
    Task task = terminalTask();
    try {
        return Planned::of(experiment, task);
    } catch (const InputError& error) {
        if (experiment.problems.empty() && asksForPrivacy(experiment))
            throw PrivateInputError(error.problems());
        throw;
    }
}

/// The plan's notes, and what to type if the run is unlikely to learn.
inline std::vector<Message> notesWithRemedy(const Plan& plan) {
    std::vector<Message> notes = plan.notes();
    if (const auto diagnosis = Diagnosis::of(plan); diagnosis && !diagnosis->remedy.empty())
        notes.push_back(Message::tr("%1 For settings that learn, add: --set %2")
                            .arg(diagnosis->text())
                            .arg(join(diagnosis->overrides(), " --set ")));
    return notes;
}

} // namespace pb::cli
