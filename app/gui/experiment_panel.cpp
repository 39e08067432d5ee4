#include "app/gui/experiment_panel.h"

#include "base/text.h"
#include "federated/strategy.h"
#include "io/regression_source.h"
#include "regression/regressors.h"
#include "widgets/settings_form.h"

#include <QAction>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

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

QScrollArea* scrolling(QWidget* contents) {
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace

ExperimentPanel::ExperimentPanel(Design& design) {
    auto* form = new SettingsForm;
    form->addFoldedSection(tr("Experiment"), {"experiment."});
    form->addFoldedSection(tr("Data"), {"dataset."});
    form->addFoldedSection(tr("Model"), {"model."});
    form->addFoldedSection(tr("Training"), {"training."});
    form->addFoldedSection(tr("Federation"), {"federated.", "secure_mpc."});
    form->addFoldedSection(tr("Audit"), {"audit."});
    form->addFoldedSection(tr("Monitoring"), {"monitoring."});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    QWidget* search = form->makeSearch("settingsSearch");
    layout->addWidget(search);
    QScrollArea* area = scrolling(form);
    area->setFocusPolicy(Qt::NoFocus); // it follows its fields
    layout->addWidget(area, 1);
    addAction(tr("Search settings"), QKeySequence::Find, this,
              [line = search->findChild<QLineEdit*>()] {
                  line->setFocus();
                  line->selectAll();
              });

    connect(form, &SettingsForm::edited, this,
            [this, &design](const SettingSpec& spec, const Value& value) {
                emit editRequested(editsFor(spec, value, design.experiment().settings));
            });

    connect(&design, &Design::changed, form, [form, &design] { display(*form, design); });
}

QWidget* makeDataPanel(Design& design) {
    auto* preview = new DataPreview;
    QScrollArea* area = scrolling(preview);
    area->setAccessibleName(ExperimentPanel::tr("Data"));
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
