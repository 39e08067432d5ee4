#include "app/gui/budget_outlook.h"

#include "io/files.h"
#include "widgets/figure_view.h"
#include "widgets/labels.h"

#include <QVBoxLayout>

namespace pb {

BudgetOutlook::BudgetOutlook()
    : m_noise(plainLabel()), m_weakDelta(problemLabel()), m_spending(new FigureView),
      m_profile(new FigureView), m_statement(plainLabel()) {
    m_noise->setObjectName("noise");
    m_weakDelta->setObjectName("weakDelta");
    m_spending->setObjectName("planned_epsilon");
    m_profile->setObjectName("privacy_profile");
    m_statement->setObjectName("statement");
    m_statement->setAlignment(Qt::AlignTop);
    for (QLabel* label : {m_noise, m_weakDelta, m_statement})
        label->setContentsMargins(9, 0, 9, 0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_noise);
    layout->addWidget(m_weakDelta);
    for (FigureView* view : {m_spending, m_profile}) {
        view->setFixedHeight(view->minimumSizeHint().height()); // both fit on a laptop's screen
        layout->addWidget(view);
    }
    layout->addWidget(m_statement);
}

void BudgetOutlook::display(const Design& design) {
    // A statement must never stand beside settings that it was not made for. Its room, the noise
    // and the curves stay until the next plan, so that nothing blinks or jumps under a moving
    // slider.
    m_statement->setMinimumHeight(design.isPlanning() ? m_statement->height() : 0);
    if (design.isPlanning()) {
        m_statement->setText(tr("Planning…"));
        return;
    }
    const Preview preview = design.preview().value_or(
        Preview::blank(Message::tr("There is no plan until the problems are solved.")));
    for (const auto& [label, message] :
         {std::pair(m_noise, preview.noise), std::pair(m_weakDelta, preview.weakDelta),
          std::pair(m_statement, preview.statement)}) {
        label->setText(translated(message));
        label->setVisible(!message.empty());
    }
    m_spending->setFigure(preview.spending);
    m_spending->setVisible(!preview.spending.isEmpty() || !preview.spending.placeholder.empty());
    m_profile->setFigure(preview.profile);
    m_profile->setVisible(!preview.profile.isEmpty());
}

} // namespace pb
