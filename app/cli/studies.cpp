#include "app/cli/studies.h"

#include "analysis/comparison_tables.h"
#include "analysis/leakage.h"
#include "app/cli/execution.h"
#include "app/cli/planning.h"
#include "config/writer.h"
#include "engine/study_plan.h"
#include "report/table_formats.h"
#include "store/cancel_request.h"
#include "store/serialise.h"

#include <iostream>

namespace pb::cli {
namespace {

StudyPlan announcedPlan(const Experiment& experiment) {
    auto plan = planOf<StudyPlan>(experiment);
    std::set<std::string> told;
    for (const Plan& cell : plan.cells)
        for (const Message& note : cell.data.notes)
            if (told.insert(note.text()).second)
                tellNotes({note});
    return plan;
}

StudyFolder queue(const StudyPlan& plan, const Arguments& arguments) {
    tellNotes(plan.notes());
    tell(Message::tr("%1. %2").arg(plan.summary.name).arg(plan.description()));
    Task task = terminalTask();
    return arguments.out.empty() ? plan.createUnder(defaultWorkspace(), task)
                                 : plan.create(QString::fromStdString(arguments.out), task);
}

/// One run a line, so that thousands of them need not be in memory together.
void printResults(const StudyFolder& folder, bool includePrivate) {
    const char* separator = "[";
    const auto printOne = [&](const RunSummary& run, Json result) {
        result["folder"] = run.folder;
        std::cout << std::exchange(separator, ",") << dump(result);
    };
    folder.visitResults(includePrivate, printOne);
    if (!folder.summary().isBatched)
        for (const RunSummary& run : folder.runs())
            if (run.status != Status::Completed)
                printOne(run, {{"experiment_id", run.id},
                               {"status", toText(run.status)},
                               {"study", toJson(run.place.value_or(StudyPlace()))}});
    std::cout << (*separator == '[' ? "[]\n" : "]\n");
}

void printOverview(const StudyFolder& folder) {
    const StudySummary study = folder.summary();
    std::vector<RunSummary> runs = folder.runs();
    const Message privacy = describeCombined(combinedPrivacy(study, runs));
    print(Message::tr("%1: %2 of %3 runs have completed.")
              .arg(study.id)
              .arg(std::ranges::count(runs, Status::Completed, &RunSummary::status))
              .arg(study.plannedRuns));
    constexpr std::size_t mostRows = 40;
    if (const Comparison comparison = Comparison::of(std::move(runs), {study});
        !comparison.cells.empty()) {
        print(verbatim('\n' + toPlainText(summaryTable(comparison), mostRows) + '\n'));
        print(Message::tr("  Data: %1").arg(dataSetsOf(comparison)));
        if (std::ranges::any_of(comparison.cells, [](const Cell& cell) {
                return leakageQuantities().back().appliesTo(cell.runs.front());
            }))
            print(Message::tr("  %1: %2").arg(Message::tr("Caution")).arg(leakageCaution()));
    }
    print(Message::tr("  Privacy: %1").arg(privacy));
    print(Message::tr("  Folder: %1").arg(study.folder));
}

/// Whether any run's folder is gone.
bool reportLostRuns(const StudyFolder& folder) {
    if (folder.summary().isBatched)
        return false;
    const auto count =
        std::ranges::count_if(folder.runs(), [](const RunSummary& run) { return !run.place; });
    if (count > 0)
        tell(Message::tr("Runs whose folders are gone, and which count as failed: %1.").arg(count));
    return count > 0;
}

} // namespace

ExitStatus validateStudy(const Experiment& experiment, const Arguments& arguments) {
    const StudyPlan plan = announcedPlan(experiment);
    std::vector<Message> lines = plan.notes();
    Json result = {{"status", "valid"},
                   {"problems", Json::array()},
                   {"configuration", resolvedJson(experiment.settings)},
                   {"privacy", toJson(plan.combinedPrivacy())},
                   {"runs", plan.study->runCount()},
                   {"cells", Json::array()},
                   {"unused", experiment.unusedKeys()},
                   {"notes", textsOf(lines)}};
    result["privacy"]["statement"] = describeCombined(plan.combinedPrivacy()).text();
    for (std::size_t index = 0; index < plan.cells.size(); ++index) {
        const Plan& cell = plan.cells[index];
        const std::string label = plan.placesOf(index).front().label();
        result["cells"].push_back({{"label", label},
                                   {"technique", cell.technique},
                                   {"configuration", resolvedJson(cell.experiment.settings)},
                                   {"privacy", toJson(cell.summary.privacy)}});
        lines.push_back(Message::tr("%1: %2, %3")
                            .arg(label)
                            .arg(cell.technique)
                            .arg(cell.summary.privacy.summary()));
    }
    if (arguments.json) {
        print(result);
        return Done;
    }
    std::cout << resolvedYaml(experiment);
    lines.push_back(plan.description());
    printComments(lines);
    return Done;
}

ExitStatus runStudy(const Experiment& experiment, const Arguments& arguments) {
    std::set<std::shared_ptr<const RegressionSource>> tables; // held, so that none is read again
    const StudyFolder folder = [&] {
        const StudyPlan plan = announcedPlan(experiment);
        for (const Plan& cell : plan.cells)
            tables.insert(cell.rows);
        return queue(plan, arguments);
    }();
    return continueStudy(folder, arguments);
}

ExitStatus continueStudy(const StudyFolder& folder, const Arguments& arguments) {
    const ExitStatus status = finishStudy(folder, arguments);
    if (arguments.json)
        printResults(folder, arguments.includePrivate);
    else
        printOverview(folder);
    return status;
}

StudyFolder queueStudy(const Experiment& experiment, const Arguments& arguments) {
    return queue(announcedPlan(experiment), arguments);
}

ExitStatus finishStudy(const StudyFolder& folder, const Arguments& arguments) {
    catchStopSignals();
    const QStringList jobs = folder.jobs();
    std::ranges::for_each(jobs, withdrawCancel);
    ExitStatus status = Done;
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const RunSummary run =
            RunFolder::isRun(jobs[index]) ? RunFolder(jobs[index]).summary() : RunSummary();
        if (run.place && !isCancelRequested(jobs[index]))
            tell(Message::tr("Run %1 of %2: %3").arg(index + 1).arg(jobs.size()).arg(run.name));
        const JobOutcome outcome = wasAskedToStop()
                                       ? JobOutcome{Status::Cancelled}
                                       : execute(jobs[index], run.technique, arguments);
        if (outcome.status == Status::Cancelled) {
            status = Interrupted;
            if (wasAskedToStop()) // otherwise the request was for this job alone
                break;
        } else if (outcome.status != Status::Completed) {
            tell(Message::tr("That failed: %1").arg(outcome.message));
            status = std::max(status, Failed);
        }
    }
    if (reportLostRuns(folder))
        status = std::max(status, Failed);
    if (status == Interrupted)
        tell(Message::tr("Stopped. To go on, use `privacybench resume` on %1")
                 .arg(verbatim(folder.path())));
    return status;
}

} // namespace pb::cli
