#include "engine/plan.h"

#include "base/text.h"
#include "config/prior_tuning.h"
#include "config/study.h"
#include "config/tasks.h"
#include "config/writer.h"
#include "engine/diagnosis.h"
#include "engine/image_listing.h"
#include "engine/image_workload.h"
#include "engine/regression_workload.h"
#include "training/dp_options.h"

namespace pb {
namespace {

void listRows(Plan& plan, Task& task) {
    plan.rows =
        std::make_shared<RegressionSource>(RegressionSource::open(plan.experiment.settings, task));
    plan.data = {
        .name = plan.rows->name, .isSynthetic = plan.rows->isSynthetic, .notes = plan.rows->notes};
    plan.metadata = plan.rows->metadata;
}

void chooseAlgorithm(Plan& plan) {
    const Settings& settings = plan.experiment.settings;
    const bool isPrivate = settings.flag("differential_privacy.enabled");
    plan.budget = isPrivate ? DpOptions::budgetFrom(settings) : Allowance();
    plan.technique = isPrivate ? "DP" : "Plain";
    if (!plan.rows)
        arrangeImages(plan);
    plan.workload =
        plan.rows ? regressionWorkload(plan.experiment, plan.rows) : imageWorkload(plan.experiment);
    plan.tuner.reset();
    plan.tuning.reset();
    if (TunerOptions::methodIn(settings)) {
        plan.tuner =
            Tuner::create(TunerOptions::from(settings, plan.experiment.space), plan.workload);
        plan.tuning = plan.tuner->outline(plan.metadata, plan.budget);
        plan.summary = plan.tuner->plan(plan.metadata, plan.budget);
    } else {
        plan.summary = plan.workload->create({}, plan.metadata, Tunable::Use::Plan)
                           ->plan(plan.metadata, plan.budget);
    }
    plan.audit = AuditOptions::from(settings, plan.fittedShare() *
                                                  static_cast<double>(plan.metadata.nominalUnits));
    plan.summary.privacy.priorTuning = priorTuningIn(settings);
}

Message describeTuning(const TunerOptions& options, const TuningOutline& outline) {
    const std::string method = TunerOptions::nameOf(options.method);
    if (!TunerOptions::paysForSelection(options.method))
        return Message::tr("%1 runs up to %2 trials, and then the best settings once more.")
            .arg(method)
            .arg(outline.expectedTrials);
    if (!outline.perRun)
        return Message::tr("%1 can afford no trial.").arg(method);
    return (TunerOptions::stopsAtRandom(options.method)
                ? Message::tr("%1 runs %2 trials on average, each with %3. %4")
                : Message::tr("%1 runs %2 trials, each with %3. %4"))
        .arg(method)
        .arg(formatNumber(outline.expectedTrials, 4))
        .arg(describe(*outline.perRun))
        .arg(Message::tr(
                 "They train on about %1 units and are scored on %2; the winner is fitted on %3.")
                 .arg(outline.sliceUnits[0])
                 .arg(outline.sliceUnits[1])
                 .arg(outline.sliceUnits[2]));
}

} // namespace

Plan Plan::of(const Experiment& experiment, Task& task) {
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    if (experiment.study)
        return of(experiment.study->cells.front().experiment, task);
    try {
        Plan plan{experiment};
        if (isRegression(experiment.settings))
            listRows(plan, task);
        else
            listImages(plan, task);
        chooseAlgorithm(plan);
        return plan;
    } catch (const InputError& error) {
        throw InputError({experiment.locate(error.problems().front())});
    }
}

Plan Plan::replanned(const Experiment& changed) const try {
    Plan plan = *this;
    plan.experiment = changed;
    plan.experiment.settings.set("dataset.image_size",
                                 experiment.settings.value("dataset.image_size"));
    chooseAlgorithm(plan);
    return plan;
} catch (const InputError& error) {
    throw InputError({changed.locate(error.problems().front())});
}

std::vector<Message> Plan::notesOnTheWork() const {
    std::vector<Message> notes = summary.notes;
    if (hardware.missesGpu && !rows)
        notes.push_back(
            Message::tr("No GPU was found, so training runs on the CPU. If there is one, check its "
                        "driver with nvidia-smi, and CUDA_VISIBLE_DEVICES."));
    if (summary.abortChance >= 0.05)
        notes.push_back(Message::tr("Dropouts will abort up to %1% of the rounds, in expectation.")
                            .arg(std::llround(100 * summary.abortChance)));
    if (tuner && !TunerOptions::paysForSelection(tuner->options().method) &&
        (rows ? rows->testCount == 0 : data.catalogue.indicesWith(Role::Test).empty()))
        notes.push_back(
            Message::tr("The search chooses by the validation records, so the result will flatter "
                        "the winner. Set dataset.test_split for a fair figure."));
    return notes;
}

std::vector<Message> Plan::notes() const {
    std::vector<Message> notes = notesOnTheWork();
    if (experiment.given.contains("tuner.grid") && !experiment.given.contains("tuner.method"))
        notes.push_back(Message::tr("Nothing is tuned, since tuner.method is not set."));
    if (const auto unused = experiment.unusedKeys(); !unused.empty())
        notes.push_back(Message::tr("Unused in this experiment: %1.").arg(join(unused)));
    return notes;
}

Message Plan::description() const {
    const Message work = workload->description(*this);
    return tuning ? Message::join({work, describeTuning(tuner->options(), *tuning)}, " ") : work;
}

Message Plan::outline() const {
    const auto diagnosis = Diagnosis::of(*this);
    return diagnosis ? Message::join({description(), diagnosis->text()}, " ") : description();
}

Randomness Plan::randomness() const {
    const Settings& settings = experiment.settings;
    return Randomness::create(settings.integer("experiment.seed"),
                              !settings.flag("differential_privacy.enabled") ||
                                  settings.flag("differential_privacy.secure_rng"));
}

std::uint64_t Plan::dataSeed() const {
    return dataSeedIn(experiment.settings);
}

std::string Plan::splitHash(const Task& task) const {
    Sha256 hash;
    if (rows && !rows->isSynthetic)
        hash.addText(
            hashOfFile(QString::fromStdString(experiment.settings.text("dataset.data_path"))));
    else if (data.contentHash)
        hash.addText(data.contentHash(task));
    for (const Record& record : data.catalogue.records)
        hash.addNumber(record.key)
            .addNumber(record.group)
            .addNumber(static_cast<std::uint64_t>(record.role));
    return hash.addNumber(dataSeed()).finishAsHex();
}

double Plan::fittedShare() const {
    if (!tuning || !TunerOptions::paysForSelection(tuner->options().method))
        return 1;
    return static_cast<double>(tuning->sliceUnits[2]) /
           static_cast<double>(metadata.unitsAreClients ? metadata.clientSizes.size()
                                                        : metadata.nominalUnits);
}

bool Plan::keepsTrialsSecret() const {
    return tuner && summary.privacy.guarantee &&
           TunerOptions::stopsAtRandom(tuner->options().method);
}

Outcome Plan::run(TuningHost& host) const {
    if (tuner)
        return tuner->tune(metadata, workload->input(), budget, randomness(), host);
    return workload->create({}, metadata, Tunable::Use::Final)
        ->run(metadata, workload->input(), budget, randomness());
}

RunSummary Plan::runSummary() const {
    return {.name = experiment.settings.text("experiment.name"),
            .technique = technique,
            .isRegression = rows != nullptr,
            .tuner = tuner ? TunerOptions::nameOf(tuner->options().method) : "",
            .dataSet = data.name,
            .isSynthetic = data.isSynthetic,
            .privacy = summary.privacy};
}

RunFolder Plan::createRun(const QString& folder) const {
    return RunFolder::create(folder, runSummary(), resolvedYaml(experiment));
}

RunFolder Plan::createRunUnder(const QString& workspace) const {
    const Settings& settings = experiment.settings;
    const QString parent = settings.has("experiment.output_dir")
                               ? QString::fromStdString(settings.text("experiment.output_dir"))
                               : workspace;
    return RunFolder::createUnder(parent, runSummary(), resolvedYaml(experiment));
}

QString defaultWorkspace() {
    return QDir::current().absoluteFilePath("results");
}

} // namespace pb
