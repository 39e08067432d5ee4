#include "store/run_folder.h"

#include "base/hash.h"
#include "store/cancel_request.h"
#include "store/checkpoints.h"
#include "store/json_outline.h"
#include "store/naming.h"
#include "store/serialise.h"

namespace pb {
namespace {

constexpr auto kManifest = "run.json";
constexpr auto kResult = "result.json";
constexpr auto kPrivate = "private";
constexpr std::array kFiles = {kManifest,           kResult,         "config.yaml", "events.jsonl",
                               "model.safetensors", "emissions.csv", "tuned.yaml"};

} // namespace

RunFolder RunFolder::open(const QString& path) {
    RunFolder folder(path);
    if (!isRun(path))
        throw InputError(Message::tr("%1 is not a run folder: it has no run.json. Give the folder "
                                     "that `run` printed.")
                             .arg(verbatim(path)));
    requireKnownVersion(folder.manifest(), folder.m_folder.filePath(kManifest));
    return folder;
}

RunFolder RunFolder::create(const QString& path, RunSummary run, const std::string& configuration) {
    makeFolder(path);
    RunFolder folder(path);
    if (!folder.claim())
        throw InputError(Message::tr("%1 already holds a run, or files that a run would overwrite. "
                                     "Choose another folder, or use `resume`.")
                             .arg(verbatim(path)));
    if (run.id.empty())
        run.id = newId(run.name).toStdString();
    folder.initialise(run, configuration);
    return folder;
}

RunFolder RunFolder::createUnder(const QString& parent, RunSummary run,
                                 const std::string& configuration) {
    const QString id = makeNewFolder(parent, run.name);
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
    return findFolders(root, 4, kManifest);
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
    requireKnownVersion(json, m_folder.filePath(kManifest));
    RunSummary run = summaryFrom(json);
    run.folder = path().toStdString();
    if (const QString name = Naming::of(path()).name; !name.isEmpty())
        run.name = name.toStdString();
    // The run may have ended between the two looks, so an unheld run is read again.
    if (run.isLive() && !FolderLock::isHeld(m_folder)) {
        run.status = statusFrom(manifest().at("status"));
        if (run.isLive())
            run.status = Status::Interrupted;
    }
    if (m_folder.exists(kResult)) {
        takeResult(run, readOutline(resultFile(), {"results", "audit"}, 1));
    } else if (run.status == Status::Completed) {
        throw damaged(resultFile());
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

void RunFolder::requireUnchangedConfiguration() const {
    const std::string text = readBytes(configurationFile(), 1 << 24).toStdString();
    if (manifest().value("configuration_hash", "") != Sha256().addText(text).finishAsHex())
        throw InputError(Message::tr("%1 has changed since the run was planned. Undo the change, "
                                     "or use `run` to start a new run from it.")
                             .arg(verbatim(configurationFile())));
}

void RunFolder::complete(const Json& result, const Json& withheld) const {
    if (!withheld.empty())
        writeFile(privateFile(kResult), dump(withheld, 2), Access::OwnerOnly);
    writeFile(resultFile(), dump(result, 2));
    setStatus(Status::Completed);
    removeCheckpoint(*this);
}

Json RunFolder::result(bool includePrivate) const {
    Json json = readJson(resultFile());
    if (includePrivate && json.at("privacy").at("guarantee") == true)
        json.merge_patch(readJson(privateFile(kResult)));
    return json;
}

Json RunFolder::publishedSettings() const {
    return readOutline(resultFile(), {"configuration"}, 16).value("configuration", Json());
}

void RunFolder::discard() const {
    QDir(m_folder.filePath(kPrivate)).removeRecursively();
    for (const char* name : kFiles)
        QFile::remove(m_folder.filePath(name));
    QFile::remove(Naming::fileIn(path()));
    withdrawCancel(path());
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
    Json json = {{"format_version", kFormatVersion}};
    json.update(toJson(run));
    json.update({{"created", timeNow()},
                 {"configuration_hash", Sha256().addText(configuration).finishAsHex()}});
    writeFile(m_folder.filePath(kManifest), dump(json, 2)); // last, since it makes this a run
}

Json RunFolder::manifest() const {
    return readJson(m_folder.filePath(kManifest));
}

} // namespace pb
