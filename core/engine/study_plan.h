#pragma once

#include "config/study.h"
#include "engine/plan.h"
#include "store/study_folder.h"

namespace pb {

/// What a study will do: a plan for each of its cells, at the first seed.
struct StudyPlan {
    std::shared_ptr<const Study> study;
    StudySummary summary;
    std::vector<Plan> cells = {};
    /// Each names a cell by its place and settings, whatever else the study has.
    std::vector<std::string> cellIds = {};
    std::optional<QString> outputFolder = {};

    /// `experiment` must have a study. Throws InputError with the first cell that has no plan.
    static StudyPlan of(const Experiment& experiment, Task& task);

    /// The runs of one cell, in order.
    [[nodiscard]] std::vector<StudyPlace> placesOf(std::size_t cell) const;
    [[nodiscard]] std::string runId(std::size_t cell, const StudyPlace& place) const;
    /// The counts, and what the runs will reveal together.
    [[nodiscard]] Message description() const;
    [[nodiscard]] PrivacyStatement combinedPrivacy() const;
    /// The cells' notes, each once.
    [[nodiscard]] std::vector<Message> notes() const;

    /// Queues every run in `folder`. If that holds a study whose runs are all among these, it is
    /// extended, and its finished runs stay.
    [[nodiscard]] StudyFolder create(const QString& folder, Task& task) const;
    /// The same in a new folder under the study's output_dir, or else under `workspace`.
    [[nodiscard]] StudyFolder createUnder(const QString& workspace, Task& task) const;
};

/// Gives a cell's experiment the name and seeds of one of its runs.
void placeIn(Experiment& experiment, const StudyPlace& place);

} // namespace pb
