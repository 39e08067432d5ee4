#pragma once

#include "app/gui/background.h"
#include "app/gui/design.h"

#include <QWidget>

class QFileInfo;

namespace pb {

/// Takes the files and folders that are dropped anywhere on a window, and says what each is.
class Drops : public QObject {
    Q_OBJECT

public:
    Drops(QWidget& window, const Design& design);

signals:
    void designDropped(const QString& file);
    /// These edits make the design use it.
    void dataDropped(const pb::Design::Edits& edits);
    /// One run or study.
    void runDropped(const QString& folder);
    void workspaceDropped(const QString& folder);
    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void take(const QStringList& paths);
    void takeFolder(const QString& folder);
    void takeData(const QFileInfo& data);

    QWidget& m_window;
    const Design& m_design;
    Background m_searcher;
};

} // namespace pb
