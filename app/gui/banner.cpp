#include "app/gui/banner.h"

#include "widgets/labels.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QPushButton>

namespace pb {

Banner::Banner(const char* name, Tone tone)
    : m_text(tone == Alarming ? problemLabel() : plainLabel()),
      m_dismiss(new QPushButton(tr("Dismiss"))) {
    m_text->setObjectName(name);
    m_dismiss->setObjectName(m_text->objectName() + "Dismiss");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 4, 9, 4);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_dismiss);
    connect(m_dismiss, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void Banner::report(const QString& text) {
    m_text->setText(text.left(1000));
    show();
    QAccessibleAnnouncementEvent announcement(this, m_text->text());
    QAccessible::updateAccessibility(&announcement);
}

QPushButton* Banner::addButton(const char* name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    auto* row = qobject_cast<QHBoxLayout*>(layout());
    row->insertWidget(row->count() - 1, button);
    setTabOrder(button, m_dismiss);
    return button;
}

} // namespace pb
