#include "engine/audit_findings.h"

#include "analysis/leakage.h"
#include "audit/membership.h"
#include "audit/suspects.h"
#include "training/trained_model.h"

#include <ranges>

namespace pb {
namespace {

constexpr double kDeltaWithoutAClaim = 1e-5;

Json toJson(const Measured& measured) {
    return {{"value", measured.value}, {"lower", measured.lower}, {"upper", measured.upper}};
}

Json toJson(const Attack& attack) {
    Json curve;
    for (const Measured& rate : attack.truePositiveRates) {
        const Json point = toJson(rate);
        for (const auto& [name, value] : point.items())
            curve[name].push_back(value);
    }
    return {{"auc", toJson(attack.auc)},
            {"tpr_at_1_percent_fpr", toJson(attack.truePositiveRates[Attack::kAtPercent])},
            {"tpr_at_0_1_percent_fpr", toJson(attack.truePositiveRates[Attack::kAtPerMille])},
            {"true_positive_rate", curve}};
}

std::vector<Suspect> suspectsOf(const Plan& plan, const TrainedModel& model,
                                const std::shared_ptr<const ImageSet>& images, const Task& task,
                                const RandomKey& key) {
    const Catalogue& catalogue = images->catalogue;
    // A split of the data's own can have another source, which would pass for a leak.
    std::vector<std::size_t> others;
    for (const Role role : plan.drawnSplits.empty() ? std::set{Role::Validation} : plan.drawnSplits)
        others.append_range(catalogue.indicesWith(role));
    std::vector<std::size_t> members =
        model.fittedOn.value_or(catalogue.indicesWith(Role::Training));
    std::erase_if(members,
                  [&](std::size_t index) { return index >= catalogue.records.size(); }); // canaries
    const std::vector<std::size_t> indices = matchedSuspects(catalogue, members, others, key);
    std::vector<Suspect> suspects;
    for (const auto some : indices | std::views::chunk(64)) {
        task.throwIfCancelled();
        const ImageRecords records(images, {some.begin(), some.end()});
        for (const auto [position, loss] : model.lossesOf(records) | std::views::enumerate) {
            const Record& record = records.record(position);
            suspects.push_back(
                {record.role == Role::Training, record.label, record.group, loss.margin});
        }
    }
    return suspects;
}

Message cautionFor(const Plan& plan, const TrainedModel& model) {
    std::vector<Message> parts = {leakageCaution()};
    if (plan.drawnSplits.empty())
        parts.push_back(Message::tr("The non-members are the data's own validation split. If it "
                                    "differs from the training images, that counts as a leak."));
    if (!model.fittedOn && plan.fittedShare() < 1)
        parts.push_back(
            Message::tr("The members are all that the tuner was given, but the model was fitted on "
                        "a secret %1% of them, which it reveals more. A run with audit.enabled "
                        "attacks those alone.")
                .arg(std::llround(100 * plan.fittedShare())));
    return Message::join(parts, " ");
}

} // namespace

void addCanaryAudit(Findings& findings, const Plan& plan, const TrainedModel& model) {
    const Settings& settings = plan.experiment.settings;
    const std::optional<AuditOptions>& options = plan.audit;
    if (!options || model.canaries.empty())
        return;
    const PrivacyStatement& privacy = plan.summary.privacy;
    const double delta = privacy.delta.value_or(kDeltaWithoutAClaim);
    const OneRunBound bound = OneRunBound::of(model.canaries, delta, options->guesses);
    // An image is a record, and a group of one, but no client.
    const bool areRecords =
        privacy.unit.empty() || (privacy.unit == "client" && options->type == AuditOptions::Input);
    findings.result["audit"].update({{kLowerBound, bound.epsilon},
                                     {"confidence", OneRunBound::kConfidence},
                                     {"delta", delta},
                                     {"unit", areRecords ? "record" : privacy.unit},
                                     {"canary_type", settings.text("audit.canary_type")},
                                     {"canaries", bound.guesses.canaries},
                                     {"guesses", bound.guesses.made},
                                     {"right_guesses", bound.guesses.right},
                                     {"numbers_of_guesses_tried", bound.tries}});
}

Findings inferMembership(const Plan& plan, const TrainedModel& model,
                         const std::shared_ptr<const ImageSet>& images, const Task& task) {
    const RandomKey key = plan.randomness().seeded.derive("membership");
    const std::vector<Suspect> suspects =
        suspectsOf(plan, model, images, task, key.derive("suspects"));
    Findings findings{.result = {{"audit", {{"caution", cautionFor(plan, model).text()}}}}};
    Json details = {{"members", suspects.size() / 2},
                    {"non_members", suspects.size() / 2},
                    {"false_positive_rate", Attack::falsePositiveRates()}};
    if (!suspects.empty()) {
        details[kLossAttack] = toJson(Attack::on(suspects, key));
        details[kCalibratedAttack] = toJson(Attack::on(calibratedByClass(suspects), key));
    }
    Json& audit = findings.uncovered["audit"];
    for (const char* name : kMembershipFigures) {
        const auto valueOf = [&](const char* attack) {
            return details[attack][figureOfAttack(name)]["value"];
        };
        audit[name] =
            suspects.empty() ? Json() : std::max(valueOf(kLossAttack), valueOf(kCalibratedAttack));
    }
    audit["membership_inference"] = std::move(details);
    return findings;
}

} // namespace pb
