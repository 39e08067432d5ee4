#include "app/gui/yaml_panel.h"

#include "app/gui/action_row.h"
#include "app/gui/diagnosis_box.h"
#include "io/files.h"
#include "widgets/theme.h"

#include <QEvent>
#include <QFontDatabase>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace pb {

YamlPanel::YamlPanel(Design& design, const QList<QAction*>& actions)
    : m_design(design), m_editor(new QPlainTextEdit), m_messages(new QListWidget) {
    m_editor->setObjectName("yaml");
    m_editor->setAccessibleName(tr("YAML"));
    m_editor->setDocument(&design.text());
    m_editor->setPlaceholderText(
        tr("Type an experiment here, fill in the form, or open a preset from the File menu."));
    m_editor->setTabChangesFocus(true); // YAML forbids tabs anyway
    design.text().setDefaultFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_messages->setObjectName("problems");
    m_messages->setAccessibleName(tr("Problems and plan"));
    m_messages->setWordWrap(true);
    m_messages->setTextElideMode(Qt::ElideNone);
    m_messages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_messages->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    m_messages->setSpacing(2);
    m_messages->setMaximumHeight(150);

    auto* diagnosis = new DiagnosisBox(design);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 4, 4);
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_messages);
    layout->addWidget(diagnosis);
    layout->addLayout(actionRow(actions));

    connect(diagnosis, &DiagnosisBox::editRequested, this, &YamlPanel::editRequested);
    connect(&design, &Design::changed, this, &YamlPanel::display);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_messages, chosen, this, [this](const QListWidgetItem* item) {
            goToLine(item->data(Qt::UserRole).toInt());
        });
}

void YamlPanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        display();
}

void YamlPanel::display() {
    m_messages->clear();
    QList<QTextEdit::ExtraSelection> marks;
    for (Problem problem : m_design.problems()) {
        if (problem.source == m_design.experiment().source)
            problem.source.clear();
        auto* item = new QListWidgetItem(translated(problem.describe()), m_messages);
        item->setForeground(problemColour(palette()));
        item->setData(Qt::UserRole, problem.line);
        const QTextBlock line = m_design.text().findBlockByNumber(problem.line - 1);
        if (!line.isValid())
            continue;
        QTextEdit::ExtraSelection mark{QTextCursor(line), {}};
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(problemColour(palette()));
        marks << mark;
    }
    m_editor->setExtraSelections(marks);
    if (const auto& preview = m_design.preview()) {
        for (const Message& note : preview->notes)
            m_messages->addItem(translated(Message::tr("Note: %1").arg(note)));
        m_messages->addItem(translated(preview->outline));
    }
}

void YamlPanel::goToLine(int line) {
    const QTextBlock block = m_design.text().findBlockByNumber(line - 1);
    if (!block.isValid())
        return;
    m_editor->setTextCursor(QTextCursor(block));
    m_editor->setFocus();
}

} // namespace pb
