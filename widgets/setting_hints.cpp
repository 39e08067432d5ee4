#include "widgets/setting_hints.h"

#include "base/text.h"
#include "io/files.h"

#include <QStringList>
#include <algorithm>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

namespace pb {
namespace {

Message unitOf(const SettingSpec& spec) {
    static const std::vector<std::pair<Message, std::set<std::string_view>>> units = {
        {Message::tr("fraction"),
         {"dataset.validation_split", "dataset.test_split", "model.dropout",
          "federated.client_fraction", "federated.dropout_rate", "training.weight_averaging",
          "differential_privacy.centring_share", "differential_privacy.target_quantile",
          "differential_privacy.count_share", "tuner.sample_split"}},
        {Message::tr("records"), {"dataset.batch_size"}},
        {Message::tr("pixels"), {"dataset.image_size"}},
        {Message::tr("line"), {"dataset.header_row"}},
        {Message::tr("pixel value"), {"dataset.window_center", "dataset.window_width"}},
        {Message::tr("× bound"), {"model.C_x_clip", "model.C_y_clip"}},
        {Message::tr("× clip"), {"differential_privacy.noise_multiplier"}},
        {Message::tr("units"), {"differential_privacy.lot_size"}},
        {Message::tr("L2 norm"), {"differential_privacy.max_grad_norm"}},
        {Message::tr("per image"), {"differential_privacy.augmentation_multiplicity"}},
        {Message::tr("per round"), {"differential_privacy.clip_learning_rate"}},
        {Message::tr("× update"), {"federated.server_lr"}},
        {Message::tr("shares"), {"secure_mpc.secret_sharing.threshold"}},
        {Message::tr("clients"), {"secure_mpc.dropout_resilience"}},
        {Message::tr("evaluations"), {"training.early_stopping_patience"}},
        {Message::tr("steps"), {"monitoring.log_interval"}},
        {Message::tr("epochs, rounds"), {"monitoring.validate_every"}},
        {Message::tr("per setting"), {"tuner.n_points"}}};
    for (const auto& [unit, keys] : units)
        if (keys.contains(spec.key))
            return unit;
    return {};
}

} // namespace

bool isEssential(const SettingSpec& spec) {
    static const std::set<std::string_view> essentials = {"experiment.name",
                                                          "experiment.task",
                                                          "federated.enabled",
                                                          "federated.num_clients",
                                                          "federated.num_rounds",
                                                          "secure_mpc.enabled",
                                                          "dataset.name",
                                                          "dataset.data_path",
                                                          "dataset.target_column",
                                                          "dataset.bounds",
                                                          "model.architecture",
                                                          "model.pretrained",
                                                          "training.epochs",
                                                          "training.learning_rate",
                                                          "audit.enabled",
                                                          "differential_privacy.max_grad_norm",
                                                          "differential_privacy.target_quantile"};
    return essentials.contains(spec.key);
}

QString labelWithUnit(const SettingSpec& spec) {
    const Message unit = unitOf(spec);
    return translated(unit.empty() ? spec.label : Message::tr("%1 (%2)").arg(spec.label).arg(unit));
}

QString helpFor(const SettingSpec& spec) {
    return translated(
        Message::tr("%1\n\n%2: %3").arg(spec.help).arg(spec.key).arg(spec.allowedValues()));
}

bool matches(const SettingSpec& spec, const QStringList& words) {
    const QString text =
        labelWithUnit(spec) + ' ' + translated(spec.help) + ' ' +
        QString::fromStdString(spec.key + ' ' + join(spec.aliases) + ' ' + join(spec.choices));
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace pb
