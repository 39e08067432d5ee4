#include "app/gui/banner.h"

#include "widgets/labels.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace pb {

Banner::Banner() : m_text(problemLabel()) {
    m_text->setObjectName("banner");
    auto* dismiss = new QPushButton(tr("Dismiss"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 4, 9, 4);
    layout->addWidget(m_text, 1);
    layout->addWidget(dismiss);
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void Banner::report(const QString& problem) {
    m_text->setText(problem.left(1000));
    show();
}

} // namespace pb
