#include "app/cli/summary.h"

#include "analysis/leakage.h"
#include "app/cli/terminal.h"
#include "base/text.h"
#include "store/serialise.h"

namespace pb::cli {
namespace {

void printRow(const Message& name, const Message& value) {
    print(Message::tr("  %1: %2").arg(name).arg(value));
}

/// Marked, if the result has it only because private values were asked for.
Message shown(const Message& value, const Json& result, const std::string& key) {
    const Json uncovered = result.value("not_covered_by_epsilon", Json::array());
    return std::ranges::count(uncovered, Json(key)) > 0
               ? Message::tr("%1 (private: ε does not cover it)").arg(value)
               : value;
}

Message textOf(const Json& value) {
    return Message::verbatim(value.is_string()         ? value.get<std::string>()
                             : value.is_number_float() ? formatNumber(value)
                                                       : value.dump());
}

Message assignmentsIn(const Json& object) {
    constexpr std::size_t most = 20;
    std::vector<Message> parts;
    for (const auto& [name, value] : object.items())
        if (parts.size() <= most)
            parts.push_back(parts.size() < most
                                ? Message::tr("%1 = %2").arg(name).arg(textOf(value))
                                : Message::verbatim("…"));
    return Message::join(parts, ", ");
}

void printTuning(const Json& result) {
    const Json& tuning = result.at("tuning");
    if (tuning.at("winner").is_object()) {
        printRow(Message::tr("Winner"),
                 Message::tr("%1 (see tuned.yaml)").arg(assignmentsIn(tuning["winner"])));
        printRow(Message::tr("Its score"), Message::tr("%1, by %2")
                                               .arg(textOf(tuning.at("score")))
                                               .arg(textOf(tuning.at("scored_by"))));
    }
    printRow(Message::tr("Trials"),
             shown(textOf(tuning.at("num_trials")), result, "tuning.num_trials"));
}

Message describeLeak(const Quantity& quantity, const Json& audit) {
    const Json& value = audit.at(quantity.key);
    if (quantity.scope == Quantity::Canaries)
        return Message::tr("%1 for a %2, at 95% confidence (%3 of %4 guesses right; %5 %6 "
                           "canaries)")
            .arg(quantity.format(value))
            .arg(textOf(audit.at("unit")))
            .arg(textOf(audit.at("right_guesses")))
            .arg(textOf(audit.at("guesses")))
            .arg(textOf(audit.at("canaries")))
            .arg(textOf(audit.at("canary_type")));
    const Json& attacks = audit.at("membership_inference");
    const std::string name = figureOfAttack(quantity.key);
    const bool isByLoss = attacks.at(kLossAttack).at(name).at("value") == value;
    const Json& figure = attacks.at(isByLoss ? kLossAttack : kCalibratedAttack).at(name);
    return Message::tr("%1 by the %2 attack (its 95% interval: %3 to %4; %5 non-members)")
        .arg(quantity.format(value))
        .arg(isByLoss ? Message::tr("loss") : Message::tr("calibrated"))
        .arg(quantity.format(figure.at("lower")))
        .arg(quantity.format(figure.at("upper")))
        .arg(textOf(attacks.at("non_members")));
}

} // namespace

void printAudit(const Json& result) {
    const Json& audit = result.at("audit");
    for (const Quantity& quantity : leakageQuantities())
        if (const Json value = audit.value(quantity.key, Json()); !value.is_null())
            printRow(quantity.name, value.is_number() ? shown(describeLeak(quantity, audit), result,
                                                              "audit." + quantity.key)
                                                      : textOf(value));
    if (audit.value(kMembershipFigures[0], Json()).is_string())
        printRow(Message::tr("To see them"), Message::tr("add --include-private"));
    printRow(Message::tr("Caution"),
             Message::verbatim(audit.value("caution", leakageCaution().text())));
}

void printSummary(RunSummary run, const Json& result) {
    takeResult(run, result);
    const Json& results = result.at("results");
    if (run.ending == Ending::NoRelease) {
        print(Message::tr("%1 released nothing. %2").arg(run.id).arg(run.reason));
    } else {
        const std::string split = results.at("split");
        print((run.isRegression
                   ? Message::tr("%1 completed on %2. Errors are of its %3 %4 rows.")
                   : Message::tr("%1 completed on %2. Metrics are of its %3 %4 images."))
                  .arg(run.id)
                  .arg(run.dataSetLabel())
                  .arg(result.at("data").at(split + "_count").get<std::int64_t>())
                  .arg(split));
        if (!run.caveat().empty())
            printRow(Message::tr("Take care"), run.caveat());
    }
    if (result.contains("tuning"))
        printTuning(result);
    if (result.contains("model")) {
        printRow(Message::tr("Coefficients"), assignmentsIn(result["model"].at("coefficients")));
        printRow(Message::tr("Intercept"), textOf(result["model"].at("intercept")));
    }
    for (const auto* quantities : {&utilityQuantities(), &costQuantities()})
        for (const Quantity& quantity : *quantities)
            if (quantity.appliesTo(run) && !results.value(quantity.key, Json()).is_null())
                printRow(quantity.name, shown(quantity.of(run), result, "results." + quantity.key));
    if (const Json loss = results.value("training_loss", Json()); !loss.is_null())
        printRow(Message::tr("Training loss"),
                 shown(textOf(loss), result, "results.training_loss"));
    if (result.contains("audit"))
        printAudit(result);
    printRow(Message::tr("Privacy"), run.privacy.text());
    printRow(Message::tr("Folder"), Message::verbatim(run.folder));
}

} // namespace pb::cli
