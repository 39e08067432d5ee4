#pragma once

#include "app/gui/design.h"

#include <QScrollArea>

class QComboBox;
class QLineEdit;

namespace pb {

class BudgetOutlook;
class SettingsForm;
class SettingSlider;

/// The privacy settings, with sliders for those that set the noise, and what they lead to.
class BudgetPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit BudgetPanel(Design& design);

signals:
    void editRequested(const pb::Design::Edits& edits);

private:
    QWidget* addSlider(const char* key, double lowest, double highest);
    void addStrategies();
    void display();
    void editSetting(const SettingSpec& spec, const Value& value);
    void chooseFamily(int index);
    void sendSliderMove();

    Design& m_design;
    SettingsForm* m_budget;
    QComboBox* m_family;
    QLineEdit* m_lotSize = nullptr;
    BudgetOutlook* m_outlook;
    SettingsForm* m_details;
    std::map<std::string, SettingSlider*> m_sliders;
    SettingSlider* m_moved = nullptr; ///< Its value is not in the document yet.
};

} // namespace pb
