#pragma once

#include "app/gui/design.h"

namespace pb {

/// Opens, saves and exports a design's YAML, asking the user what it must.
class DesignFiles : public QObject {
    Q_OBJECT

public:
    DesignFiles(Design& design, QWidget& window);

    /// A YAML file or a preset. With `asCopy`, saving asks for a new file.
    void open(const QString& fileOrPreset, bool asCopy = false);
    /// Opens edits that were never saved to `file`. False if the user keeps the present design.
    bool restore(const Document& edits, const QString& file);
    void askToOpen();
    bool save();
    bool askToSaveAs();
    /// Writes YAML that `yaml` supplies once a file is chosen.
    void askToExport(const QString& name, const std::function<std::string()>& yaml);
    /// Offers to save unsaved edits. False if the user wants to keep working on them.
    bool mayDiscard();

signals:
    void opened();
    void failed(const QString& problem);

private:
    bool attempt(const std::function<void()>& action);
    bool saveAs(const QString& file);
    QString askForFile(const QString& title, const QString& suggestion);

    Design& m_design;
    QWidget& m_window;
};

} // namespace pb
