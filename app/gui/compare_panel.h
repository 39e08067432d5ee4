#pragma once

#include "app/gui/compared_runs.h"

class QComboBox;
class QLabel;

namespace pb {

class FigureView;
class ScatterControls;

/// The figures of a study or of the whole workspace, one at a time, to edit and to export.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(ComparedRuns& compared);

private:
    QList<QAction*> createActions();
    void listStudies();
    void listFigures();
    void draw();
    void askToEdit();
    /// Shows the edits even if they cannot be saved.
    void save(const std::string& figure, const FigureEdits& edits);
    void showProblem(const Message& problem);
    [[nodiscard]] const FigurePlan& plan() const;

    ComparedRuns& m_compared;
    std::shared_ptr<const ComparedRuns::Snapshot> m_shown;
    QString m_editsPath;
    std::map<std::string, FigureEdits> m_edits;
    bool m_hasUnsavedEdits = false;
    QComboBox* m_studies;
    QComboBox* m_figures;
    ScatterControls* m_controls;
    QLabel* m_problem;
    FigureView* m_view;
};

} // namespace pb
