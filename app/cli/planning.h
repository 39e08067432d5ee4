#pragma once

#include "app/cli/terminal.h"
#include "base/text.h"
#include "engine/diagnosis.h"
#include "engine/plan.h"

namespace pb::cli {

/// Its cause can name or quote a training record, so standard output withholds it.
class PrivateInputError : public InputError {
public:
    using InputError::InputError;
};

/// A refused plan has no statement to go by, so asking for DP is what makes its cause private.
inline Plan planOf(const QString& fileOrPreset, const std::vector<std::string>& overrides) {
    const Experiment experiment = Experiment::read(Document::open(fileOrPreset), overrides);
    Task task = terminalTask();
    try {
        return Plan::of(experiment, task);
    } catch (const InputError& error) {
        if (experiment.problems.empty() && experiment.settings.flag("differential_privacy.enabled"))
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
