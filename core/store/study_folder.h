#pragma once

#include "analysis/study_summary.h"
#include "store/run_folder.h"

namespace pb {

/// One study on disk. Image runs are ordinary run folders within it. Regressions, which can take
/// less time than making a folder, are stored in batches. docs/run-folder.md describes the files.
class StudyFolder {
public:
    /// Some finished runs of one cell.
    struct Batch {
        Json shared;   ///< `run`, as in run.json, and `result`, without what differs between runs.
        Json runs;     ///< For each, what its result adds.
        Json withheld; ///< For each, a merge patch; or null for them all.
    };

    /// Touches nothing on the disk.
    explicit StudyFolder(const QString& path) : m_folder(QDir(path).absolutePath()) {}

    /// Throws InputError if `path` is not a study, or is from a later version.
    static StudyFolder open(const QString& path);
    static bool isStudy(const QString& path);
    /// The studies at or under `root`, up to three folders deep.
    static QStringList find(const QString& root);

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QString configurationFile() const { return m_folder.filePath("study.yaml"); }
    [[nodiscard]] RunFolder run(const std::string& id) const;
    [[nodiscard]] std::unique_ptr<FolderLock> lock() const {
        return std::make_unique<FolderLock>(m_folder);
    }

    /// Makes the folder this study. `cells` are the ids of its configurations, and `runs` those of
    /// its run folders, in the order that they run.
    void describe(const StudySummary& study, const std::string& configuration,
                  const std::vector<std::string>& cells,
                  const std::vector<std::string>& runs) const;
    /// Throws InputError if the configuration is not the one that the study was planned with.
    void requireUnchangedConfiguration() const;
    /// Where the study says that its runs share their held-out records, throws InputError unless
    /// the hash is that of the earlier runs.
    void requireOneSplit(const std::function<std::string()>& splitHash) const;
    /// All or nothing, so that a crash can neither lose a published run nor publish one twice.
    /// The holder of the lock numbers its batches on from `lastBatch`.
    void add(const Batch& batch, std::int64_t number) const;
    /// 0 if there is none.
    [[nodiscard]] std::int64_t lastBatch() const;

    [[nodiscard]] StudySummary summary() const;
    [[nodiscard]] std::vector<std::string> cells() const;
    /// What a job queue takes: each unfinished run's folder, or for batches, this folder.
    [[nodiscard]] QStringList jobs() const;
    /// In order. Of batches, only the completed ones, whose `folder` is this one.
    [[nodiscard]] std::vector<RunSummary> runs() const;
    /// Visits each completed run with its whole result, in order.
    void visitResults(bool includePrivate,
                      const std::function<void(const RunSummary&, Json result)>& visit) const;
    /// Visits what completed runs publish besides their figures: once a run, or once a batch.
    void visitSetups(const std::function<void(const Json& result)>& visit) const;

private:
    [[nodiscard]] Json manifest() const;
    /// For writing: it makes the folder.
    [[nodiscard]] QString privateFile(const QString& name) const;
    [[nodiscard]] QStringList batchNames() const;
    /// With the batch's shared part of the result, the run's own part, and its withheld values.
    void visitBatched(
        bool includePrivate,
        const std::function<void(RunSummary, const Json&, const Json&, const Json&)>& visit) const;

    QDir m_folder;
};

} // namespace pb
