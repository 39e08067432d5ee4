#pragma once

#include "config/experiment.h"

#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace pb {

/// A field for each setting, made from its declaration and named after its key. The form holds no
/// values of its own: it shows an experiment and reports edits.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// The fields added after it stand under `title`, which is hidden while they all are.
    void addHeading(const QString& title);
    /// Returns the editor. `companion`, such as a slider, shares its row.
    QWidget* addField(const SettingSpec& spec, QWidget* companion = nullptr);
    /// Adds the settings under `prefix` that leave a choice, except those that `other` has.
    void addSection(std::string_view prefix, const SettingsForm* other = nullptr);
    void addRow(const QString& label, QWidget* field);

    /// Settings that the experiment does not use are hidden, as are `hiddenKeys`. Those in
    /// its tuner's grid are locked.
    void display(const Experiment& experiment, const std::vector<Problem>& problems,
                 const std::vector<std::string>& hiddenKeys = {});
    /// Narrows the list of a Choice setting.
    void offerOnly(const std::string& key,
                   const std::function<bool(const std::string&)>& isOffered);

signals:
    /// No value means that the field was cleared. Text that is no valid value is passed on as it
    /// is, so that it becomes a problem of the document instead of being ignored.
    void edited(const pb::SettingSpec& spec, const pb::Value& value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        const SettingSpec* spec;
        QWidget* editor;
        QWidget* row;
        QLabel* problem;
        QLabel* heading; ///< Null if it stands under none.
    };
    void adopt(QWidget* field, const QString& label);
    QWidget* makeEditor(const SettingSpec& spec);
    QWidget* makeLineEdit(const SettingSpec& spec);
    void addBrowser(QLineEdit& line, const SettingSpec& spec, Kind kind);

    QFormLayout* m_layout;
    std::vector<Field> m_fields;
    std::vector<QLabel*> m_headings;
};

} // namespace pb
