#pragma once

#include "config/experiment.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableWidget;

namespace pb {

/// A setting whose value is a mapping, as a table of names and their YAML, with a blank row to add
/// to it. Like the form, it shows an experiment and reports edits.
class MappingEditor : public QWidget {
    Q_OBJECT

public:
    enum class Rows : std::uint8_t {
        NamedSettings, ///< A name, and any settings.
        SettingValues  ///< A setting, and a list of values.
    };

    MappingEditor(const SettingSpec& spec, Rows rows);
    void display(const Experiment& experiment, const std::vector<Problem>& problems);

signals:
    void edited(const pb::SettingSpec& spec, const pb::Value& value);

private:
    void fill();
    void fitRows();
    void report();
    void showProblem(const Message& problem);
    [[nodiscard]] QString textAt(int row, int column) const;

    const SettingSpec& m_spec;
    Rows m_rows;
    std::string m_shown; ///< The value that the table stands for, as JSON.
    QTableWidget* m_table;
    QPushButton* m_remove;
    QLabel* m_problem;
};

} // namespace pb
