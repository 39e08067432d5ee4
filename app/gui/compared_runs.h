#pragma once

#include "app/gui/studies_model.h"
#include "store/comparison_figures.h"

#include <QPointer>
#include <QWidget>
#include <set>

namespace pb {

/// The completed runs of the workspace or of one study or selection, grouped off the UI thread. It
/// follows the disk only while a widget shows it, since a study's batches can take a while to read.
class ComparedRuns : public QObject {
    Q_OBJECT

public:
    /// It is never copied, since the plans refer to the comparison.
    struct Snapshot {
        Comparison comparison;
        std::vector<FigurePlan> plans;
    };

    ComparedRuns(const RunsModel& runs, const StudiesModel& studies);

    void showIn(QWidget* widget);
    /// A study's folder, or none for the whole workspace.
    void setStudy(const QString& folder);
    /// Narrows the whole workspace to these runs and studies, until a study is set.
    void setSelection(const QStringList& folders);
    [[nodiscard]] const QString& study() const { return m_study; }
    /// The study's, or the workspace.
    [[nodiscard]] QString folder() const {
        return m_study.isEmpty() ? m_runs.workspace() : m_study;
    }
    [[nodiscard]] const StudiesModel& studies() const { return m_studies; }
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }

signals:
    void changed();
    /// With the number of runs and studies that are selected; 0 when all are shown.
    void selectionChanged(qsizetype count);
    void failed(const QString& reason);
    /// A run's folder, or for a batched run its study's.
    void openRequested(const QString& folder);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    [[nodiscard]] bool includes(const std::string& folder) const;
    /// Also if only some of its runs are, which it still gives their baseline.
    [[nodiscard]] bool includesStudy(const std::string& folder) const;
    /// Changes when the runs to compare do.
    [[nodiscard]] std::size_t fingerprint() const;

    const RunsModel& m_runs;
    const StudiesModel& m_studies;
    QString m_study;
    std::set<std::string> m_selection;
    QList<QPointer<QWidget>> m_widgets;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::optional<std::size_t> m_fingerprint;
    bool m_isLoading = false;
    Background m_loader; // last, so that it stops before the rest is destroyed
};

/// Of the run that a marker or a row stands for; of a mean, that of the run that speaks for it.
QString folderOf(const Comparison& comparison, const MarkerSource& source);

} // namespace pb
