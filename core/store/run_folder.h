#pragma once

#include "analysis/run_summary.h"
#include "io/json.h"
#include "store/event_log.h"
#include "store/folders.h"

#include <QDir>

namespace pb {

/// One run on disk. docs/run-folder.md describes the files.
class RunFolder {
public:
    /// Touches nothing on the disk.
    explicit RunFolder(const QString& path) : m_folder(QDir(path).absolutePath()) {}
    /// Throws InputError if `path` is not a run, or is from a later version.
    static RunFolder open(const QString& path);
    /// Makes `path` a queued run. It never takes over a folder that holds a run's files.
    static RunFolder create(const QString& path, RunSummary run, const std::string& configuration);
    /// Makes a queued run in a new folder under `parent`, named after the run and the time.
    static RunFolder createUnder(const QString& parent, RunSummary run,
                                 const std::string& configuration);
    static bool isRun(const QString& path);
    /// The runs at or under `root`, up to four folders deep.
    static QStringList find(const QString& root);

    [[nodiscard]] QString path() const { return m_folder.path(); }
    [[nodiscard]] QString configurationFile() const { return m_folder.filePath("config.yaml"); }
    [[nodiscard]] QString modelFile() const { return m_folder.filePath("model.safetensors"); }
    [[nodiscard]] QString resultFile() const { return m_folder.filePath("result.json"); }
    /// A tuner's winner, as a design.
    [[nodiscard]] QString winnerFile() const { return m_folder.filePath("tuned.yaml"); }
    [[nodiscard]] QString emissionsFile() const { return m_folder.filePath("emissions.csv"); }
    [[nodiscard]] QString privateFile(const QString& name) const;
    [[nodiscard]] QString logFile(Visibility visibility) const;
    [[nodiscard]] EventReader reader(Visibility visibility) const {
        return {logFile(visibility), visibility};
    }

    /// A run that claims to be live but that no process holds is interrupted.
    [[nodiscard]] RunSummary summary() const;
    void setStatus(Status status) const;
    /// Keeps other processes from running this run. Throws InputError if one already is.
    [[nodiscard]] std::unique_ptr<FolderLock> lock() const {
        return std::make_unique<FolderLock>(m_folder);
    }
    /// Throws InputError if the configuration is not the one that the run was planned with.
    void requireUnchangedConfiguration() const;

    /// `withheld` is a JSON merge patch with the values that `result` leaves out.
    void complete(const Json& result, const Json& withheld) const;
    [[nodiscard]] Json result(bool includePrivate) const;
    /// The result's `configuration`.
    [[nodiscard]] Json publishedSettings() const;
    /// Removes a run that was refused before it trained, and nothing else.
    void discard() const;

private:
    [[nodiscard]] bool claim() const;
    void initialise(const RunSummary& run, const std::string& configuration) const;
    [[nodiscard]] Json manifest() const;

    QDir m_folder;
};

} // namespace pb
