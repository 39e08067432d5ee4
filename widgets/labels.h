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

inline QLabel* problemLabel() {
    QLabel* label = plainLabel();
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, problemColour(palette));
    label->setPalette(palette);
    return label;
}

} // namespace pb
