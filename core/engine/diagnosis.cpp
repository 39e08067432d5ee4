#include "engine/diagnosis.h"

#include "base/text.h"
#include "engine/plan.h"

namespace pb {
namespace {

/// The way that a preset trains, on the user's own data, clients and budget.
std::vector<std::pair<std::string, Value>> remedyFor(const Plan& plan) {
    const Settings& settings = plan.experiment.settings;
    const bool isFederated = settings.flag("federated.enabled");
    const bool hasWeights = settings.flag("model.pretrained") || settings.has("model.weights");
    Settings working =
        Experiment::read(Document::open(isFederated ? "mri-fl-dp" : "mri-dp")).settings;
    working.set("model.trainable", "head");
    std::vector<std::string> keys = {hasWeights ? "model.trainable" : "model.architecture",
                                     "training.optimizer",
                                     "training.learning_rate",
                                     "training.momentum",
                                     "training.weight_decay",
                                     "training.scheduler",
                                     "differential_privacy.lot_size",
                                     "differential_privacy.max_grad_norm",
                                     "differential_privacy.clipping",
                                     "differential_privacy.centring_share",
                                     "differential_privacy.noise_multiplier"};
    if (isFederated)
        keys.insert(keys.end(), {"differential_privacy.strategy", "federated.num_rounds",
                                 "federated.client_lr"});
    else
        keys.emplace_back("training.epochs");
    std::vector<std::pair<std::string, Value>> edits;
    for (const std::string& key : keys)
        if (working.value(key) != settings.value(key))
            edits.emplace_back(key, working.value(key));
    return edits;
}

std::string rounded(double ratio) {
    return ratio >= 100 ? std::to_string(std::llround(ratio)) : formatNumber(ratio, 2);
}

} // namespace

std::optional<Diagnosis> Diagnosis::of(const Plan& plan) {
    if (!plan.summary.noisePerValue)
        return std::nullopt;
    const auto weights = static_cast<double>(trainableCount(plan.algorithm->options().model));
    const double ratio = *plan.summary.noisePerValue * std::sqrt(weights);
    Diagnosis diagnosis{
        ratio, ratio / std::sqrt(static_cast<double>(plan.summary.privacy.steps.value_or(1)))};
    if (diagnosis.isDoubtful() && plan.metadata.clientSizes.size() != 1)
        diagnosis.remedy = remedyFor(plan);
    return diagnosis;
}

Message Diagnosis::text() const {
    const Message figures = Message::tr("Noise against the largest possible signal is %1 to 1 in "
                                        "each release, and %2 to 1 over the run.")
                                .arg(rounded(noiseToSignal))
                                .arg(rounded(overall));
    if (!isDoubtful())
        return figures;
    return (cannotLearn() ? Message::tr("This run cannot learn. %1")
                          : Message::tr("This run will probably learn little. %1"))
        .arg(figures);
}

std::vector<std::string> Diagnosis::overrides() const {
    std::vector<std::string> assignments;
    assignments.reserve(remedy.size());
    for (const auto& [key, value] : remedy)
        assignments.push_back(key + '=' + (value.index() == 0 ? "null" : toText(value)));
    return assignments;
}

} // namespace pb
