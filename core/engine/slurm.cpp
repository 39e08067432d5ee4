#include "engine/slurm.h"

#include "engine/job_queue.h"
#include "store/cancel_request.h"
#include "store/study_progress.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <ranges>

namespace pb {
namespace {

constexpr auto kLogs = "private/slurm";
constexpr auto kUnended = "PENDING,CONFIGURING,RUNNING,SUSPENDED,COMPLETING";

void requireTool(const QString& tool) {
    if (QStandardPaths::findExecutable(tool).isEmpty())
        throw Error(Message::tr("%1 is not on the PATH. Use a login node of the cluster, or load "
                                "its Slurm module.")
                        .arg(verbatim(tool)));
}

/// Its standard output. No shell reads the arguments.
QString ask(const QString& tool, const QStringList& arguments, const QByteArray& input = {}) {
    requireTool(tool);
    // Users' defaults for these two would filter the answer, or wait for one.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        if (name.startsWith("SQUEUE_") || name.startsWith("SCANCEL_"))
            environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(tool, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000))
        throw Error(Message::tr("%1 gave no answer (%2).")
                        .arg(verbatim(tool))
                        .arg(verbatim(process.errorString())));
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(Message::tr("%1 ended with status %2: %3")
                        .arg(verbatim(tool))
                        .arg(process.exitCode())
                        .arg(verbatim(process.readAllStandardError().trimmed())));
    return process.readAllStandardOutput();
}

qsizetype largestArray() {
    static const QRegularExpression limit(R"(\b(?:MaxArraySize|max_array_tasks)\s*=\s*(\d+))");
    QString configuration;
    try {
        configuration = ask("scontrol", {"show", "config"});
    } catch (const Error&) {
        configuration.clear(); // sbatch will say what is wrong, if anything is
    }
    QList<qsizetype> limits;
    for (const QRegularExpressionMatch& match : limit.globalMatch(configuration))
        limits << match.captured(1).toLongLong();
    if (limits.contains(0))
        throw Error(Message::tr("This cluster has job arrays turned off (MaxArraySize is 0)."));
    constexpr qsizetype slurmsDefault = 1001;
    return limits.empty() ? slurmsDefault : std::ranges::min(limits);
}

QString shellWord(QString text) {
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

/// It holds no #SBATCH line, where a user's text would need another kind of quoting.
QString scriptFor(const QStringList& jobs, const QString& program) {
    QString script = "#!/bin/bash\njobs=(\n";
    for (const QString& job : jobs)
        script += "    " + shellWord(job) + '\n';
    return script + R"sh()
if [[ -n ${SLURM_CPUS_PER_TASK:-} ]]; then
    export OMP_NUM_THREADS=$SLURM_CPUS_PER_TASK MKL_NUM_THREADS=$SLURM_CPUS_PER_TASK
fi
exec )sh" + shellWord(program) +
           R"sh( slurm-task "${jobs[SLURM_ARRAY_TASK_ID]}")sh" + '\n';
}

QStringList argumentsFor(const SlurmOptions& options) {
    QStringList arguments = {"--nodes=1", "--ntasks=1", "--requeue"};
    const int cpus = options.sharesNodes ? std::max(1, options.cpus) : options.cpus;
    for (const auto& [name, value] :
         {std::pair("--partition=", options.partition), std::pair("--gres=gpu:", options.gpus),
          std::pair("--time=", options.time), std::pair("--mem=", options.memory),
          std::pair("--cpus-per-task=", cpus > 0 ? std::to_string(cpus) : std::string())})
        if (!value.empty())
            arguments << QString::fromStdString(name + value);
    if (!options.sharesNodes)
        arguments << "--exclusive";
    for (const std::string& other : options.others)
        arguments << QString::fromStdString(other);
    return arguments;
}

/// In the name of its output, sbatch reads % as a pattern, and any \ turns patterns off.
QStringList outputArguments(const QString& folder) {
    if (folder.contains('\\'))
        return {"--output=" + QString(folder).replace('\\', R"(\\)") + "/tasks.log"};
    return {"--output=" + QString(folder).replace('%', "%%") + "/%A_%a.log"};
}

} // namespace

void SlurmStudy::requireSbatch() {
    requireTool("sbatch");
}

