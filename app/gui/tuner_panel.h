#pragma once

#include "app/gui/design.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace pb {

class GridEditor;
class SettingsForm;
class TunerComparison;

/// The design's tuning method and grid, and what each method would make of its budget.
class TunerPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit TunerPanel(Design& design);

signals:
    void editRequested(const pb::Design::Edits& edits);

private:
    void display();
    void showChoices();
    void chooseMethod(int index);

    Design& m_design;
    SettingsForm* m_methodForm;
    QComboBox* m_method;
    QLabel* m_outline;
    GridEditor* m_grid;
    TunerComparison* m_comparison;
    SettingsForm* m_details;
};

} // namespace pb
