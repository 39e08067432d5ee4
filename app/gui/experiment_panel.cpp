#include "app/gui/experiment_panel.h"

#include "base/text.h"
#include "federated/strategy.h"
#include "io/regression_source.h"
#include "regression/regressors.h"
#include "widgets/settings_form.h"

#include <QAction>

namespace pb {
namespace {

constexpr auto kSecure = "secure_mpc.enabled";
constexpr auto kArchitecture = "model.architecture";
constexpr auto kDataName = "dataset.name";
constexpr auto kDataPath = "dataset.data_path";

/// Drops what the other task would refuse. Settings that it merely ignores stay, for the way back.
Design::Edits changeOfTask(const Value& task, bool wasRegression) {
    Design::Edits edits = {{"experiment.task", task},
                           {kDataName, wasRegression ? Value("phantoms") : Value()}};
    for (const char* key : {kArchitecture, kDataPath, "federated.enabled", kSecure, "audit.enabled",
                            "tuner.grid", "tuner.quality_metric.name", "tuner.objective"})
        edits.emplace_back(key, Value());
    return edits;
}

Design::Edits editsFor(const SettingSpec& spec, const Value& value, const Settings& settings) {
    if (spec.key == "experiment.task" && value != settings.value(spec.key))
        return changeOfTask(value, isRegression(settings));
    Design::Edits edits = {{spec.key, value}};
    // The user's own table must not go by the name of the generator that it replaces.
    if (spec.key == kDataPath &&
        regressionGenerators().find(lowerCase(toText(settings.value(kDataName)))) != nullptr)
        edits.emplace_back(kDataName, Value());
    return edits;
}

void display(SettingsForm& form, const Design& design) {
    const Settings& settings = design.experiment().settings;
    std::vector<std::string> hidden;
    if (!settings.flag("federated.enabled"))
        hidden.emplace_back(kSecure);
    form.display(design.experiment(), design.problems(), hidden);
    form.offerOnly(kArchitecture, [&](const std::string& name) {
        return (regressors().find(name) != nullptr) == isRegression(settings);
    });
    form.findChild<QAction*>(QString(kDataPath) + ".folder")->setVisible(!isRegression(settings));
    // That strategy needs it. If the text turns it off, the box is the way to mend that.
    form.findChild<QWidget*>(kSecure)->setEnabled(!Strategy::isDistributed(settings) ||
                                                  !settings.flag(kSecure));
}

} // namespace

ExperimentPanel::ExperimentPanel(Design& design) {
    const std::vector<std::pair<std::string, QString>> sections = {
        {"experiment.", tr("Experiment")}, {"federated.", tr("Federation")},
        {"dataset.", tr("Data")},          {"model.", tr("Model")},
        {"training.", tr("Training")},     {"audit.", tr("Audit")},
        {"monitoring.", tr("Monitoring")}};
    auto* form = new SettingsForm;
    for (const auto& [prefix, title] : sections) {
        form->addHeading(title);
        form->addSection(prefix);
        if (prefix == "federated.")
            form->addSection("secure_mpc.");
    }
    setWidget(form);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);

    connect(form, &SettingsForm::edited, this,
            [this, &design](const SettingSpec& spec, const Value& value) {
                emit editRequested(editsFor(spec, value, design.experiment().settings));
            });

    connect(&design, &Design::changed, form, [form, &design] { display(*form, design); });
}

QWidget* makeDataPanel(Design& design) {
    auto* preview = new DataPreview;
    auto* area = new QScrollArea;
    area->setWidget(preview);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    // While a new plan is on its way, the last samples stay, so that typing does not make them
    // blink.
    QObject::connect(&design, &Design::changed, preview, [preview, &design] {
        if (const auto& planned = design.preview())
            preview->setGlimpse(planned->data);
        else if (!design.problems().empty())
            preview->setGlimpse({});
    });
    return area;
}

} // namespace pb
