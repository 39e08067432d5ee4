#pragma once

#include "app/gui/runs_model.h"

#include <QWidget>

class QComboBox;

namespace pb {

class FigureView;

/// The privacy-utility-cost scatter of the completed runs.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(RunsModel& runs);

signals:
    void runClicked(const QString& folder);

private:
    void draw();

    RunsModel& m_runs;
    QComboBox* m_utility;
    QComboBox* m_cost;
    FigureView* m_scatter;
};

/// The completed runs' figures, sortable by any column.
QWidget* makeResultsTable(RunsModel& runs);

} // namespace pb
