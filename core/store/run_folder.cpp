#include "store/run_folder.h"

#include "base/hash.h"
#include "store/checkpoints.h"
#include "store/serialise.h"

#include <QDateTime>
#include <QRegularExpression>

namespace pb {
namespace {

constexpr auto kManifest = "run.json";
constexpr auto kResult = "result.json";
constexpr auto kLock = "run.lock";
constexpr auto kPrivate = "private";
constexpr std::array kFiles = {kManifest,           kResult,         "config.yaml", "events.jsonl",
                               "model.safetensors", "emissions.csv", "tuned.yaml"};
constexpr qint64 kLargestJson = 256 << 20;

InputError damaged(const QString& path) {
    return InputError(Message::tr("%1 is damaged. Restore it from a copy, or start a new run.")
                          .arg(verbatim(path)));
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path) || !QFileInfo(path).isWritable())
        throw InputError(Message::tr("The folder %1 cannot be created or written. Choose another "
                                     "with --out or experiment.output_dir.")
                             .arg(verbatim(path)));
}

/// The name, made safe for a folder, and the time.
QString newRunId(const std::string& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]+|^-)");
    return QString::fromStdString(name).replace(unsafe, "_").left(48) +
           QDateTime::currentDateTime().toString("_yyyyMMdd_HHmmss");
}

void findRuns(const QDir& folder, int depth, QStringList& runs) {
    if (RunFolder::isRun(folder.path()))
        runs << folder.absolutePath();
    else if (depth > 0)
        for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            findRuns(folder.filePath(name), depth - 1, runs);
}

} // namespace

Json readJson(const QString& path) {
    const QByteArray bytes = readBytes(path, kLargestJson);
    Json json = Json::parse(bytes.begin(), bytes.end(), nullptr, false);
    if (!json.is_object())
        throw damaged(path);
    return json;
}

RunFolder RunFolder::open(const QString& path) {
    RunFolder folder(path);
    if (!isRun(path))
        throw InputError(Message::tr("%1 is not a run folder: it has no run.json. Give the folder "
                                     "that `run` printed.")
                             .arg(verbatim(path)));
    const Json version = folder.manifest().value("format_version", Json());
    if (!version.is_number_integer())
        throw damaged(folder.m_folder.filePath(kManifest));
    if (version > kFormatVersion)
        throw InputError(Message::tr("%1 was written by a later PrivacyBench. Upgrade to open it.")
                             .arg(verbatim(path)));
    return folder;
}

RunFolder RunFolder::create(const QString& path, RunSummary run, const std::string& configuration) {
    makeFolder(path);
    RunFolder folder(path);
    if (!folder.claim())
        throw InputError(Message::tr("%1 already holds a run, or files that a run would overwrite. "
                                     "Choose another folder, or use `resume`.")
                             .arg(verbatim(path)));
    run.id = newRunId(run.name).toStdString();
    folder.initialise(run, configuration);
    return folder;
}

RunFolder RunFolder::createUnder(const QString& parent, RunSummary run,
                                 const std::string& configuration) {
    makeFolder(parent);
    const QString stem = newRunId(run.name);
    QString id = stem;
    // mkdir fails if the folder exists, so two processes never get the same one.
    for (int copy = 2; !QDir(parent).mkdir(id); ++copy) {
        if (!QDir(parent).exists(id))
            throw Error(Message::tr("No folder can be created in %1.").arg(verbatim(parent)));
        id = stem + '_' + QString::number(copy);
    }
    RunFolder folder(QDir(parent).filePath(id));
    if (!folder.claim())
        throw Error(Message::tr("No folder can be created in %1.").arg(verbatim(folder.path())));
    run.id = id.toStdString();
    folder.initialise(run, configuration);
    return folder;
}

bool RunFolder::isRun(const QString& path) {
    return QDir(path).exists(kManifest);
}

QStringList RunFolder::find(const QString& root) {
    QStringList runs;
    findRuns(root, 4, runs);
    return runs;
}

QString RunFolder::privateFile(const QString& name) const {
    return m_folder.filePath(kPrivate) + '/' + name;
}

QString RunFolder::logFile(Visibility visibility) const {
    return visibility == Visibility::Public ? m_folder.filePath("events.jsonl")
                                            : privateFile("events.jsonl");
}

