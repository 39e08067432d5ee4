#pragma once

#include "analysis/figure.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace pb {

/// Asks which figure to export, where and at what size, and exports it. It deletes itself.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(std::vector<Figure> figures, QWidget* parent);
    void accept() override;

private:
    void showChoice();
    void showSize();
    void browse();
    bool mayOverwrite(const QString& path);

    std::vector<Figure> m_figures;
    QComboBox* m_choice;
    QLineEdit* m_path;
    QComboBox* m_size;
    QDoubleSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_dpi;
    QCheckBox* m_includePrivate;
    QLabel* m_problem;
};

} // namespace pb
