#include "store/serialise.h"
#include "analysis/leakage.h"
#include "privacy/conversions.h"

namespace pb {
namespace {

constexpr std::array<std::string_view, 7> kStatusNames = {
    "queued", "running", "paused", "completed", "cancelled", "interrupted", "failed"};

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json toJson(const PriorTuning& prior, const std::optional<std::pair<double, double>>& total) {
    return {{"run", prior.run},
            {"accounted", prior.epsilon.has_value()},
            {"unit", textOrNull(prior.unit)},
            {"epsilon", orNull(prior.epsilon)},
            {"delta", orNull(prior.delta)},
            {"total_epsilon", total ? Json(total->first) : Json()},
            {"total_delta", total ? Json(total->second) : Json()}};
}

Allowance budgetFrom(const Json& json) {
    if (json.is_null())
        return std::nullopt;
    if (json.contains("renyi")) {
        std::vector<RenyiBound> bounds;
        for (const Json& bound : json["renyi"])
            bounds.push_back({bound.at("order"), bound.at("divergence")});
        return RenyiBudget(bounds);
    }
    if (json.contains("rho"))
        return ZcdpBudget(json["rho"]);
    return json.contains("delta") ? Budget(ApproximateBudget(json.at("epsilon"), json["delta"]))
                                  : PureBudget(json.at("epsilon"));
}

} // namespace

Json toJson(const Budget& budget) {
    if (const auto* pure = std::get_if<PureBudget>(&budget))
        return {{"epsilon", pure->epsilon()}};
    if (const auto* approximate = std::get_if<ApproximateBudget>(&budget))
        return {{"epsilon", approximate->epsilon()}, {"delta", approximate->delta()}};
    Json json = {{"rho", asZcdp(budget).rho()}};
    if (const auto* renyi = std::get_if<RenyiBudget>(&budget))
        for (const auto& [order, divergence] : renyi->bounds())
            json["renyi"].push_back({{"order", order}, {"divergence", divergence}});
    return json;
}

Json toJson(const Message& message) {
    if (message.isVerbatim())
        return message.pattern();
    Json json = Json::array({message.pattern()});
    for (const Message& argument : message.arguments())
        json.push_back(toJson(argument));
    return json;
}

Message messageFrom(const Json& json) {
    if (json.is_string())
        return Message::verbatim(json.get<std::string>());
    Message message = Message::tr(json.at(0).get<std::string>());
    for (std::size_t i = 1; i < json.size(); ++i)
        message = message.arg(messageFrom(json[i]));
    return message;
}

Json toJson(const Event& event) {
    Json json = {{"type", event.type}};
    for (const auto& [name, value] : event.values) {
        const bool isWhole = value == std::floor(value) && std::abs(value) < 0x1p53;
        json[name] = isWhole ? Json(static_cast<std::int64_t>(value)) : Json(value);
    }
    if (!event.labels.empty())
        json["labels"] = event.labels;
    if (!event.message.empty()) {
        json["text"] = event.message.text();
        json["message"] = toJson(event.message);
    }
    return json;
}

Event eventFrom(const Json& json, Visibility visibility) {
    return {.type = json.at("type").get<std::string>(),
            .visibility = visibility,
            .values = numbersIn(json),
            .message = json.contains("message") ? messageFrom(json["message"]) : Message(),
            .labels = json.value("labels", std::map<std::string, std::string>())};
}

Json toJson(const PrivacyStatement& privacy) {
    Json json = {{"guarantee", privacy.guarantee},
                 {"simulation", privacy.simulation},
                 {"unit", textOrNull(privacy.unit)},
                 {"epsilon", privacy.guarantee ? orNull(privacy.epsilon) : Json()},
                 {"delta", orNull(privacy.delta)},
                 {"rho", privacy.guarantee ? orNull(privacy.rho) : Json()},
                 {"accountant", textOrNull(privacy.accountant)},
                 {"noise_multiplier", orNull(privacy.noiseMultiplier)},
                 {"sample_rate", orNull(privacy.sampleRate)},
                 {"steps", orNull(privacy.steps)},
                 {"centring_noise_multiplier", orNull(privacy.centringNoiseMultiplier)},
                 {"trusted", textOrNull(privacy.trusted.text())},
                 {"not_covered", privacy.notCovered.text()},
                 {"statement", privacy.text().text()}};
    if (privacy.simulation)
        json["simulated_epsilon"] = orNull(privacy.epsilon);
    if (privacy.perRunBudget || !privacy.tuning.empty())
        json.update(
            {{"per_run_budget", privacy.perRunBudget ? toJson(*privacy.perRunBudget) : Json()},
             {"tuning", textOrNull(privacy.tuning.text())}});
    if (privacy.priorTuning)
        json["tuned_by"] = toJson(*privacy.priorTuning, privacy.withPriorTuning());
    return json;
}

PrivacyStatement statementFrom(const Json& json) {
    const auto textAt = [&](const char* key) {
        return optionalAt<std::string>(json, key).value_or("");
    };
    const bool simulation = json.at("simulation").get<bool>();
    std::optional<PriorTuning> prior;
    if (const Json by = json.value("tuned_by", Json()); by.is_object())
        prior = {by.at("run"), optionalAt<std::string>(by, "unit").value_or(""),
                 optionalAt<double>(by, "epsilon"), optionalAt<double>(by, "delta"),
                 optionalAt<double>(by, "total_epsilon").has_value()};
    return {.guarantee = json.at("guarantee").get<bool>(),
            .simulation = simulation,
            .unit = textAt("unit"),
            .accountant = textAt("accountant"),
            .epsilon = optionalAt<double>(json, simulation ? "simulated_epsilon" : "epsilon"),
            .delta = optionalAt<double>(json, "delta"),
            .rho = optionalAt<double>(json, "rho"),
            .noiseMultiplier = optionalAt<double>(json, "noise_multiplier"),
            .sampleRate = optionalAt<double>(json, "sample_rate"),
            .steps = optionalAt<std::int64_t>(json, "steps"),
            .centringNoiseMultiplier = optionalAt<double>(json, "centring_noise_multiplier"),
            .trusted = Message::tr(textAt("trusted")),
            .notCovered = Message::tr(textAt("not_covered")),
            .tuning = Message::tr(textAt("tuning")),
            .perRunBudget = budgetFrom(json.value("per_run_budget", Json())),
            .priorTuning = prior};
}

std::string toText(Status status) {
    return std::string(kStatusNames.at(static_cast<std::size_t>(status)));
}

Status statusFrom(const std::string& text) {
    const auto* found = std::ranges::find(kStatusNames, text);
    return found != kStatusNames.end() ? static_cast<Status>(found - kStatusNames.begin())
                                       : Status::Interrupted;
}

Json toJson(const StudyPlace& place) {
    return {{"id", place.study},
            {"variant", place.variant},
            {"point", Json::object_t(place.point.begin(), place.point.end())},
            {"seed", place.seed},
            {"instance_seed", orNull(place.instanceSeed)}};
}

StudyPlace placeFrom(const Json& json) {
    StudyPlace place{json.at("id"),
                     json.at("variant"),
                     {},
                     json.at("seed"),
                     optionalAt<std::int64_t>(json, "instance_seed")};
    for (const auto& [axis, value] : json.at("point").items())
        place.point.emplace_back(axis, value);
    return place;
}

Json toJson(const RunSummary& run) {
    Json json = {{"experiment_id", run.id},
                 {"name", run.name},
                 {"created", run.created},
                 {"status", toText(run.status)},
                 {"task", run.isRegression ? "linear_regression" : "image_classification"},
                 {"technique", run.technique},
                 {"tuner", run.tuner},
                 {"data_set", run.dataSet},
                 {"synthetic_data", run.isSynthetic},
                 {"privacy", toJson(run.privacy)},
                 // These two have arguments, so their English text alone could not be translated.
                 {"messages",
                  {{"not_covered", toJson(run.privacy.notCovered)},
                   {"tuning", toJson(run.privacy.tuning)}}}};
    if (run.place)
        json["study"] = toJson(*run.place);
    return json;
}

RunSummary summaryFrom(const Json& json) {
    PrivacyStatement privacy = statementFrom(json.at("privacy"));
    if (json.contains("messages")) {
        privacy.notCovered = messageFrom(json["messages"].at("not_covered"));
        privacy.tuning = messageFrom(json["messages"].at("tuning"));
    }
    return {.id = json.at("experiment_id"),
            .name = json.at("name"),
            .created = json.at("created"),
            .technique = json.at("technique"),
            .isRegression = json.value("task", "") == "linear_regression",
            .tuner = json.value("tuner", ""),
            .dataSet = json.at("data_set"),
            .isSynthetic = json.at("synthetic_data"),
            .privacy = std::move(privacy),
            .place =
                json.contains("study") ? std::optional(placeFrom(json["study"])) : std::nullopt,
            .status = statusFrom(json.at("status"))};
}

void takeResult(RunSummary& run, const Json& published) {
    const Json& results = published.at("results");
    const std::string ending = published.at("status");
    run.status = Status::Completed;
    run.results = numbersIn(results);
    run.withholdsCost = results.at("training_time").is_string();
    const Json audit = published.value("audit", Json::object());
    for (const Quantity& quantity : leakageQuantities())
        if (const Json value = audit.value(quantity.key, Json()); value.is_number())
            run.results[quantity.key] = value;
    run.withholdsMembership = audit.value(kMembershipFigures[0], Json()).is_string();
    run.canaryType = audit.value("canary_type", "");
    run.canaryUnit = audit.value("unit", "");
    run.ending = ending == "collapsed"    ? Ending::Collapsed
                 : ending == "timed_out"  ? Ending::TimedOut
                 : ending == "no_release" ? Ending::NoRelease
                                          : Ending::AsPlanned;
    run.reason = Message::verbatim(optionalAt<std::string>(published, "reason").value_or(""));
}

Numbers numbersIn(const Json& object) {
    Numbers numbers;
    for (const auto& [name, value] : object.items()) {
        if (value.is_number())
            numbers[name] = value.get<double>();
        else if (value.is_boolean())
            numbers[name] = value.get<bool>() ? 1 : 0;
    }
    return numbers;
}

} // namespace pb
