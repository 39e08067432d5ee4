#include "app/gui/bundle_dialog.h"

#include "io/files.h"
#include "widgets/bundle_export.h"
#include "widgets/labels.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QStyle>

namespace pb {

BundleDialog::BundleDialog(QString source, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)),
      m_path(new QLineEdit(QDir::current().filePath(QFileInfo(m_source).fileName() + "_bundle"))),
      m_size(new QComboBox), m_dpi(new QSpinBox),
      m_includePrivate(new QCheckBox(tr("Include private values, which ε does not cover"))),
      m_problem(problemLabel()) {
    setWindowTitle(tr("Export bundle"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_path->setObjectName("bundlePath");
    m_path->setMinimumWidth(380);
    m_problem->setObjectName("bundleProblem");
    QAction* browse = m_path->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon),
                                        QLineEdit::TrailingPosition);
    browse->setText(tr("Browse"));
    m_size->addItem(tr("Two columns"), kTwoColumnsMm);
    m_size->addItem(tr("One column"), kOneColumnMm);
    m_dpi->setRange(72, 1200);
    m_dpi->setValue(ExportOptions().dpi);
    m_dpi->setSuffix(' ' + tr("dpi"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export"));
    auto* form = new QFormLayout(this);
    form->addRow(tr("Folder"), m_path);
    form->addRow(tr("Figure size"), m_size);
    form->addRow(tr("PNG resolution"), m_dpi);
    form->addRow(m_includePrivate);
    form->addRow(m_problem);
    form->addRow(buttons);

    connect(browse, &QAction::triggered, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, windowTitle(), m_path->text());
            !path.isEmpty())
            m_path->setText(path);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &BundleDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &BundleDialog::reject);
}

void BundleDialog::accept() {
    const QString path = m_path->text().trimmed();
    if (path.isEmpty()) {
        m_problem->setText(tr("Name a folder for the bundle."));
        return;
    }
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(QApplication::restoreOverrideCursor);
    try {
        exportBundle(m_source, resolvePath(path, {}),
                     {.figures = {.widthMm = m_size->currentData().toDouble(),
                                  .dpi = m_dpi->value(),
                                  .includePrivate = m_includePrivate->isChecked()}});
        QDialog::accept();
    } catch (const std::exception& error) {
        m_problem->setText(translated(describe(error)));
    }
}

} // namespace pb
