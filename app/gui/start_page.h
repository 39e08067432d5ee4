#pragma once

#include "app/gui/background.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace pb {

/// Where a session begins: the demo, the presets and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// Each action gets a button.
    explicit StartPage(const QList<QAction*>& actions);

signals:
    void chosen(const QString& fileOrPreset);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QTreeWidget* makeList(const char* name, const QString& title);
    void listPresets();
    void listRecentFiles();

    QTreeWidget* m_presets;
    QTreeWidget* m_recent;
    QLabel* m_noRecent;
    Background m_reader; // last, so that it stops before the rest is destroyed
};

} // namespace pb
