#include "app/gui/design_files.h"

#include "app/gui/recent_files.h"
#include "io/files.h"

#include <QFileDialog>
#include <QMessageBox>

namespace pb {

DesignFiles::DesignFiles(Design& design, QWidget& window) : m_design(design), m_window(window) {}

void DesignFiles::open(const QString& fileOrPreset, bool asCopy) {
    attempt([&] {
        if (!mayDiscard())
            return;
        const Document document = Document::open(fileOrPreset);
        const bool isOwnFile = !asCopy && !document.folder.isEmpty();
        m_design.load(document, isOwnFile ? QFileInfo(fileOrPreset).absoluteFilePath() : QString());
        if (isOwnFile)
            addRecentFile(m_design.file());
        emit opened();
    });
}

bool DesignFiles::restore(const Document& edits, const QString& file) {
    if (!mayDiscard())
        return false;
    m_design.load(edits, file);
    m_design.text().setModified(true);
    emit opened();
    return true;
}

void DesignFiles::askToOpen() {
    const QString file =
        QFileDialog::getOpenFileName(&m_window, tr("Open an experiment"), m_design.file(),
                                     tr("YAML (*.yaml *.yml);;All files (*)"));
    if (!file.isEmpty())
        open(file);
}

bool DesignFiles::save() {
    return m_design.file().isEmpty() ? askToSaveAs() : saveAs(m_design.file());
}

bool DesignFiles::askToSaveAs() {
    const QString file = askForFile(
        tr("Save the experiment"), m_design.file().isEmpty() ? "experiment.yaml" : m_design.file());
    return !file.isEmpty() && saveAs(file);
}

void DesignFiles::askToExport(const QString& name, const std::function<std::string()>& yaml) {
    const QString file = askForFile(tr("Export YAML"), name + ".yaml");
    if (!file.isEmpty())
        attempt([&] { writeFile(file, yaml()); });
}

bool DesignFiles::mayDiscard() {
    if (!m_design.text().isModified())
        return true;
    const auto answer = QMessageBox::question(
        &m_window, tr("Unsaved changes"), tr("Save the changes to this experiment?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool DesignFiles::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        emit failed(translated(describe(error)));
        return false;
    }
}

bool DesignFiles::saveAs(const QString& file) {
    return attempt([&] {
        m_design.saveAs(file);
        addRecentFile(m_design.file());
    });
}

QString DesignFiles::askForFile(const QString& title, const QString& suggestion) {
    QFileDialog dialog(&m_window, title, suggestion, tr("YAML (*.yaml *.yml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("yaml");
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace pb