RunSummary RunFolder::summary() const try {
    const Json json = manifest();
    RunSummary run{.folder = path().toStdString(),
                   .id = json.at("experiment_id"),
                   .name = json.at("name"),
                   .created = json.at("created"),
                   .technique = json.at("technique"),
                   .isRegression = json.value("task", "") == "linear_regression",
                   .tuner = json.value("tuner", ""),
                   .dataSet = json.at("data_set"),
                   .isSynthetic = json.at("synthetic_data"),
                   .privacy = statementFrom(json.at("privacy")),
                   .status = statusFrom(json.at("status"))};
    // The run may have ended between the two looks, so an unheld run is read again.
    if (run.isLive() && !isHeld()) {
        run.status = statusFrom(manifest().at("status"));
        if (run.isLive())
            run.status = Status::Interrupted;
    }
    if (m_folder.exists(kResult)) {
        takeResult(run, result(false));
    } else if (run.status == Status::Completed) {
        throw damaged(m_folder.filePath(kResult));
    }
    return run;
} catch (const Json::exception&) {
    throw damaged(m_folder.filePath(kManifest));
}

void RunFolder::setStatus(Status status) const {
    Json json = manifest();
    json["status"] = toText(status);
    writeFile(m_folder.filePath(kManifest), dump(json, 2));
}

std::unique_ptr<QLockFile> RunFolder::lock() const {
    auto lock = std::make_unique<QLockFile>(m_folder.filePath(kLock));
    lock->setStaleLockTime(0); // a lock is stale when its process is gone, not when it is old
    if (lock->tryLock(std::chrono::milliseconds(500)))
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw Error(Message::tr("The folder %1 cannot be written.").arg(verbatim(path())));
    throw InputError(Message::tr("Another process is running %1. Wait for it or stop it. If it "
                                 "ran on another machine and is gone, delete run.lock.")
                         .arg(verbatim(path())));
}

void RunFolder::requireUnchangedConfiguration() const {
    const std::string text = readBytes(configurationFile(), kLargestJson).toStdString();
    if (manifest().value("configuration_hash", "") != Sha256().addText(text).finishAsHex())
        throw InputError(Message::tr("%1 has changed since the run was planned. Undo the change, "
                                     "or use `run` to start a new run from it.")
                             .arg(verbatim(configurationFile())));
}

void RunFolder::complete(const Json& result, const Json& withheld) const {
    if (!withheld.empty())
        writeFile(privateFile(kResult), dump(withheld, 2), Access::OwnerOnly);
    writeFile(m_folder.filePath(kResult), dump(result, 2));
    setStatus(Status::Completed);
    removeCheckpoint(*this);
}

Json RunFolder::result(bool includePrivate) const {
    Json json = readJson(m_folder.filePath(kResult));
    if (includePrivate && json.at("privacy").at("guarantee") == true)
        json.merge_patch(readJson(privateFile(kResult)));
    return json;
}

void RunFolder::discard() const {
    QDir(m_folder.filePath(kPrivate)).removeRecursively();
    for (const char* name : kFiles)
        QFile::remove(m_folder.filePath(name));
    QDir().rmdir(path());
}

bool RunFolder::claim() const {
    return std::ranges::none_of(kFiles,
                                [this](const char* name) { return m_folder.exists(name); }) &&
           m_folder.mkdir(kPrivate, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void RunFolder::initialise(const RunSummary& run, const std::string& configuration) const {
    writeFile(configurationFile(), configuration);
    if (run.privacy.epsilon || !run.tuner.empty())
        writeLedgers(*this, {});
    const Json json = {
        {"format_version", kFormatVersion},
        {"experiment_id", run.id},
        {"name", run.name},
        {"created", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString()},
        {"status", toText(Status::Queued)},
        {"task", run.isRegression ? "linear_regression" : "image_classification"},
        {"technique", run.technique},
        {"tuner", run.tuner},
        {"data_set", run.dataSet},
        {"synthetic_data", run.isSynthetic},
        {"privacy", toJson(run.privacy)},
        {"configuration_hash", Sha256().addText(configuration).finishAsHex()}};
    writeFile(m_folder.filePath(kManifest), dump(json, 2)); // last, since it makes this a run
}

Json RunFolder::manifest() const {
    return readJson(m_folder.filePath(kManifest));
}

bool RunFolder::isHeld() const {
    QLockFile probe(m_folder.filePath(kLock));
    probe.setStaleLockTime(0);
    return m_folder.exists(kLock) && !probe.tryLock();
}

} // namespace pb
