#include "app/gui/tuner_panel.h"

#include "app/gui/tuner_comparison.h"
#include "config/schema.h"
#include "io/files.h"
#include "widgets/choices.h"
#include "widgets/grid_editor.h"
#include "widgets/labels.h"
#include "widgets/settings_form.h"

#include <QVBoxLayout>

namespace pb {
namespace {

constexpr auto kMethod = "tuner.method";
constexpr auto kGrid = "tuner.grid";
constexpr auto kTunedBy = "tuned_by.run";

/// In the list, "none" comes before the methods.
int indexOf(TunerOptions::Method method) {
    return method + 1;
}

void offerScoresOfTheTask(SettingsForm& form, const Settings& settings) {
    form.offerOnly("tuner.quality_metric.name", [&](const std::string& name) {
        return (QualityMetric::registry().at(name).loss == LossKind::SquaredError) ==
               isRegression(settings);
    });
    form.offerOnly("tuner.objective", [&](const std::string& name) {
        if (name == "parameter_error")
            return isRegression(settings) && !settings.has("dataset.data_path");
        return (name == "squared_error") == isRegression(settings);
    });
}

} // namespace

TunerPanel::TunerPanel(Design& design)
    : m_design(design), m_methodForm(new SettingsForm), m_method(narrowList()),
      m_outline(plainLabel()), m_grid(new GridEditor), m_comparison(new TunerComparison),
      m_details(new SettingsForm) {
    m_method->setObjectName(kMethod);
    m_method->setToolTip(plainToolTip(translated(findSetting(kMethod)->help)));
    m_method->addItem("none");
    for (const auto& entry : TunerOptions::methods().entries()) {
        m_method->addItem(QString::fromStdString(entry.name));
        m_method->setItemData(indexOf(entry.part), plainToolTip(translated(entry.description)),
                              Qt::ToolTipRole);
    }
    m_methodForm->addRow(translated(findSetting(kMethod)->label), m_method);
    m_methodForm->layout()->setContentsMargins(9, 9, 9, 0);
    m_outline->setObjectName("tuningOutline");
    m_outline->setContentsMargins(9, 0, 9, 0);
    m_outline->setAlignment(Qt::AlignTop);
    for (const SettingSpec& spec : schema())
        if (spec.key.starts_with("tuner.") && spec.key != kMethod && spec.key != kGrid)
            m_details->addField(spec);
    m_details->addHeading(tr("Earlier tuning"));
    m_details->addSection("tuned_by.");
    QLabel* heading = headingLabel(tr("The private tuners at this budget"));
    heading->setContentsMargins(9, 6, 9, 0);

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{m_methodForm, m_outline, m_grid, heading,
                                                         m_comparison, m_details})
        layout->addWidget(part);
    layout->addStretch(1);
    setWidget(layout->parentWidget());
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus); // it follows its fields

    connect(m_method, &QComboBox::activated, this, &TunerPanel::chooseMethod);
    connect(m_grid, &GridEditor::edited, this,
            [this](const Value& grid) { emit editRequested({{kGrid, grid}}); });
    connect(m_details, &SettingsForm::edited, this,
            [this](const SettingSpec& spec, const Value& value) {
                emit editRequested({{spec.key, value}});
            });
    connect(&design, &Design::changed, this, &TunerPanel::display);
    connect(&design, &Design::tunersCompared, this, &TunerPanel::showChoices);
}

void TunerPanel::display() {
    const Experiment& experiment = m_design.experiment();
    const std::vector<Problem>& problems = m_design.problems();
    const auto method = TunerOptions::methodIn(experiment.settings);
    m_methodForm->display(experiment, problems);
    m_method->setCurrentIndex(method ? indexOf(*method) : 0);
    m_grid->setVisible(method || experiment.settings.has(kGrid));
    m_grid->display(experiment, problems);
    m_details->display(experiment, problems,
                       experiment.settings.has(kTunedBy) ? std::vector<std::string>()
                                                         : std::vector<std::string>{kTunedBy});
    offerScoresOfTheTask(*m_details, experiment.settings);

    const auto& preview = m_design.preview();
    const auto refusal = std::ranges::find(problems, kMethod, &Problem::key);
    Message outline = Message::tr("There is no plan until the problems are solved.");
    if (refusal != problems.end())
        outline = refusal->message;
    else if (!method)
        outline = Message::tr("Choose a method to pick settings from a grid.");
    else if (m_design.isPlanning())
        outline = Message::tr("Planning…");
    else if (preview)
        outline = preview->tuning ? describe(*method, *preview->tuning) : preview->outline;
    // Its room stays until the next plan, so that the grid does not jump under the pointer.
    m_outline->setMinimumHeight(m_design.isPlanning() ? m_outline->height() : 0);
    m_outline->setText(translated(outline));
    setAlarming(*m_outline, refusal != problems.end());
    showChoices();
}

void TunerPanel::showChoices() {
    // The last comparison stays, greyed, until the next.
    const auto& choices = m_design.tunerChoices();
    m_comparison->setEnabled(choices.has_value());
    if (!choices)
        return;
    m_comparison->display(*choices);
    for (const auto& entry : TunerOptions::methods().entries())
        setOffered(*m_method, indexOf(entry.part),
                   choices->empty() || choices->at(entry.part).outline.has_value());
}

void TunerPanel::chooseMethod(int index) {
    Design::Edits edits = {{kMethod, m_method->itemText(index).toStdString()}};
    for (const TunerChoice& choice : m_design.tunerChoices().value_or(std::vector<TunerChoice>()))
        if (indexOf(choice.method) == index)
            edits.insert(edits.end(), choice.adjustments.begin(), choice.adjustments.end());
    emit editRequested(edits);
}

} // namespace pb
