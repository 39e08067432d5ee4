#include "store/serialise.h"

namespace pb {
namespace {

constexpr std::array<std::string_view, 7> kStatusNames = {
    "queued", "running", "paused", "completed", "cancelled", "interrupted", "failed"};

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

} // namespace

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
            .message = json.contains("message") ? messageFrom(json["message"]) : Message()};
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
    return json;
}

PrivacyStatement statementFrom(const Json& json) {
    const auto textAt = [&](const char* key) {
        return optionalAt<std::string>(json, key).value_or("");
    };
    const bool simulation = json.at("simulation").get<bool>();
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
            .notCovered = Message::tr(textAt("not_covered"))};
}

std::string toText(Status status) {
    return std::string(kStatusNames.at(static_cast<std::size_t>(status)));
}

Status statusFrom(const std::string& text) {
    const auto* found = std::ranges::find(kStatusNames, text);
    return found != kStatusNames.end() ? static_cast<Status>(found - kStatusNames.begin())
                                       : Status::Interrupted;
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
