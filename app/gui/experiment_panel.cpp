#include "app/gui/experiment_panel.h"

#include "federated/strategy.h"
#include "widgets/settings_form.h"

namespace pb {
namespace {

constexpr auto kSecure = "secure_mpc.enabled";

void display(SettingsForm& form, const Design& design) {
    const Settings& settings = design.experiment().settings;
    std::vector<std::string> hidden;
    if (!settings.flag("federated.enabled"))
        hidden.emplace_back(kSecure);
    form.display(design.experiment(), design.problems(), hidden);
    // That strategy needs it. If the text turns it off, the box is the way to mend that.
    form.findChild<QWidget*>(kSecure)->setEnabled(!Strategy::isDistributed(settings) ||
                                                  !settings.flag(kSecure));
}

} // namespace

ExperimentPanel::ExperimentPanel(Design& design) {
    const std::vector<std::pair<std::string, QString>> sections = {
        {"experiment.", tr("Experiment")}, {"federated.", tr("Federation")},
        {"dataset.", tr("Data")},          {"model.", tr("Model")},
        {"training.", tr("Training")},     {"monitoring.", tr("Monitoring")}};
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

    connect(form, &SettingsForm::edited, this, [this](const SettingSpec& spec, const Value& value) {
        emit editRequested({{spec.key, value}});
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
