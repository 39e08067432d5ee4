#pragma once

#include "config/experiment.h"

#include <QWidget>
#include <optional>

class QFormLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace pb {

/// A field for each setting, made from its declaration and named after its key. The form holds no
/// values of its own: it shows an experiment and reports edits.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// The fields added after it stand under `title`, which is hidden while they all are.
    void addHeading(const QString& title);
    /// A heading and the settings under `prefixes`, as with addSection(). The essential ones come
    /// first. The rest are folded away, unless they are set, have a problem or are searched for.
    void addFoldedSection(const QString& title, const std::vector<std::string>& prefixes,
                          const SettingsForm* other = nullptr);
    /// A box, for the caller to place, that narrows the form to the settings with its words.
    [[nodiscard]] QWidget* makeSearch(const QString& name);
    /// Returns the editor. `companion`, such as a slider, shares its row.
    QWidget* addField(const SettingSpec& spec, QWidget* companion = nullptr);
    /// Adds the settings under `prefix` that leave a choice, except those that `other` has.
    void addSection(std::string_view prefix, const SettingsForm* other = nullptr);
    /// Its tooltip is its help.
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
        std::optional<std::size_t> section;
        bool folds = false;
        bool isWanted = true;   ///< The design uses it, or it has a problem.
        bool standsOut = false; ///< It is set, or has a problem.
    };
    struct Section {
        QWidget* heading;
        QToolButton* fold;
    };
    static std::vector<const SettingSpec*> settingsUnder(std::string_view prefix,
                                                         const SettingsForm* other);
    void showRows();
    void showSearchNote(const QStringList& words, bool hasMatch);
    void adopt(QWidget* field, const QString& label);
    QWidget* makeEditor(const SettingSpec& spec);
    QWidget* makeLineEdit(const SettingSpec& spec);
    void addBrowser(QLineEdit& line, const SettingSpec& spec, Kind kind);

    QFormLayout* m_layout;
    std::vector<Field> m_fields;
    std::vector<Section> m_sections;
    QLineEdit* m_search = nullptr;
    QLabel* m_searchNote = nullptr;
};

} // namespace pb
