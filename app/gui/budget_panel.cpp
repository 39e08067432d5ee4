#include "app/gui/budget_panel.h"

#include "analysis/run_figures.h"
#include "config/schema.h"
#include "io/files.h"
#include "widgets/figure_view.h"
#include "widgets/labels.h"
#include "widgets/settings_form.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace pb {
namespace {

constexpr auto kEnabled = "differential_privacy.enabled";
constexpr auto kEpsilon = "differential_privacy.epsilon";
constexpr auto kDelta = "differential_privacy.delta";

/// The key that each family's entry in the list stands for. The first that is set decides.
constexpr std::array kFamilyKeys = {kEpsilon, "differential_privacy.rho",
                                    "differential_privacy.noise_multiplier"};

} // namespace

BudgetPanel::BudgetPanel(Design& design)
    : m_design(design), m_form(new SettingsForm), m_family(new QComboBox),
      m_statement(plainLabel()), m_spending(new FigureView) {
    m_family->setObjectName("family");
    m_family->addItems({tr("Approximate (ε, δ)"), tr("zCDP (ρ)"), tr("None: fixed noise")});
    for (const SettingSpec& spec : schema()) {
        const bool leavesNoChoice = spec.choices.size() == 1;
        if (spec.key.starts_with("differential_privacy.") && !leavesNoChoice)
            m_form->addField(spec);
        if (spec.key == kEnabled)
            m_form->addRow(tr("Budget"), m_family);
    }
    m_statement->setObjectName("statement");
    m_statement->setMargin(9);
    m_spending->setObjectName("planned_epsilon");

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_form);
    layout->addWidget(m_statement);
    layout->addWidget(m_spending, 1);
    setWidget(layout->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);

    connect(m_form, &SettingsForm::edited, this, &BudgetPanel::editSetting);
    connect(m_family, &QComboBox::activated, this, &BudgetPanel::chooseFamily);
    connect(&design, &Design::changed, this, &BudgetPanel::display);
}

void BudgetPanel::display() {
    const Settings& settings = m_design.experiment().settings;
    const auto* family =
        std::ranges::find_if(kFamilyKeys, [&](const char* key) { return settings.has(key); });
    const int index =
        family != kFamilyKeys.end() ? static_cast<int>(family - kFamilyKeys.begin()) : 0;
    m_family->setCurrentIndex(index);
    m_family->setEnabled(settings.flag(kEnabled));
    // The noise floor goes with any family; ε and ρ each belong to one.
    std::vector<std::string> hidden(kFamilyKeys.begin(), kFamilyKeys.end() - 1);
    std::erase(hidden, kFamilyKeys.at(index));
    m_form->display(m_design.experiment(), m_design.problems(), hidden);

    if (const auto& preview = m_design.preview()) {
        m_statement->setText(translated(preview->statement));
        m_spending->setFigure(preview->spending);
        return;
    }
    // A statement must never stand beside settings that it was not made for.
    const Message reason = m_design.problems().empty()
                               ? Message::tr("Planning…")
                               : Message::tr("There is no plan until the problems are solved.");
    Figure blank = plannedSpendingFigure({});
    blank.placeholder = reason;
    m_statement->clear();
    m_spending->setFigure(blank);
}

void BudgetPanel::editSetting(const SettingSpec& spec, const Value& value) {
    const Experiment& experiment = m_design.experiment();
    Design::Edits edits = {{spec.key, value}};
    // ε alone would ask for a pure budget, so the δ that the form shows is written with it.
    if (spec.key == kEpsilon && !experiment.given.contains(kDelta) &&
        experiment.settings.has(kDelta))
        edits.emplace_back(kDelta, experiment.settings.value(kDelta));
    emit editRequested(edits);
}

void BudgetPanel::chooseFamily(int index) {
    const Settings& settings = m_design.experiment().settings;
    Design::Edits edits = {{kFamilyKeys[0], {}}, {kFamilyKeys[1], {}}};
    const char* chosen = kFamilyKeys.at(index);
    std::erase_if(edits, [&](const auto& edit) { return edit.first == chosen; });
    edits.emplace_back(chosen, settings.has(chosen) ? settings.value(chosen) : 1.0);
    edits.emplace_back(kDelta, settings.has(kDelta) ? settings.value(kDelta) : 1e-5);
    emit editRequested(edits);
}

} // namespace pb
