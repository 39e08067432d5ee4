#pragma once

#include "config/experiment.h"
#include "widgets/grid_rows.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QTableWidget;

namespace pb {

/// A tuner's grid as a table, with a row for each setting. Like the form, it shows an experiment
/// and reports edits.
class GridEditor : public QWidget {
    Q_OBJECT

public:
    GridEditor();
    void display(const Experiment& experiment, const std::vector<Problem>& problems);

signals:
    /// The new value of tuner.grid.
    void edited(const pb::Value& grid);

private:
    void showRows(bool areGiven);
    void showAdditions();
    void changeRow(int row);
    void addRow(int choice);
    void removeRow();

    Settings m_settings;
    std::vector<GridRow> m_rows;
    QTableWidget* m_table;
    QComboBox* m_additions;
    QPushButton* m_remove;
    QPushButton* m_reset;
    QLabel* m_problem;
};

} // namespace pb
