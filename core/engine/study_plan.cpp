#include "engine/study_plan.h"

#include "base/text.h"
#include "config/writer.h"
#include "engine/diagnosis.h"

namespace pb {
namespace {

using Keys = std::initializer_list<const char*>;

bool allAgreeOn(const Study& study, Keys keys) {
    return std::ranges::all_of(study.cells, [&](const Study::Cell& cell) {
        return std::ranges::all_of(keys, [&](const char* key) {
            return cell.experiment.settings.value(key) ==
                   study.cells.front().experiment.settings.value(key);
        });
    });
}

StudySummary summaryOf(const Experiment& experiment) {
    const Study& study = *experiment.study;
    const Settings& first = study.cells.front().experiment.settings;
    const bool isGenerated = isRegression(first) && !first.has("dataset.data_path");
    return {.name = experiment.settings.text("experiment.name"),
            .baseline = study.baseline,
            .comparisons = study.comparisons,
            .plannedRuns = study.runCount(),
            .isBatched = isRegression(first),
            .hasOneSplit =
                first.has("dataset.split_seed") && !isGenerated &&
                allAgreeOn(study,
                           {"dataset.split_seed", "dataset.validation_split", "dataset.test_split",
                            "dataset.name", "dataset.data_path", "dataset.n_samples",
                            "dataset.labels", "dataset.id_column", "dataset.label_column",
                            "dataset.group_column", "dataset.target_column", "dataset.header_row",
                            "dataset.delimiter", "dataset.column_names"}),
            .hasOnePartition =
                allAgreeOn(study, {"dataset.client_column"}) &&
                (first.has("dataset.client_column") ||
                 (study.seeds.size() == 1 &&
                  allAgreeOn(study, {"federated.num_clients", "federated.data_partition",
                                     "federated.alpha"})))};
}

/// What does not change a result does not change the id.
std::string idOf(const Study::Cell& cell) {
    Experiment bare = cell.experiment;
    for (const char* key :
         {"experiment.name", "experiment.description", "experiment.seed", "experiment.output_dir"})
        bare.settings.set(key, {});
    const std::string label = StudyPlace{{}, cell.variant, cell.point}.label();
    return safeName(label).toStdString() + '_' +
           Sha256().addText(label).addText(resolvedYaml(bare)).finishAsHex().substr(0, 10);
}

Plan planAt(Experiment experiment, const StudyPlace& place, Task& task) try {
    task.throwIfCancelled();
    placeIn(experiment, place);
    return Plan::of(experiment, task);
} catch (const InputError& error) {
    Problem problem = error.problems().front();
    problem.message = Message::tr("In %1: %2").arg(place.label()).arg(problem.message);
    throw InputError({problem});
}

struct QueuedRun {
    RunSummary summary;
    std::string configuration;
};

/// Seed by seed, so that a study that is cut short still compares every cell.
std::vector<QueuedRun> planEveryRun(const StudyPlan& plan, Task& task) {
    std::vector<QueuedRun> runs;
    for (std::size_t seed = 0; !plan.summary.isBatched && seed < plan.study->seeds.size(); ++seed) {
        for (std::size_t cell = 0; cell < plan.cells.size(); ++cell) {
            const Study::Cell& design = plan.study->cells[cell];
            const StudyPlace place{{}, design.variant, design.point, plan.study->seeds[seed]};
            const Plan own = seed == 0 ? plan.cells[cell] : planAt(design.experiment, place, task);
            QueuedRun& run = runs.emplace_back(own.runSummary(), resolvedYaml(own.experiment));
            run.summary.id = plan.runId(cell, place);
            run.summary.place = place;
        }
    }
    return runs;
}

StudyFolder write(const StudyPlan& plan, const StudyFolder& folder, const StudySummary& identity,
                  std::vector<QueuedRun> runs) {
    StudySummary summary = plan.summary;
    summary.id = identity.id;
    summary.created = identity.created;
    std::vector<std::string> ids;
    for (QueuedRun& run : runs) {
        const RunFolder own = folder.run(ids.emplace_back(run.summary.id));
        if (run.summary.place)
            run.summary.place->study = summary.id;
        if (!RunFolder::isRun(own.path()))
            RunFolder::create(own.path(), run.summary, run.configuration);
    }
    folder.describe(summary, plan.study->yaml, plan.cellIds, ids);
    return folder;
}

void requireExtension(const StudyPlan& plan, const StudyFolder& folder) {
    std::set<std::string> planned(plan.cellIds.begin(), plan.cellIds.end());
    for (std::size_t cell = 0; cell < plan.cells.size(); ++cell)
        for (const StudyPlace& place : plan.placesOf(cell))
            planned.insert(plan.runId(cell, place));
    std::vector<std::string> stored = folder.cells();
    for (const RunSummary& run : folder.runs()) {
        if (!run.place) // to make it again would spend its budget twice, and count it once
            throw InputError(Message::tr("The study's run %1 is gone, so the study cannot grow. "
                                         "Restore it, or choose a new folder.")
                                 .arg(run.folder));
        stored.push_back(run.id);
    }
    for (const std::string& id : stored)
        if (!planned.contains(id))
            throw InputError(
                Message::tr(
                    "%1 holds another study: this one lacks its %2, or has other settings for it. "
                    "A study can gain seeds, variants and values. For any other change, choose a "
                    "new folder.")
                    .arg(verbatim(folder.path()))
                    .arg(id));
}

} // namespace

StudyPlan StudyPlan::of(const Experiment& experiment, Task& task) {
    StudyPlan plan{experiment.study, summaryOf(experiment)};
    if (experiment.settings.has("experiment.output_dir"))
        plan.outputFolder =
            QString::fromStdString(experiment.settings.text("experiment.output_dir"));
    for (const Study::Cell& cell : plan.study->cells) {
        plan.cells.push_back(
            planAt(cell.experiment, plan.placesOf(plan.cells.size()).front(), task));
        plan.cellIds.push_back(idOf(cell));
    }
    return plan;
}

std::vector<StudyPlace> StudyPlan::placesOf(std::size_t cell) const {
    const Study::Cell& design = study->cells.at(cell);
    std::vector<StudyPlace> places;
    for (const std::int64_t seed : study->seeds) {
        if (study->instanceSeeds.empty())
            places.push_back({summary.id, design.variant, design.point, seed});
        for (const std::int64_t instance : study->instanceSeeds)
            places.push_back({summary.id, design.variant, design.point, seed, instance});
    }
    return places;
}

std::string StudyPlan::runId(std::size_t cell, const StudyPlace& place) const {
    return cellIds.at(cell) + "_s" + std::to_string(place.seed) +
           (place.instanceSeed ? "_d" + std::to_string(*place.instanceSeed) : "");
}

Message StudyPlan::description() const {
    return Message::tr("Runs: %1, of %2 configurations. %3")
        .arg(study->runCount())
        .arg(cells.size())
        .arg(describeCombined(combinedPrivacy()));
}

PrivacyStatement StudyPlan::combinedPrivacy() const {
    PrivacySum sum;
    for (const Plan& cell : cells)
        sum.add(cell.summary.privacy, static_cast<std::int64_t>(study->runCount() / cells.size()));
    return sum.statementFor(summary);
}

std::vector<Message> StudyPlan::notes() const {
    std::vector<Message> notes;
    std::set<std::string> seen;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        std::vector<Message> own = cells[index].notesOnTheWork();
        if (const auto diagnosis = Diagnosis::of(cells[index]);
            diagnosis && diagnosis->isDoubtful())
            own.push_back(diagnosis->text());
        const Study::Cell& cell = study->cells[index];
        for (const Message& note : own)
            if (seen.insert(note.text()).second)
                notes.push_back(Message::tr("In %1: %2")
                                    .arg(StudyPlace{{}, cell.variant, cell.point}.label())
                                    .arg(note));
    }
    if (const auto unused = study->unusedKeys(); !unused.empty())
        notes.push_back(Message::tr("Unused in this study: %1.").arg(join(unused)));
    return notes;
}

