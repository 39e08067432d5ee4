#include "app/gui/diagnosis_box.h"

#include "base/text.h"
#include "io/files.h"
#include "widgets/labels.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace pb {

DiagnosisBox::DiagnosisBox(Design& design)
    : m_design(design), m_text(plainLabel()),
      m_remedy(new QPushButton(tr("Use settings that learn"))) {
    m_text->setObjectName("diagnosis");
    m_remedy->setObjectName("remedy");
    setFrameShape(QFrame::StyledPanel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_text);
    layout->addWidget(m_remedy);
    hide();

    connect(&design, &Design::changed, this, &DiagnosisBox::display);
    connect(m_remedy, &QPushButton::clicked, this, &DiagnosisBox::applyRemedy);
}

void DiagnosisBox::display() {
    // The last one stays, greyed, until the next plan, so that it does not blink under a slider.
    setEnabled(!m_design.isPlanning());
    if (m_design.isPlanning())
        return;
    const auto& preview = m_design.preview();
    const std::optional<Diagnosis> diagnosis = preview ? preview->diagnosis : std::nullopt;
    setVisible(diagnosis.has_value());
    if (!diagnosis)
        return;
    m_text->setText(translated(diagnosis->text()));
    QFont emphasis = font();
    emphasis.setBold(diagnosis->isDoubtful());
    m_text->setFont(emphasis);
    setAlarming(*m_text, diagnosis->isDoubtful());
    m_remedy->setVisible(!diagnosis->remedy.empty());
    m_remedy->setToolTip(plainToolTip(translated(
        Message::tr("Sets these, as one undo step:\n%1").arg(join(diagnosis->overrides(), "\n")))));
}

void DiagnosisBox::applyRemedy() {
    // An edit discards the preview, and there is none just after typing.
    const auto& preview = m_design.preview();
    if (preview && preview->diagnosis)
        emit editRequested(Design::Edits(preview->diagnosis->remedy));
}

} // namespace pb
