#include "app/gui/experiment_panel.h"

#include "config/schema.h"
#include "widgets/settings_form.h"

namespace pb {

ExperimentPanel::ExperimentPanel(Design& design) {
    const std::vector<std::pair<std::string, QString>> sections = {
        {"experiment.", tr("Experiment")}, {"dataset.", tr("Data")},
        {"model.", tr("Model")},           {"federated.", tr("Federation")},
        {"training.", tr("Training")},     {"monitoring.", tr("Monitoring")}};
    auto* form = new SettingsForm;
    for (const auto& [prefix, title] : sections) {
        form->addHeading(title);
        for (const SettingSpec& spec : schema())
            if (spec.key.starts_with(prefix))
                form->addField(spec);
    }
    setWidget(form);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);

    connect(form, &SettingsForm::edited, this, [this](const SettingSpec& spec, const Value& value) {
        emit editRequested({{spec.key, value}});
    });
    // A switch that can only be refused is shown only when the YAML turns it on.
    connect(&design, &Design::changed, form, [form, &design] {
        form->display(design.experiment(), design.problems(), {"model.pretrained"});
    });
}

} // namespace pb
