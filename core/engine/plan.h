#pragma once

#include "audit/options.h"
#include "config/experiment.h"
#include "engine/workload.h"
#include "io/data_source.h"
#include "store/run_folder.h"
#include "training/device.h"

namespace pb {

struct RegressionSource;

/// What an experiment will do: its split, noise, steps and privacy statement. Making one lists the
/// data but reads no image.
struct Plan {
    Experiment experiment;
    /// Its catalogue is split and partitioned. A regression's has only a name and notes.
    DataSource data = {};
    std::shared_ptr<const RegressionSource> rows = {};
    std::set<Role> drawnSplits = {}; ///< Held out at random, and not given with the data.
    Metadata metadata = {};
    Hardware hardware = {};
    std::string technique = {};
    Allowance budget = {};
    Unit unit = Unit::Record; ///< What `metadata` counts.
    std::shared_ptr<Workload> workload = {};
    std::shared_ptr<Tuner> tuner = {}; ///< Null if the experiment is not tuned.
    std::optional<TuningOutline> tuning = {};
    std::optional<AuditOptions> audit = {};
    AlgorithmPlan summary = {};

    /// Throws InputError with every problem, each with its file and line. Of a study, it plans the
    /// first cell.
    static Plan of(const Experiment& experiment, Task& task);
    /// The plan of an experiment with the same data, split and unit, without listing them again.
    [[nodiscard]] Plan replanned(const Experiment& changed) const;

    /// What the user should hear before the run starts, besides `data.notes`, which can name
    /// training files and so stay out of anything that may be shared.
    [[nodiscard]] std::vector<Message> notes() const;
    /// Those that are not about unused keys.
    [[nodiscard]] std::vector<Message> notesOnTheWork() const;
    /// A line or two on the data, the steps and the hardware.
    [[nodiscard]] Message description() const;
    /// The description, and then any diagnosis.
    [[nodiscard]] Message outline() const;
    [[nodiscard]] Randomness randomness() const;
    /// Picks the held-out records, or draws a regression's generated ones.
    [[nodiscard]] std::uint64_t dataSeed() const;
    /// Of the data, and of which records are held out. It is private.
    [[nodiscard]] std::string splitHash(const Task& task) const;
    /// Of the training units, about how many the released model is fitted on.
    [[nodiscard]] double fittedShare() const;
    /// Whether the run must withhold its number of trials, the losing ones, and its costs.
    [[nodiscard]] bool keepsTrialsSecret() const;
    /// Runs the loaded workload, under the tuner if there is one.
    [[nodiscard]] Outcome run(TuningHost& host) const;
    /// As it is when queued.
    [[nodiscard]] RunSummary runSummary() const;

    /// Queues the run on disk, in `folder`.
    [[nodiscard]] RunFolder createRun(const QString& folder) const;
    /// Queues it in a new folder under the experiment's output_dir, or else under `workspace`.
    [[nodiscard]] RunFolder createRunUnder(const QString& workspace) const;
};

/// Where runs go if nothing else says: "results" in the current folder.
QString defaultWorkspace();

} // namespace pb
