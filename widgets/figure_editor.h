#pragma once

#include "analysis/figure_edits.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QTreeWidget;

namespace pb {

/// Edits a figure's title, labels, limits and legend, and its entries' names, order and colours.
/// It deletes itself.
class FigureEditor : public QDialog {
    Q_OBJECT

public:
    /// `figure` is without the edits. `usual` is the default choice, if it is a scatter.
    FigureEditor(const Figure& figure, FigureEdits edits, std::optional<ScatterChoice> usual,
                 QWidget* parent);
    void accept() override;

signals:
    void edited(const pb::FigureEdits& edits);

private:
    struct AxisFields {
        Axis axis;
        QLineEdit* label;
        QLineEdit* lower;
        QLineEdit* upper;
        QLineEdit* preferred;
    };

    AxisFields addAxis(QFormLayout& form, const QString& name, const Axis& axis,
                       const AxisEdits& edits, std::optional<double> preferred);
    void addEntries(QFormLayout& form, const Figure& figure);
    void moveEntry(int by);
    void askForColour();
    /// False, with the problem on show, if a field is wrong.
    bool apply();
    [[nodiscard]] static AxisEdits read(const AxisFields& fields);
    void readEntries(FigureEdits& edits) const;

    FigureEdits m_edits;
    std::optional<ScatterChoice> m_usual;
    QString m_usualTitle;
    bool m_isReordered = false;
    QLineEdit* m_title;
    std::vector<AxisFields> m_axes;
    QComboBox* m_legend;
    QCheckBox* m_labels;
    QCheckBox* m_notes;
    QTreeWidget* m_entries;
    QLabel* m_problem;
};

} // namespace pb
