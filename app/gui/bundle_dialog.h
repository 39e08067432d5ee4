#pragma once

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace pb {

/// Asks where and at what size to export the bundle of a folder's runs, and exports it. It
/// deletes itself.
class BundleDialog : public QDialog {
    Q_OBJECT

public:
    BundleDialog(QString source, QWidget* parent);
    void accept() override;

private:
    QString m_source;
    QLineEdit* m_path;
    QComboBox* m_size;
    QSpinBox* m_dpi;
    QCheckBox* m_includePrivate;
    QLabel* m_problem;
};

} // namespace pb
