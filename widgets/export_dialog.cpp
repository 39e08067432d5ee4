#include "widgets/export_dialog.h"

#include "io/files.h"
#include "widgets/figure_export.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStyle>

namespace pb {
namespace {

constexpr int kFittedHeight = 39; // below the least height, where the box shows a word

QSpinBox* spinBox(int lowest, int highest, int value, const QString& unit) {
    auto* box = new QSpinBox;
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setSuffix(' ' + unit);
    return box;
}

} // namespace

ExportDialog::ExportDialog(std::vector<Figure> figures, QWidget* parent)
    : QDialog(parent), m_figures(std::move(figures)), m_choice(new QComboBox),
      m_path(new QLineEdit), m_size(new QComboBox), m_width(new QDoubleSpinBox),
      m_height(spinBox(kFittedHeight, 500, kFittedHeight, tr("mm"))),
      m_dpi(spinBox(72, 1200, ExportOptions().dpi, tr("dpi"))),
      m_includePrivate(new QCheckBox(tr("Include private curves, which ε does not cover"))),
      m_problem(problemLabel()) {
    setWindowTitle(tr("Export plot"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_choice->setObjectName("figure");
    m_path->setObjectName("path");
    m_path->setMinimumWidth(380);
    m_size->setObjectName("size");
    m_size->addItem(tr("Two columns"), kTwoColumnsMm);
    m_size->addItem(tr("One column"), kOneColumnMm);
    m_size->addItem(tr("Another width"));
    m_width->setRange(60, 500);
    m_width->setSuffix(' ' + tr("mm"));
    m_height->setSpecialValueText(tr("to fit"));
    for (const Figure& figure : m_figures)
        m_choice->addItem(translated(figure.title));
    QAction* browseAction = m_path->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon),
                                              QLineEdit::TrailingPosition);
    browseAction->setText(tr("Browse"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Export"));
    auto* form = new QFormLayout(this);
    form->addRow(tr("Plot"), m_choice);
    form->addRow(tr("File (.pdf, .svg, .png or .csv)"), m_path);
    form->addRow(tr("Size"), m_size);
    form->addRow(tr("Width"), m_width);
    form->addRow(tr("Height"), m_height);
    form->addRow(tr("PNG resolution"), m_dpi);
    form->addRow(m_includePrivate);
    form->addRow(m_problem);
    form->addRow(buttons);

    connect(browseAction, &QAction::triggered, this, &ExportDialog::browse);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &ExportDialog::showChoice);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_size, &QComboBox::currentIndexChanged, this, &ExportDialog::showSize);
    showChoice();
    showSize();
}

void ExportDialog::accept() {
    const QString path = resolvePath(m_path->text().trimmed(), {});
    if (!mayOverwrite(path))
        return;
    try {
        exportFigure(m_figures.at(m_choice->currentIndex()), path,
                     {.widthMm = m_width->value(),
                      .heightMm = m_height->value() > kFittedHeight
                                      ? std::optional<double>(m_height->value())
                                      : std::nullopt,
                      .dpi = m_dpi->value(),
                      .includePrivate = m_includePrivate->isChecked()});
        QDialog::accept();
    } catch (const Error& error) {
        m_problem->setText(translated(error.message()));
    }
}

void ExportDialog::showChoice() {
    const Figure& figure = m_figures.at(m_choice->currentIndex());
    m_includePrivate->setEnabled(figure.hasPrivateValues());
    if (!m_path->isModified())
        m_path->setText(QDir::current().filePath(QString::fromStdString(figure.id) + ".pdf"));
}

void ExportDialog::showSize() {
    const QVariant width = m_size->currentData();
    m_width->setEnabled(!width.isValid());
    if (width.isValid())
        m_width->setValue(width.toDouble());
}

void ExportDialog::browse() {
    const QString path = QFileDialog::getSaveFileName(this, windowTitle(), m_path->text(),
                                                      tr("Figures (*.pdf *.svg *.png *.csv)"),
                                                      nullptr, QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return;
    m_path->setText(path);
    m_path->setModified(true);
}

bool ExportDialog::mayOverwrite(const QString& path) {
    return !QFileInfo(path).isFile() ||
           QMessageBox::question(this, windowTitle(), tr("The file exists. Replace it?")) ==
               QMessageBox::Yes;
}

} // namespace pb
