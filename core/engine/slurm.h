#pragma once

#include "store/study_folder.h"

namespace pb {

/// What each task asks Slurm for. Empty texts leave the choice to the cluster.
struct SlurmOptions {
    std::string partition = {};
    std::string gpus = {}; ///< A count, or a type and a count, as in a100:1.
    std::string time = {};
    std::string memory = {};
    int cpus = 0;
    int mostAtOnce = 0; ///< 0 for no limit.
    /// Otherwise each task has a node to itself, since energy counters are the whole node's.
    bool sharesNodes = false;
    std::vector<std::string> others = {}; ///< For sbatch, as they are.
};

/// One study's job arrays. A task is one job of the study. docs/cluster.md describes the files.
class SlurmStudy {
public:
    struct Array {
        std::string id;
        QStringList jobs; ///< By task number.
    };
    struct Submission {
        std::vector<Array> arrays;
        std::size_t alreadyActive = 0; ///< Jobs that Slurm or another process had already.
    };

    explicit SlurmStudy(StudyFolder study) : m_study(std::move(study)) {}

    /// Throws Error if this machine has no sbatch.
    static void requireSbatch();
    /// Sends every job that is neither finished nor active. `program` is privacybench, as the nodes
    /// reach it. Throws Error with Slurm's reason, and may then be called again.
    [[nodiscard]] Submission submit(const QString& program, const SlurmOptions& options) const;
    /// Takes the tasks of `jobs` that still wait out of Slurm's queue.
    void cancelWaiting(const QStringList& jobs) const;
    /// Readable by the owner only, since standard error can name training files.
    [[nodiscard]] QString logFolder() const;

private:
    [[nodiscard]] QString jobName() const;
    [[nodiscard]] QString recordFile() const;
    [[nodiscard]] Json record() const;
    /// The ids of its tasks that Slurm has in `states`, by job.
    [[nodiscard]] QHash<QString, QString> tasks(const QString& states) const;
    [[nodiscard]] Array send(const QStringList& jobs, const QString& program,
                             QStringList arguments) const;

    StudyFolder m_study;
};

/// Stops a run or a study wherever it runs, and keeps what waits from starting. Throws Error if a
/// folder cannot be written. Returns a note if Slurm could not be told.
Message cancelEverywhere(const QString& folder);

} // namespace pb
