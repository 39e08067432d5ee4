#pragma once

#include "config/experiment.h"
#include "io/data_source.h"
#include "store/run_folder.h"
#include "training/image_training.h"

namespace pb {

/// What an experiment will do: its split, noise, steps and privacy statement. Making one lists the
/// data but reads no image.
struct Plan {
    Experiment experiment;
    DataSource data; ///< Its catalogue is split and partitioned.
    Metadata metadata = {};
    Hardware hardware = {};
    std::string technique = {};
    Allowance budget = {};
    Unit unit = Unit::Record; ///< What `metadata` counts.
    std::shared_ptr<ImageTraining> algorithm = {};
    AlgorithmPlan summary = {};

    /// Throws InputError with every problem, each with its file and line.
    static Plan of(const Experiment& experiment, Task& task);
    /// The plan of an experiment with the same data, split and unit, without listing them again.
    [[nodiscard]] Plan replanned(const Experiment& changed) const;

    /// What the user should hear before the run starts, besides `data.notes`, which can name
    /// training files and so stay out of anything that may be shared.
    [[nodiscard]] std::vector<Message> notes() const;
    /// A line or two on the data, the steps and the hardware.
    [[nodiscard]] Message description() const;
    /// The description, and then any diagnosis.
    [[nodiscard]] Message outline() const;
    [[nodiscard]] Randomness randomness() const;

    /// Queues the run on disk, in `folder`.
    [[nodiscard]] RunFolder createRun(const QString& folder) const;
    /// Queues it in a new folder under the experiment's output_dir, or else under `workspace`.
    [[nodiscard]] RunFolder createRunUnder(const QString& workspace) const;
};

/// Where runs go if nothing else says: "results" in the current folder.
QString defaultWorkspace();

} // namespace pb