StudyFolder StudyPlan::create(const QString& folder, Task& task) const {
    std::vector<QueuedRun> runs = planEveryRun(*this, task);
    makeFolder(folder);
    const StudyFolder target(folder);
    const auto lock = target.lock();
    if (StudyFolder::isStudy(folder)) {
        requireExtension(*this, StudyFolder::open(folder));
        return write(*this, target, target.summary(), std::move(runs));
    }
    if (RunFolder::isRun(folder) || QFile::exists(target.configurationFile()))
        throw InputError(Message::tr("%1 holds a run, or a study.yaml that this study would "
                                     "overwrite. Choose another folder.")
                             .arg(verbatim(folder)));
    return write(*this, target, {.id = newId(summary.name).toStdString(), .created = timeNow()},
                 std::move(runs));
}

StudyFolder StudyPlan::createUnder(const QString& workspace, Task& task) const {
    std::vector<QueuedRun> runs = planEveryRun(*this, task);
    const QString parent = outputFolder.value_or(workspace);
    const QString id = makeNewFolder(parent, summary.name);
    return write(*this, StudyFolder(QDir(parent).filePath(id)),
                 {.id = id.toStdString(), .created = timeNow()}, std::move(runs));
}

void placeIn(Experiment& experiment, const StudyPlace& place) {
    for (Settings* settings : {&experiment.settings, &experiment.asGiven}) {
        settings->set("experiment.name", place.runName());
        settings->set("experiment.seed", place.seed);
        settings->set("experiment.output_dir", {});
        if (place.instanceSeed)
            settings->set("dataset.instance_seed", *place.instanceSeed);
    }
}

} // namespace pb
