#include "engine/diagnosis.h"

#include "base/text.h"
#include "config/schema.h"
#include "engine/image_workload.h"
#include "engine/plan.h"
#include "training/image_training.h"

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
                                 "federated.client_lr", "secure_mpc.enabled"});
    else
        keys.emplace_back("training.epochs");
    std::vector<std::pair<std::string, Value>> edits;
    for (const std::string& key : keys)
        if (working.value(key) != settings.value(key))
            edits.emplace_back(key, working.value(key));
    if (!plan.budget) // the noise gave the ε, which now has to be asked for
        edits.emplace_back(
            "differential_privacy.epsilon",
            parseNumber(formatNumber(std::min(plan.summary.privacy.epsilon.value_or(1), 1e6), 3))
                .value_or(1));
    return edits;
}

Diagnosis figuresOf(const Plan& plan) {
    const AlgorithmPlan& summary = plan.summary;
    const auto weights = static_cast<double>(
        trainableCount(imageTrainingFor(plan.experiment.settings, plan.metadata)->options().model));
    const double ratio = summary.noisePerValue.value_or(0) * std::sqrt(weights);
    const double releases =
        static_cast<double>(summary.privacy.steps.value_or(1)) * (1 - summary.abortChance);
    return {ratio, ratio / std::sqrt(std::max(releases, 1e-6))};
}

bool learnsWith(const Plan& plan, const std::vector<std::pair<std::string, Value>>& edits) try {
    Experiment changed = plan.experiment;
    for (const auto& [key, value] : edits)
        changed.settings.set(key, value);
    completeAndCheck(changed.settings, changed.problems);
    if (!changed.problems.empty())
        return false;
    const Plan remedied = plan.replanned(changed);
    return !figuresOf(remedied).isDoubtful() && remedied.summary.abortChance < 0.5;
} catch (const InputError&) {
    return false;
}

std::string rounded(double ratio) {
    return ratio >= 100 ? std::to_string(std::llround(ratio)) : formatNumber(ratio, 2);
}

} // namespace

std::optional<Diagnosis> Diagnosis::of(const Plan& plan) {
    if (!plan.summary.noisePerValue)
        return std::nullopt;
    Diagnosis diagnosis = figuresOf(plan);
    if (!diagnosis.isDoubtful())
        return diagnosis;
    if (auto remedy = remedyFor(plan); learnsWith(plan, remedy)) {
        diagnosis.remedy = std::move(remedy);
        diagnosis.remedyChangesUnit = plan.summary.privacy.unit == "client";
    }
    return diagnosis;
}

Message Diagnosis::text() const {
    Message figures = Message::tr("Noise against the largest possible signal is %1 to 1 in "
                                  "each release, and %2 to 1 over the run.")
                          .arg(rounded(noiseToSignal))
                          .arg(rounded(overall));
    if (!isDoubtful())
        return figures;
    std::vector<Message> parts = {cannotLearn()
                                      ? Message::tr("This run cannot learn.")
                                      : Message::tr("This run will probably learn little."),
                                  figures};
    if (remedyChangesUnit)
        parts.push_back(
            Message::tr("The settings that learn protect each record, not each client."));
    return Message::join(parts, " ");
}

std::vector<std::string> Diagnosis::overrides() const {
    std::vector<std::string> assignments;
    assignments.reserve(remedy.size());
    for (const auto& [key, value] : remedy)
        assignments.push_back(key + '=' + (value.index() == 0 ? "null" : toText(value)));
    return assignments;
}

} // namespace pb
