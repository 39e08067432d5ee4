#include "app/gui/budget_panel.h"

#include "app/gui/budget_outlook.h"
#include "config/schema.h"
#include "config/study.h"
#include "federated/strategy.h"
#include "io/files.h"
#include "training/dp_options.h"
#include "widgets/choices.h"
#include "widgets/setting_slider.h"
#include "widgets/settings_form.h"
#include "widgets/theme.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace pb {
namespace {

constexpr auto kEnabled = "differential_privacy.enabled";
constexpr auto kStrategy = "differential_privacy.strategy";
constexpr auto kUnit = "differential_privacy.unit";
constexpr auto kEpsilon = "differential_privacy.epsilon";
constexpr auto kDelta = "differential_privacy.delta";
constexpr auto kRho = "differential_privacy.rho";
constexpr auto kNoise = "differential_privacy.noise_multiplier";
constexpr auto kLotSize = "differential_privacy.lot_size";
constexpr auto kEpochs = "training.epochs";
constexpr auto kRounds = "federated.num_rounds";

/// In the order of the list.
enum class Family : std::uint8_t { Pure, Approximate, Zcdp, FixedNoise };

Family familyOf(const Experiment& experiment) {
    const Settings& settings = experiment.settings;
    if (DpOptions::isPure(settings, experiment.problems))
        return Family::Pure;
    if (settings.has(kEpsilon))
        return Family::Approximate;
    if (settings.has(kRho))
        return Family::Zcdp;
    return settings.has(kNoise) ? Family::FixedNoise : Family::Approximate;
}

/// The settings that would make the budget one of another family.
std::vector<std::string> foreignKeys(Family family) {
    switch (family) {
    case Family::Pure:
        return {kRho, kDelta};
    case Family::Approximate:
        return {kRho};
    case Family::Zcdp:
        return {kEpsilon};
    default:
        return {kEpsilon, kRho};
    }
}

} // namespace

BudgetPanel::BudgetPanel(Design& design)
    : m_design(design), m_budget(new SettingsForm), m_family(new QComboBox),
      m_outlook(new BudgetOutlook), m_details(new SettingsForm) {
    m_family->setObjectName("family");
    m_family->addItems(
        {tr("Pure (ε)"), tr("Approximate (ε, δ)"), tr("zCDP (ρ)"), tr("None: fixed noise")});
    m_family->setToolTip(tr("How the privacy loss is bounded: by ε alone, by ε and δ, or by ρ. "
                            "With fixed noise, the run reports the ε that results"));
    m_budget->addField(*findSetting(kEnabled));
    addStrategies();
    m_budget->addRow(tr("Budget"), m_family);
    m_budget->addField(*findSetting(kUnit));
    addSlider(kEpsilon, 0.1, 100);
    addSlider(kRho, 1e-3, 100);
    addSlider(kDelta, 1e-12, 1e-2);
    m_lotSize = qobject_cast<QLineEdit*>(addSlider(kLotSize, 1, 1e4));
    // The experiment's form has these two as well.
    addSlider(kEpochs, 1, 1000)->setObjectName("budgetEpochs");
    addSlider(kRounds, 1, 1000)->setObjectName("budgetRounds");
    addSlider(kNoise, 0.3, 100);
    m_details->addFoldedSection(tr("Clipping and noise"), {"differential_privacy."}, m_budget);

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_budget);
    layout->addWidget(m_outlook);
    layout->addWidget(m_details->makeSearch("privacySearch"));
    layout->addWidget(m_details);
    layout->addStretch(1);
    setWidget(layout->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus); // it follows its fields

    for (const SettingsForm* form : {m_budget, m_details})
        connect(form, &SettingsForm::edited, this, &BudgetPanel::editSetting);
    connect(m_family, &QComboBox::activated, this, &BudgetPanel::chooseFamily);
    connect(&design, &Design::changed, this, &BudgetPanel::display);
}

