#pragma once

#include "app/gui/results_model.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace pb {

/// The compared runs' figures and settings, to sort by any column and to filter.
class ResultsTable : public QWidget {
    Q_OBJECT

public:
    explicit ResultsTable(ComparedRuns& compared);

private:
    enum Shown : std::uint8_t { NoSettings, DifferingSettings, AllSettings };

    void fill();
    void loadSettings();

    ComparedRuns& m_compared;
    QLineEdit* m_filter;
    QComboBox* m_shownSettings;
    QCheckBox* m_eachRun;
    QTableView* m_view;
    ResultsModel* m_model;
    QLabel* m_advice;                               ///< What to do while there are no rows.
    std::shared_ptr<const CellSettings> m_settings; ///< Of the current snapshot, once it is read.
    bool m_isLoading = false;
    Background m_loader; // last, so that it stops before the rest is destroyed
};

} // namespace pb
