#pragma once

#include "app/gui/runs_model.h"
#include "store/study_progress.h"

namespace pb {

/// The studies in the workspace of some runs, and how far each has come. It follows the disk, so
/// studies from a terminal or from Slurm appear too.
class StudiesModel : public QObject {
    Q_OBJECT

public:
    /// By folder.
    using Studies = std::map<std::string, StudyProgress>;
    using Tags = QHash<QString, QStringList>;

    explicit StudiesModel(RunsModel& runs);

    /// Lists a study at once, wherever it is.
    void add(const StudySummary& study);
    void refresh();

    [[nodiscard]] const Studies& studies() const { return m_studies; }
    [[nodiscard]] QStringList tagsOf(const QString& folder) const { return m_tags.value(folder); }
    /// Null if it is not listed.
    [[nodiscard]] const StudyProgress* find(const std::string& folder) const;
    /// Null if the run is in no listed study.
    [[nodiscard]] const StudyProgress* studyOf(const RunSummary& run) const;
    /// Its listed runs, in the order that they run.
    [[nodiscard]] std::vector<RunSummary> runsOf(const StudySummary& study) const;

signals:
    void changed();

private:
    RunsModel& m_runs;
    Studies m_studies;
    Tags m_tags;
    QString m_workspace;
    QStringList m_added; ///< They may lie outside the workspace.
    bool m_isScanning = false;
    QTimer m_timer;
    Background m_scanner; // last, so that it stops before the rest is destroyed
};

} // namespace pb
