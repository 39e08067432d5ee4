#pragma once

#include <QHBoxLayout>
#include <QToolButton>

namespace pb {

/// A button for each action, at the right.
inline QHBoxLayout* actionRow(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    return row;
}

} // namespace pb
