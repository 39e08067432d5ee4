#include "engine/job.h"

#include "engine/batch.h"
#include "engine/folder_tuning.h"
#include "engine/result.h"
#include "io/exhaustion.h"
#include "monitor/meter.h"
#include "store/audits.h"
#include "store/checkpoints.h"
#include "training/trained_model.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace pb {
namespace {

JobOutcome outcomeOf(const std::exception& error, const QString& folder) {
    if (!QFileInfo::exists(folder)) // whatever failed then was only a symptom
        return {Status::Failed, vanished(folder).message()};
    if (const auto shortage = memoryShortage(error))
        return {Status::Failed, *shortage};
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

std::optional<Event> latestEvent(const RunFolder& folder, std::string_view type) {
    std::optional<Event> latest;
    for (const Visibility log : {Visibility::Public, Visibility::Private})
        folder.reader(log).visitNew([&](Event event) {
            if (event.type == type)
                latest = std::move(event);
        });
    return latest;
}

Cost costSoFar(const RunFolder& folder) {
    const auto latest = latestEvent(folder, "cost");
    return latest ? Cost::fromNumbers(latest->values) : Cost();
}

std::vector<Message> closingNotes(const Outcome& outcome, const PrivacyStatement& privacy) {
    if (const auto* none = std::get_if<NoRelease>(&outcome))
        return {none->reason};
    std::vector<Message> notes;
    const auto* model = dynamic_cast<const TrainedModel*>(fittedIn(outcome));
    if (model != nullptr && model->stoppedEarly)
        notes.push_back(
            Message::tr("Stopped early, with the best weights. The statement stays as planned: %1.")
                .arg(privacy.summary()));
    if (model != nullptr && model->earlyEnd)
        notes.push_back(model->earlyEnd->reason);
    return notes;
}

void train(const RunFolder& folder, const RunSummary& run, FolderHost& host, const Control& control,
           bool& hasBegun) {
    const double start = ProcessUsage::now().wallSeconds;
    const auto note = [&](const Message& message) {
        host.report({.type = "note", .visibility = Visibility::Public, .message = message});
    };
    folder.requireUnchangedConfiguration();
    Task task(control, note);
    const Plan plan = Plan::of(Experiment::read(Document::open(folder.configurationFile())), task);
    const Settings& settings = plan.experiment.settings;
    requireSamePromise(run.privacy, plan.summary.privacy);
    // The number of attempts could tell how long the trials took.
    const bool isSilent = plan.tuner && hasCheckpoint(folder);
    if (!isSilent)
        note(plan.outline());

    FolderTuning tuning(folder, plan.experiment.space, host);
    const Workload::Hashes hashes = plan.workload->load(plan, task, {host, tuning.trialHost()});
    requireSameInputs(folder, hashes.data, hashes.startingWeights);
    if (const QString above = folder.path() + "/../.."; run.place && StudyFolder::isStudy(above))
        StudyFolder(above).requireOneSplit([&] { return plan.splitHash(task); });
    RunFacts facts;
    facts.id = run.id;
    facts.place = run.place;
    facts.dataHash = hashes.data;
    facts.loadSeconds = ProcessUsage::now().wallSeconds - start;

    if (settings.flag("monitoring.save_checkpoints"))
        host.enableCheckpoints();
    if (plan.tuner && plan.summary.privacy.guarantee && !isSilent)
        note(Message::tr("Tuning. Nothing is released until the winner has been fitted."));
    if (plan.tuner)
        host.beginTuning(plan.summary.privacy);
    CostMonitor monitor(MonitorOptions::from(settings), plan.hardware, costSoFar(folder),
                        [&](const Event& event) { host.report(event); });
    host.setPauseListener([&](bool paused) { monitor.setPaused(paused); });
    const auto forgetMonitor = qScopeGuard([&] { host.setPauseListener({}); });
    hasBegun = true;
    Outcome outcome;
    try {
        outcome = plan.run(tuning);
    } catch (const Cancelled&) {
        monitor.finish();
        throw;
    }
    facts.cost = monitor.finish();
    facts.trials = tuning.state.trials;
    if (const auto latest = latestEvent(folder, "training"))
        facts.trainingLoss = latest->value("loss");
    try {
        if (const Release* fitted = fittedIn(outcome); fitted != nullptr && plan.audit)
            facts.membership = plan.workload->attack(plan, *fitted, task);
    } catch (const Cancelled&) { // which must not cost the model
        note(Message::tr("Membership inference was cancelled. `privacybench audit` can add it."));
    }

    if (folder.summary().status == Status::Completed) // a second model would spend the budget again
        throw Error(Message::tr("Another process has completed this run meanwhile."));
    if (plan.tuner)
        host.endTuning(!plan.keepsTrialsSecret());
    std::ranges::for_each(closingNotes(outcome, run.privacy), note);
    host.saveLedger();
    publishResult(folder, plan, outcome, facts);
}

/// Infers membership from a completed run's model, and adds that to its result unless it is there.
void audit(const RunFolder& folder, const Control& control, const EventSink& listener) {
    const auto lock = folder.lock();
    if (folder.result(false).contains(Json::json_pointer("/audit/membership_inference")))
        return;
    folder.requireUnchangedConfiguration();
    Task task(control, [&](const Message& message) {
        if (listener)
            listener({.type = "note", .visibility = Visibility::Public, .message = message});
    });
    const Plan plan = Plan::of(Experiment::read(Document::open(folder.configurationFile())), task);
    TrainingHost idle;
    if (plan.workload->load(plan, task, {idle, idle}).data !=
        folder.result(true).at("reproducibility").value("data_hash", ""))
        throw InputError(Message::tr("The data has changed since this run, so its members are not "
                                     "known. Restore the data."));
    amendResult(folder, plan.workload->attack(plan, *plan.workload->reopen(folder, plan), task));
}

/// The status is set even where the log can take no more.
void recordEnd(const RunFolder& folder, FolderHost& host, const JobOutcome& outcome) {
    try {
        // The cause can name a training file, so it is private.
        if (outcome.status == Status::Failed)
            host.report({.type = "error", .message = outcome.message});
    } catch (const Error&) {
        folder.setStatus(outcome.status);
        throw;
    }
    folder.setStatus(outcome.status);
}

} // namespace

JobOutcome runJob(const QString& path, const Control& control, const EventSink& listener) {
    JobOutcome outcome{Status::Completed};
    try {
        if (StudyFolder::isStudy(path)) {
            runBatches(StudyFolder::open(path), control, listener);
            return outcome;
        }
        const RunFolder folder = RunFolder::open(path);
        if (folder.summary().status == Status::Completed) {
            removeCheckpoint(folder); // a kill can come between the result and its removal
            if (takeAuditRequest(folder))
                audit(folder, control, listener);
            return outcome;
        }
        const auto lock = folder.lock();
        const RunSummary run = folder.summary();
        if (run.status == Status::Completed) // by whoever held the lock just now
            return outcome;
        FolderHost host(folder, run.privacy.guarantee, control, listener);
        folder.setStatus(Status::Running);
        bool hasBegun = false;
        try {
            train(folder, run, host, control, hasBegun);
        } catch (const std::exception& error) {
            outcome = outcomeOf(error, path);
            outcome.wasRefused = outcome.isInvalidInput && !hasBegun;
            recordEnd(folder, host, outcome);
        }
    } catch (const std::exception& error) {
        if (outcome.status != Status::Failed) // the first cause is the real one
            outcome = outcomeOf(error, path);
    }
    return outcome;
}

} // namespace pb
