#include "store/study_folder.h"

#include "base/hash.h"
#include "store/serialise.h"

namespace pb {
namespace {

constexpr auto kManifest = "study.json";
constexpr auto kBatches = "batches/";
constexpr auto kPrivate = "private/";

std::string hashOf(const std::string& configuration) {
    return Sha256().addText(configuration).finishAsHex();
}

/// A run whose folder is gone may have spent any budget, so it counts as failed, with no guarantee.
RunSummary summaryOrLoss(const RunFolder& folder, const std::string& id) {
    if (RunFolder::isRun(folder.path()))
        return folder.summary();
    return {.folder = folder.path().toStdString(), .id = id, .name = id, .status = Status::Failed};
}

} // namespace

StudyFolder StudyFolder::open(const QString& path) {
    if (!isStudy(path))
        throw InputError(
            Message::tr("%1 is not a study: it has no study.json.").arg(verbatim(path)));
    StudyFolder folder(path);
    requireKnownVersion(folder.manifest(), folder.m_folder.filePath(kManifest));
    return folder;
}

bool StudyFolder::isStudy(const QString& path) {
    return QDir(path).exists(kManifest);
}

QStringList StudyFolder::find(const QString& root) {
    return findFolders(root, 3, kManifest, "run.json");
}

RunFolder StudyFolder::run(const std::string& id) const {
    return RunFolder(m_folder.filePath("runs/" + QFileInfo(QString::fromStdString(id)).fileName()));
}

void StudyFolder::describe(const StudySummary& study, const std::string& configuration,
                           const std::vector<std::string>& cells,
                           const std::vector<std::string>& runs) const {
    Json comparisons = Json::array();
    for (const auto& [first, second] : study.comparisons)
        comparisons.push_back(Json::array({first, second}));
    writeFile(configurationFile(), configuration);
    writeFile(m_folder.filePath(kManifest), dump({{"format_version", kFormatVersion},
                                                  {"study_id", study.id},
                                                  {"name", study.name},
                                                  {"created", study.created},
                                                  {"baseline", study.baseline},
                                                  {"comparisons", comparisons},
                                                  {"planned_runs", study.plannedRuns},
                                                  {"batched", study.isBatched},
                                                  {"one_split", study.hasOneSplit},
                                                  {"one_partition", study.hasOnePartition},
                                                  {"configuration_hash", hashOf(configuration)},
                                                  {"cells", cells},
                                                  {"runs", runs}},
                                                 2));
}

void StudyFolder::requireUnchangedConfiguration() const {
    if (manifest().value("configuration_hash", "") !=
        hashOf(readBytes(configurationFile(), 1 << 24).toStdString()))
        throw InputError(
            Message::tr(
                "%1 has changed since the study was planned. Undo the change, or use `run` on it.")
                .arg(verbatim(configurationFile())));
}

void StudyFolder::requireOneSplit(const std::function<std::string()>& splitHash) const {
    if (!summary().hasOneSplit)
        return;
    const QString file = privateFile("data.json");
    if (!QFile::exists(file))
        writeFile(file, dump({{"split_hash", splitHash()}}), Access::OwnerOnly);
    else if (readJson(file).value("split_hash", "") != splitHash())
        throw InputError(
            Message::tr("The data has changed since this study began, so other records "
                        "would be held out. Restore it, or start a new study."),
            "dataset.data_path");
}

QString StudyFolder::privateFile(const QString& name) const {
    m_folder.mkdir(kPrivate, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return m_folder.filePath(kPrivate + name);
}

std::int64_t StudyFolder::lastBatch() const {
    const QStringList names = batchNames();
    return names.empty() ? 0 : names.back().section('.', 0, 0).toLongLong();
}

void StudyFolder::add(const Batch& batch, std::int64_t number) const {
    const QString name = QString("%1.json").arg(number, 7, 10, QChar('0'));
    m_folder.mkdir(kBatches);
    if (!batch.withheld.is_null())
        writeFile(privateFile(name), R"({"runs":)" + dump(batch.withheld) + "}", Access::OwnerOnly);
    writeFile(m_folder.filePath(kBatches + name),
              R"({"shared":)" + dump(batch.shared) + R"(,"runs":)" + dump(batch.runs) + "}");
}

StudySummary StudyFolder::summary() const try {
    const Json json = manifest();
    return {.folder = path().toStdString(),
            .id = json.at("study_id"),
            .name = json.at("name"),
            .created = json.at("created"),
            .baseline = json.at("baseline"),
            .comparisons = json.at("comparisons"),
            .plannedRuns = json.at("planned_runs"),
            .isBatched = json.at("batched"),
            .hasOneSplit = json.at("one_split"),
            .hasOnePartition = json.at("one_partition")};
} catch (const Json::exception&) {
    throw damaged(m_folder.filePath(kManifest));
}

std::vector<std::string> StudyFolder::cells() const {
    return manifest().value("cells", std::vector<std::string>());
}

QStringList StudyFolder::jobs() const {
    if (const StudySummary study = summary(); study.isBatched)
        return {path()};
    QStringList folders;
    for (const RunSummary& one : runs())
        if (const QString folder = QString::fromStdString(one.folder);
            one.status != Status::Completed && RunFolder::isRun(folder))
            folders << folder;
    return folders;
}

std::vector<RunSummary> StudyFolder::runs() const {
    std::vector<RunSummary> runs;
    for (const std::string& id : manifest().value("runs", std::vector<std::string>()))
        runs.push_back(summaryOrLoss(run(id), id));
    visitBatched(false, [&](RunSummary one, auto&&...) { runs.push_back(std::move(one)); });
    return runs;
}

void StudyFolder::visitResults(bool includePrivate,
                               const std::function<void(const RunSummary&, Json)>& visit) const {
    for (const std::string& id : manifest().value("runs", std::vector<std::string>()))
        if (const RunSummary one = summaryOrLoss(run(id), id); one.status == Status::Completed)
            visit(one, run(id).result(includePrivate));
    visitBatched(includePrivate, [&](const RunSummary& one, const Json& shared, const Json& own,
                                     const Json& withheld) {
        Json result = shared;
        result.update(own, true);
        if (!withheld.is_null())
            result.merge_patch(withheld);
        visit(one, std::move(result));
    });
}

void StudyFolder::visitSetups(const std::function<void(const Json&)>& visit) const {
    for (const std::string& id : manifest().value("runs", std::vector<std::string>()))
        if (summaryOrLoss(run(id), id).status == Status::Completed)
            visit(run(id).result(false));
    for (const QString& name : batchNames())
        visit(readJson(m_folder.filePath(kBatches + name)).at("shared").at("result"));
}

Json StudyFolder::manifest() const {
    return readJson(m_folder.filePath(kManifest));
}

QStringList StudyFolder::batchNames() const {
    return QDir(m_folder.filePath(kBatches)).entryList({"*.json"}, QDir::Files, QDir::Name);
}

void StudyFolder::visitBatched(
    bool includePrivate,
    const std::function<void(RunSummary, const Json&, const Json&, const Json&)>& visit) const {
    for (const QString& name : batchNames()) {
        const QString file = m_folder.filePath(kBatches + name);
        try {
            const Json batch = readJson(file);
            RunSummary first = summaryFrom(batch.at("shared").at("run"));
            first.folder = path().toStdString();
            const bool hasMore = includePrivate && first.privacy.guarantee;
            const Json withheld = hasMore ? readJson(m_folder.filePath(kPrivate + name)) : Json();
            const Json none;
            std::size_t index = 0;
            for (const Json& own : batch.at("runs")) {
                RunSummary one = first;
                one.id = own.at("experiment_id");
                one.place = placeFrom(own.at("study"));
                one.name = one.place->runName();
                takeResult(one, own);
                visit(std::move(one), batch["shared"].at("result"), own,
                      hasMore ? withheld.at("runs").at(index++) : none);
            }
        } catch (const Json::exception&) {
            throw damaged(file);
        }
    }
}

} // namespace pb
