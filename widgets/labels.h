#pragma once

#include "widgets/theme.h"

#include <QLabel>

namespace pb {

/// A wrapping label that never reads its text as markup.
inline QLabel* plainLabel(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setSizePolicy(QSizePolicy::Ignored,
                         QSizePolicy::Preferred); // a long path must not widen it
    label->setWordWrap(true);
    return label;
}

inline QLabel* headingLabel(const QString& title) {
    QLabel* label = plainLabel(title);
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// Gives the label the colour of problems, in whichever theme is on, or takes it away.
void setAlarming(QLabel& label, bool isAlarming);

inline QLabel* problemLabel() {
    QLabel* label = plainLabel();
    setAlarming(*label, true);
    return label;
}

} // namespace pb
