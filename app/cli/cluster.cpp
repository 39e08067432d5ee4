// The commands for work that runs elsewhere: submit, cancel and what a Slurm task runs.

#include "app/cli/execution.h"
#include "app/cli/planning.h"
#include "app/cli/studies.h"
#include "engine/slurm.h"
#include "store/cancel_request.h"
#include "store/study_progress.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace pb::cli {
namespace {

/// Empty if the option was left out.
std::string checked(const Arguments& arguments, const char* option, const char* pattern,
                    const Message& example) {
    const auto given = arguments.values.find(option);
    if (given == arguments.values.end())
        return {};
    if (!QRegularExpression(QRegularExpression::anchoredPattern(pattern))
             .match(QString::fromStdString(given->second))
             .hasMatch())
        throw InputError(
            Message::tr("'%1' is not allowed. Give %2.").arg(given->second).arg(example), option);
    return given->second;
}

SlurmOptions slurmOptionsOf(const Arguments& arguments) {
    const auto count = [&](const char* option) {
        return std::stoi('0' + checked(arguments, option, R"([1-9]\d{0,5})",
                                       Message::tr("a whole number from 1")));
    };
    for (const std::string& other : arguments.sbatchOptions)
        if (!other.starts_with("--"))
            throw InputError(Message::tr("'%1' is not a long option. Write it as in "
                                         "--sbatch=--account=lab.")
                                 .arg(other),
                             "--sbatch");
    return {.partition = checked(arguments, "--partition", R"(\S+)",
                                 Message::tr("a name that `sinfo` lists")),
            .gpus = checked(arguments, "--gpus", R"(([\w.-]+:)?[1-9]\d*)",
                            Message::tr("a count, or a type and a count, such as 1 or a100:1")),
            .time = checked(arguments, "--time", R"((\d+-)?\d+(:\d+){0,2})",
                            Message::tr("minutes, H:MM:SS or D-HH:MM:SS")),
            .memory = checked(arguments, "--mem", R"(\d+([KMGTkmgt][Bb]?)?)",
                              Message::tr("a size such as 8G")),
            .cpus = count("--cpus"),
            .mostAtOnce = count("--max-parallel"),
            .sharesNodes = arguments.sharesNodes,
            .others = arguments.sbatchOptions};
}

StudyFolder studyToSubmit(Arguments arguments) {
    if (const QString path = QString::fromStdString(arguments.target); QFileInfo(path).isDir()) {
        if (!arguments.out.empty() || !arguments.overrides.empty())
            throw InputError(Message::tr("A study's folder is sent as it is. To use --set or "
                                         "--out, give its YAML file."));
        return StudyFolder::open(path);
    }
    Experiment experiment = experimentOf(arguments);
    if (!experiment.study && experiment.problems.empty()) { // a study of one run
        arguments.overrides.push_back(
            "study.seeds=[" + std::to_string(experiment.settings.integer("experiment.seed")) + ']');
        experiment = experimentOf(arguments);
    }
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    SlurmStudy::requireSbatch(); // before there is a folder to leave behind
    return queueStudy(experiment, arguments);
}

} // namespace

ExitStatus submit(const Arguments& arguments) {
    const SlurmOptions options = slurmOptionsOf(arguments);
    const StudyFolder study = studyToSubmit(arguments);
    const SlurmStudy slurm(study);
    const auto [arrays, alreadyActive] =
        slurm.submit(QCoreApplication::applicationFilePath(), options);
    Json ids = Json::array();
    qsizetype tasks = 0;
    for (const auto& [id, jobs] : arrays) {
        ids.push_back(id);
        tasks += jobs.size();
        if (!arguments.json)
            print(Message::tr("Sent job array %1. Tasks: %2.").arg(id).arg(jobs.size()));
    }
    if (arguments.json) {
        print(Json{{"status", arrays.empty() ? "nothing_to_submit" : "submitted"},
                   {"folder", study.path().toStdString()},
                   {"job_ids", ids},
                   {"tasks", tasks},
                   {"already_active", alreadyActive},
                   {"logs", slurm.logFolder().toStdString()}});
        return Done;
    }
    if (alreadyActive > 0)
        print(
            Message::tr("Not sent again, since they wait or run already: %1.").arg(alreadyActive));
    else if (arrays.empty())
        print(Message::tr("Every run has completed, so there is nothing to send."));
    print(Message::tr("  Folder: %1").arg(verbatim(study.path())));
    print(Message::tr("  Logs: %1").arg(verbatim(slurm.logFolder())));
    return Done;
}

ExitStatus cancel(const Arguments& arguments) {
    const QString path = QDir(QString::fromStdString(arguments.target)).absolutePath();
    const QStringList jobs = unfinishedJobs(path);
    if (const Message note = cancelEverywhere(path); !note.empty())
        tellNotes({note});
    if (arguments.json)
        print(Json{{"status", "cancel_requested"}, {"jobs", jobs.size()}});
    else
        print(Message::tr("Jobs asked to stop: %1.").arg(jobs.size()));
    return Done;
}

ExitStatus slurmTask(const Arguments& arguments) {
    // Slurm sends the same signal for a preemption and for scancel, and knows which it was. So the
    // task only saves its state, and never asks to run again.
    catchStopSignals();
    const QString job = QString::fromStdString(arguments.target);
    // An earlier attempt may be saving its checkpoint, or may have died with its node.
    const QDeadlineTimer patience(3 * FolderLock::kSilence);
    while (FolderLock::isHeld(job) && !patience.hasExpired() && !wasAskedToStop() &&
           !isCancelRequested(job))
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    const RunSummary run =
        StudyFolder::isStudy(job) ? RunSummary() : RunFolder::open(job).summary();
    tell(Message::tr("Running %1").arg(verbatim(job)));
    const JobOutcome outcome =
        wasAskedToStop() ? JobOutcome{Status::Cancelled} : execute(job, run.technique, arguments);
    if (outcome.status == Status::Completed)
        return Done;
    if (outcome.status != Status::Cancelled) {
        tell(outcome.message);
        return Failed;
    }
    tell(isCancelRequested(job)
             ? Message::tr("Cancelled on request.")
             : Message::tr("Stopped by Slurm. It goes on if Slurm requeues it, or if the study is "
                           "submitted again."));
    return Interrupted;
}

} // namespace pb::cli
