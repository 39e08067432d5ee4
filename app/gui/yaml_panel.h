#pragma once

#include "app/gui/design.h"

#include <QWidget>

class QListWidget;
class QPlainTextEdit;

namespace pb {

/// The design's text, with its problems or its plan and diagnosis, and buttons for `actions`.
class YamlPanel : public QWidget {
    Q_OBJECT

public:
    YamlPanel(Design& design, const QList<QAction*>& actions);

signals:
    void editRequested(const pb::Design::Edits& edits);

protected:
    void changeEvent(QEvent* event) override;

private:
    void display();
    void goToLine(int line);

    Design& m_design;
    QPlainTextEdit* m_editor;
    QListWidget* m_messages;
};

} // namespace pb
