// The commands that train: run, resume and demo.

#include "analysis/run_figures.h"
#include "analysis/tradeoff.h"
#include "app/cli/execution.h"
#include "app/cli/planning.h"
#include "app/cli/studies.h"
#include "app/cli/summary.h"
#include "app/cli/terminal.h"
#include "engine/plan.h"
#include "store/cancel_request.h"
#include "store/checkpoints.h"
#include "store/serialise.h"
#include "widgets/figure_export.h"

namespace pb::cli {
namespace {

JobOutcome execute(const RunFolder& folder, const Arguments& arguments) {
    return cli::execute(folder.path(), folder.summary().technique, arguments);
}

Plan announcedPlan(const Experiment& experiment) {
    Plan plan = planOf<Plan>(experiment);
    tellNotes(notesWithRemedy(plan));
    tellNotes(plan.data.notes);
    tell(Message::tr("%1: %2")
             .arg(plan.experiment.settings.text("experiment.name"))
             .arg(plan.summary.privacy.summary()));
    return plan;
}

Json resultOf(const RunFolder& folder, bool includePrivate) {
    Json result = folder.result(includePrivate);
    result["folder"] = folder.path().toStdString();
    return result;
}

ExitStatus reportUnfinished(const RunFolder& folder, const JobOutcome& outcome,
                            const Arguments& arguments) {
    const bool isCancelled = outcome.status == Status::Cancelled;
    const Message stopped =
        hasCheckpoint(folder)
            ? Message::tr("Stopped. To go on, use `privacybench resume` on %1")
                  .arg(verbatim(folder.path()))
            : Message::tr("Stopped with no checkpoint. Run it again to start afresh.");
    tell(isCancelled ? stopped : outcome.message);
    // The cause can name a training file. Only the person at the terminal is told.
    const bool isWithheld = !arguments.includePrivate && (!RunFolder::isRun(folder.path()) ||
                                                          folder.summary().privacy.guarantee);
    const Message cause = isWithheld ? Message::verbatim("withheld") : outcome.message;
    if (arguments.json && outcome.isInvalidInput)
        printProblems({{cause}});
    else if (arguments.json)
        print(Json{{"status", toText(outcome.status)},
                   {"error", isCancelled ? Json() : Json(cause.text())},
                   {"folder", folder.path().toStdString()}});
    if (isCancelled)
        return Interrupted;
    return outcome.isInvalidInput ? InvalidInput : Failed;
}

ExitStatus report(const RunFolder& folder, const JobOutcome& outcome, const Arguments& arguments) {
    if (outcome.status != Status::Completed)
        return reportUnfinished(folder, outcome, arguments);
    if (arguments.json)
        print(resultOf(folder, arguments.includePrivate));
    else
        printSummary(folder.summary(), folder.result(arguments.includePrivate));
    return Done;
}

void exportPlots(const std::vector<RunFolder>& folders, const QDir& plots, bool includePrivate) {
    plots.mkpath(".");
    const auto save = [&](const Figure& figure, const std::string& name) {
        for (const char* suffix : {".pdf", ".png"})
            exportFigure(figure, plots.filePath(QString::fromStdString(name + suffix)),
                         {.includePrivate = includePrivate});
    };
    std::vector<RunSummary> runs;
    for (const RunFolder& folder : folders) {
        const RunSummary& run = runs.emplace_back(folder.summary());
        RunHistory history;
        for (const Visibility log : {Visibility::Public, Visibility::Private})
            folder.reader(log).visitNew([&](const Event& event) { history.add(event); });
        for (const Figure& figure : history.figures(run))
            if (!(includePrivate ? figure : figure.withheld()).isEmpty())
                save(figure, run.name + "_" + figure.id);
    }
    const Comparison comparison = Comparison::of(runs, {});
    save(tradeoffFigure(comparison, tradeoffChoice(comparison)), "tradeoff");
}

} // namespace

ExitStatus run(const Arguments& arguments) {
    const Experiment experiment = experimentOf(arguments);
    if (experiment.study)
        return runStudy(experiment, arguments);
    const Plan plan = announcedPlan(experiment);
    catchStopSignals();
    const RunFolder folder = arguments.out.empty()
                                 ? plan.createRunUnder(defaultWorkspace())
                                 : plan.createRun(QString::fromStdString(arguments.out));
    const JobOutcome outcome = execute(folder, arguments);
    const ExitStatus status = report(folder, outcome, arguments);
    if (outcome.wasRefused) // such as for a damaged image
        folder.discard();
    return status;
}

ExitStatus resume(const Arguments& arguments) {
    const QString path = QString::fromStdString(arguments.target);
    if (StudyFolder::isStudy(path))
        return continueStudy(StudyFolder::open(path), arguments);
    const RunFolder folder = RunFolder::open(path);
    withdrawCancel(folder.path());
    catchStopSignals();
    return report(folder, execute(folder, arguments), arguments);
}

ExitStatus demo(const Arguments& arguments) {
    const QString workspace =
        arguments.out.empty() ? defaultWorkspace() : QString::fromStdString(arguments.out);
    catchStopSignals();
    std::vector<RunFolder> folders;
    Json results = Json::array();
    for (const QString& preset : demoPresets()) {
        const RunFolder& folder = folders.emplace_back(
            announcedPlan(Experiment::read(Document::open(preset))).createRunUnder(workspace));
        if (const JobOutcome outcome = execute(folder, arguments);
            outcome.status != Status::Completed)
            return reportUnfinished(folder, outcome, arguments);
        results.push_back(resultOf(folder, arguments.includePrivate));
        if (!arguments.json)
            printSummary(folder.summary(), folder.result(arguments.includePrivate));
    }
    const QString plots = folders.front().path() + "_plots";
    exportPlots(folders, plots, arguments.includePrivate);
    const Message where = Message::tr("The plots are in %1").arg(verbatim(plots));
    if (arguments.json) {
        tell(where);
        print(results);
    } else {
        print(where);
    }
    return Done;
}

} // namespace pb::cli