SlurmStudy::Submission SlurmStudy::submit(const QString& program,
                                          const SlurmOptions& options) const {
    QDir(m_study.path()).mkdir("private", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    makeFolder(logFolder());
    const FolderLock onlySubmitter(logFolder());
    const QHash<QString, QString> active = tasks(kUnended);
    QStringList jobs = unfinishedJobs(m_study.path());
    std::ranges::for_each(jobs, withdrawCancel);
    Submission submission;
    submission.alreadyActive = jobs.removeIf(
        [&](const QString& job) { return active.contains(job) || FolderLock::isHeld(job); });
    const qsizetype size = jobs.empty() ? 1 : largestArray();
    for (qsizetype first = 0; first < jobs.size(); first += size) {
        const QStringList part = jobs.mid(first, size);
        QStringList arguments = argumentsFor(options);
        arguments << "--array=0-" + QString::number(part.size() - 1);
        if (options.mostAtOnce > 0) {
            arguments.back() += '%' + QString::number(options.mostAtOnce);
            if (first > 0) // each array has its own limit, so they take turns
                arguments << QString::fromStdString("--dependency=afterany:" +
                                                    submission.arrays.back().id);
        }
        try {
            submission.arrays.push_back(send(part, program, arguments));
        } catch (const Error& error) {
            throw Error(Message::tr("%1\nSlurm took %2 of %3 tasks. The study is kept: to send "
                                    "the rest, use `privacybench submit` on %4")
                            .arg(error.message())
                            .arg(first)
                            .arg(jobs.size())
                            .arg(verbatim(m_study.path())));
        }
    }
    return submission;
}

void SlurmStudy::cancelWaiting(const QStringList& jobs) const {
    const QHash<QString, QString> waiting = tasks("PENDING");
    QStringList ids;
    for (const QString& job : jobs)
        if (waiting.contains(job))
            ids << waiting.value(job);
    if (!ids.empty())
        ask("scancel", ids);
}

QString SlurmStudy::logFolder() const {
    return QDir(m_study.path()).filePath(kLogs);
}

QString SlurmStudy::jobName() const {
    return safeName(m_study.summary().id);
}

QString SlurmStudy::recordFile() const {
    return logFolder() + "/arrays.json";
}

Json SlurmStudy::record() const {
    return QFile::exists(recordFile()) ? readJson(recordFile()) : Json::object();
}

QHash<QString, QString> SlurmStudy::tasks(const QString& states) const try {
    const Json arrays = record();
    QHash<QString, QString> tasks;
    if (arrays.empty())
        return tasks;
    // Both the name and the number must match, since Slurm uses its numbers again.
    const QString listing = ask("squeue", {"--noheader", "--array", "--all", "--format=%i",
                                           "--states=" + states, "--name=" + jobName()});
    for (const QString& id : listing.simplified().split(' ')) {
        const auto array = arrays.find(id.section('_', 0, 0).toStdString());
        if (const auto task = id.section('_', 1).toULongLong();
            array != arrays.end() && task < array->size())
            tasks.insert(
                QDir::cleanPath(m_study.path() + '/' + QString::fromStdString(array->at(task))),
                id);
    }
    return tasks;
} catch (const Json::exception&) {
    throw damaged(recordFile());
}

SlurmStudy::Array SlurmStudy::send(const QStringList& jobs, const QString& program,
                                   QStringList arguments) const {
    arguments << "--parsable" << "--job-name=" + jobName() << "--chdir=" + m_study.path()
              << "--open-mode=append" << outputArguments(logFolder());
    const QString answer = ask("sbatch", arguments, scriptFor(jobs, program).toUtf8());
    static const QRegularExpression number(R"(^(\d+)(;.*)?$)", QRegularExpression::MultilineOption);
    const std::string id = number.match(answer).captured(1).toStdString();
    if (id.empty())
        throw Error(Message::tr("sbatch answered with no job number: %1").arg(verbatim(answer)));
    Json arrays = record();
    arrays[id] = Json::array();
    for (const QString& job : jobs)
        arrays[id].push_back(QDir(m_study.path()).relativeFilePath(job).toStdString());
    writeFile(recordFile(), dump(arrays));
    return {id, jobs};
}

Message cancelEverywhere(const QString& folder) {
    const QStringList jobs = unfinishedJobs(folder);
    // The last first, or a queue would start each job just before its request arrived.
    std::ranges::for_each(jobs | std::views::reverse, requestCancel);
    if (!FolderLock::isHeld(folder))
        cancelUnstarted(folder);
    try {
        const QString study =
            StudyFolder::isStudy(folder) ? folder : QDir::cleanPath(folder + "/../..");
        if (StudyFolder::isStudy(study))
            SlurmStudy(StudyFolder(study)).cancelWaiting(jobs);
        return {};
    } catch (const Error& error) {
        return Message::tr("Tasks that wait stay in Slurm's queue, but will end as they start. %1")
            .arg(error.message());
    }
}

} // namespace pb