QWidget* BudgetPanel::addSlider(const char* key, double lowest, double highest) {
    auto* slider = m_sliders[key] = new SettingSlider(*findSetting(key), lowest, highest);
    connect(slider, &QSlider::sliderPressed, &m_design, &Design::beginGesture);
    connect(slider, &QSlider::valueChanged, this, [this, slider] {
        m_moved = slider;
        // A drag waits for each plan. If it did not, every plan would be stale on arrival, and
        // the curves would stand still until it ended.
        if (!slider->isSliderDown() || !m_design.isPlanning())
            sendSliderMove();
    });
    connect(slider, &QSlider::sliderReleased, this, [this] {
        sendSliderMove();
        m_design.endGesture();
    });
    return m_budget->addField(slider->spec(), slider);
}

void BudgetPanel::addStrategies() {
    auto* list = qobject_cast<QComboBox*>(m_budget->addField(*findSetting(kStrategy)));
    for (const auto& entry : Strategy::kinds().entries())
        list->setItemData(list->findText(QString::fromStdString(entry.name)),
                          plainToolTip(translated(entry.description)), Qt::ToolTipRole);
}

void BudgetPanel::display() {
    const Experiment& experiment = m_design.experiment();
    const bool isEnabled = asksForPrivacy(experiment);
    const Family family = familyOf(experiment);
    m_family->setCurrentIndex(static_cast<int>(family));
    m_family->setEnabled(isEnabled);
    setOffered(*m_family, static_cast<int>(Family::FixedNoise), !isRegression(experiment.settings));
    m_budget->display(experiment, m_design.problems(),
                      isEnabled ? foreignKeys(family) : std::vector<std::string>{kEpochs, kRounds});
    m_details->display(experiment, m_design.problems());
    m_outlook->display(m_design);

    if (const auto& preview = m_design.preview(); preview && preview->largestLot > 0)
        m_sliders.at(kLotSize)->setSpan(1, static_cast<double>(preview->largestLot));
    for (const auto& [key, slider] : m_sliders)
        slider->display(experiment.settings.value(key));
    // As under distributed_dp. A study's cells each fill in their own default.
    if (!experiment.settings.has(kLotSize) && m_lotSize->isEnabled() && !experiment.study) {
        m_lotSize->setPlaceholderText(tr("all"));
        m_sliders.at(kLotSize)->display(findSetting(kLotSize)->range.upper);
    }
    if (m_moved != nullptr && !m_design.isPlanning()) // once every panel has shown this plan
        QTimer::singleShot(0, this, &BudgetPanel::sendSliderMove);
}

void BudgetPanel::editSetting(const SettingSpec& spec, const Value& value) {
    const Experiment& experiment = m_design.experiment();
    Design::Edits edits = {{spec.key, value}};
    // ε alone would ask for a pure budget, so the δ that the form shows is written with it.
    if (spec.key == kEpsilon && !experiment.given.contains(kDelta) &&
        experiment.settings.has(kDelta))
        edits.emplace_back(kDelta, experiment.settings.value(kDelta));
    // The default ε applies only while there is no noise multiplier, and must not be lost to one.
    if (spec.key == kNoise && !experiment.given.contains(kEpsilon) &&
        experiment.settings.has(kEpsilon))
        for (const char* key : {kEpsilon, kDelta})
            edits.emplace_back(key, experiment.settings.value(key));
    emit editRequested(edits);
}

void BudgetPanel::chooseFamily(int index) {
    const Settings& settings = m_design.experiment().settings;
    const auto family = static_cast<Family>(index);
    Design::Edits edits;
    for (const std::string& key : foreignKeys(family))
        edits.emplace_back(key, Value());
    const auto keepOr = [&](const char* key, double usual) {
        edits.emplace_back(key, settings.has(key) ? settings.value(key) : usual);
    };
    keepOr(std::array{kEpsilon, kEpsilon, kRho, kNoise}.at(index), 1);
    if (family != Family::Pure)
        keepOr(kDelta, DpOptions().delta);
    emit editRequested(edits);
}

void BudgetPanel::sendSliderMove() {
    if (const SettingSlider* slider = std::exchange(m_moved, nullptr))
        editSetting(slider->spec(), slider->chosen());
}

} // namespace pb
