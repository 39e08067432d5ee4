#include "engine/job.h"

#include "engine/features.h"
#include "engine/folder_host.h"
#include "engine/result.h"
#include "io/weights.h"
#include "models/starting_weights.h"
#include "monitor/meter.h"
#include "store/checkpoints.h"
#include "training/trained_model.h"

#include <QScopeGuard>

namespace pb {
namespace {

JobOutcome outcomeOf(const std::exception& error) {
    if (dynamic_cast<const Cancelled*>(&error) != nullptr)
        return {Status::Cancelled};
    return {Status::Failed, describe(error), dynamic_cast<const InputError*>(&error) != nullptr};
}

/// The folder's statement was shown when the run was queued, and decides what is withheld.
void requireSamePromise(const PrivacyStatement& stored, const PrivacyStatement& planned) {
    if (stored.guarantee != planned.guarantee || stored.sampleRate != planned.sampleRate ||
        stored.steps != planned.steps)
        throw InputError(Message::tr("The data has changed since this run was planned. Restore it, "
                                     "or start a new run."));
}

Cost costSoFar(const RunFolder& folder) {
    Cost cost;
    for (const Event& event : folder.reader(Visibility::Public).readNew())
        if (event.type == "cost")
            cost = Cost::fromNumbers(event.values);
    return cost;
}

std::shared_ptr<const ImageRecords> heldOut(const std::shared_ptr<const ImageSet>& images,
                                            Role role) {
    auto records = std::make_shared<const ImageRecords>(images, role);
    return records->size() > 0 ? records : nullptr;
}

void train(const RunFolder& folder, const RunSummary& run, FolderHost& host, const Control& control,
           bool& hasBegun) {
    const double start = ProcessUsage::now().wallSeconds;
    folder.requireUnchangedConfiguration();
    Task task(control, [&](const Message& activity) {
        host.report({.type = "note", .visibility = Visibility::Public, .message = activity});
    });
    const Plan plan = Plan::of(Experiment::read(Document::open(folder.configurationFile())), task);
    const Settings& settings = plan.experiment.settings;
    requireSamePromise(run.privacy, plan.summary.privacy);
    host.report({.type = "note", .visibility = Visibility::Public, .message = plan.outline()});

    ModelOptions& modelOptions = plan.algorithm->modelOptions();
    loadStartingWeights(modelOptions, settings, task);
    const auto images =
        std::make_shared<ImageSet>(plan.data.load(static_cast<int>(modelOptions.imageSize), task));
    RunFacts facts{.id = run.id,
                   .dataHash = images->hash(),
                   .startingWeightsHash = modelOptions.start ? modelOptions.start->hash : ""};
    requireSameInputs(folder, facts.dataHash, facts.startingWeightsHash);
    images->features = frozenFeatures(images, plan.algorithm->options(), task);
    releaseCachedMemory(plan.hardware);
    facts.loadSeconds = ProcessUsage::now().wallSeconds - start;

    if (settings.flag("monitoring.save_checkpoints"))
        host.enableCheckpoints();
    CostMonitor monitor(MonitorOptions::from(settings), plan.hardware, costSoFar(folder),
                        [&](const Event& event) { host.report(event); });
    host.setPauseListener([&](bool paused) { monitor.setPaused(paused); });
    const auto forgetMonitor = qScopeGuard([&] { host.setPauseListener({}); });
    plan.algorithm->setContext(
        {&host, heldOut(images, Role::Validation), heldOut(images, Role::Test)});
    hasBegun = true;
    Outcome outcome;
    try {
        outcome =
            plan.algorithm->run(plan.metadata, ImageRecords(images, Role::Training, plan.unit),
                                plan.budget, plan.randomness());
    } catch (const Cancelled&) {
        monitor.finish();
        throw;
    }
    facts.cost = monitor.finish();

    const auto& model =
        dynamic_cast<const TrainedModel&>(*std::get<std::unique_ptr<Release>>(outcome));
    if (model.stoppedEarly)
        host.report(
            {.type = "note",
             .visibility = Visibility::Public,
             .message =
                 Message::tr(
                     "Stopped early, with the best weights. The statement stays as planned: %1.")
                     .arg(run.privacy.summary())});
    if (model.earlyEnd)
        host.report(
            {.type = "note", .visibility = Visibility::Public, .message = model.earlyEnd->reason});
    host.saveLedger();
    publishResult(folder, plan, model, facts);
}

} // namespace

JobOutcome runJob(const QString& path, const Control& control, const EventSink& listener) {
    JobOutcome outcome{Status::Completed};
    try {
        const RunFolder folder = RunFolder::open(path);
        if (folder.summary().status == Status::Completed)
            return outcome;
        const auto lock = folder.lock();
        const RunSummary run = folder.summary();
        if (run.status == Status::Completed) // by whoever held the lock just now
            return outcome;
        folder.setStatus(Status::Running);
        FolderHost host(folder, run.privacy.guarantee, control, listener);
        bool hasBegun = false;
        try {
            train(folder, run, host, control, hasBegun);
        } catch (const std::exception& error) {
            outcome = outcomeOf(error);
            outcome.wasRefused = outcome.isInvalidInput && !hasBegun;
            // The cause can name a training file, so it is private.
            if (outcome.status == Status::Failed)
                host.report({.type = "error", .message = outcome.message});
            folder.setStatus(outcome.status);
        }
    } catch (const std::exception& error) {
        if (outcome.status != Status::Failed) // the first cause is the real one
            outcome = outcomeOf(error);
    }
    return outcome;
}

} // namespace pb
