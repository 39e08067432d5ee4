#pragma once

#include "app/gui/design.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace pb {

class FigureView;
class SettingsForm;

/// The privacy settings, with the statement and the spending that they lead to.
class BudgetPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit BudgetPanel(Design& design);

signals:
    void editRequested(const pb::Design::Edits& edits);

private:
    void display();
    void editSetting(const SettingSpec& spec, const Value& value);
    void chooseFamily(int index);

    Design& m_design;
    SettingsForm* m_form;
    QComboBox* m_family;
    QLabel* m_statement;
    FigureView* m_spending;
};

} // namespace pb
