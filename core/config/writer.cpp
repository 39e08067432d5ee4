#include "config/writer.h"

#include "config/grid.h"
#include "config/schema.h"
#include "config/structure.h"
#include "config/study.h"
#include "tuning/options.h"

#include <QRegularExpression>
#include <yaml-cpp/yaml.h>

namespace pb {
namespace {

using Filter = std::function<bool(const SettingSpec&)>;

Filter usedIn(const Settings& settings) {
    return [&settings](const SettingSpec& spec) { return spec.isUsed(settings); };
}

template <typename Convert>
Json nested(const Settings& settings, const Filter& isWanted, Convert convert) {
    Json json = Json::object();
    for (const SettingSpec& spec : schema()) {
        if (!settings.has(spec.key) || !isWanted(spec))
            continue;
        std::string pointer = '/' + spec.key;
        std::ranges::replace(pointer, '.', '/');
        json[Json::json_pointer(pointer)] = convert(spec, settings.value(spec.key));
    }
    return json;
}

void appendBlock(const Json& section, const std::string& indent, std::string& yaml) {
    for (const auto& [key, value] : section.items()) {
        yaml.append(indent).append(key).append(":");
        yaml += value.is_object() ? "\n" : " " + value.get<std::string>() + "\n";
        if (value.is_object())
            appendBlock(value, indent + "  ", yaml);
    }
}

} // namespace

std::string yamlOf(const Settings& settings, const Filter& isWanted) {
    std::string yaml;
    appendBlock(
        nested(settings, isWanted,
               [](const SettingSpec& spec, const Value& value) { return toYaml(spec, value); }),
        "", yaml);
    return yaml;
}

Json resolvedJson(const Settings& settings) {
    return nested(settings, usedIn(settings),
                  [](const SettingSpec& spec, const Value& value) { return toJson(spec, value); });
}

std::string resolvedYaml(const Settings& settings) {
    return yamlOf(settings, usedIn(settings));
}

std::string resolvedYaml(const Experiment& experiment) {
    const Settings& settings = experiment.settings;
    if (experiment.study)
        return experiment.study->yaml;
    if (!TunerOptions::methodIn(settings))
        return resolvedYaml(settings);
    return yamlOf(settings, [&](const SettingSpec& spec) {
        if (isTunedIn(experiment, spec) && !experiment.given.contains(spec.key))
            return false;
        const bool isDerived = settings.value(spec.key) != experiment.asGiven.value(spec.key);
        return (!isDerived || spec.key.starts_with("tuner.")) && experiment.uses(spec);
    });
}

Json toJson(const Value& value) {
    return std::visit(
        []<typename Held>(const Held& held) {
            if constexpr (std::is_same_v<Held, std::monostate>)
                return Json();
            else
                return Json(held);
        },
        value);
}

Json toJson(const SettingSpec& spec, const Value& value) {
    return spec.kind == Kind::Structure && value.index() != 0 ? Json::parse(toText(value))
                                                              : toJson(value);
}

std::string toYaml(const SettingSpec& spec, const Value& value) {
    return spec.kind == Kind::Structure ? toFlowYaml(Json::parse(toText(value))) : toYaml(value);
}

std::string toYaml(const Value& value) {
    std::string text = toText(value);
    if (std::holds_alternative<double>(value) && !text.contains('.'))
        return text.insert(std::min(text.find('e'), text.size()), ".0"); // YAML 1.1 needs the point
    static const QRegularExpression plain(
        R"(\A(?!(?:true|false|yes|no|on|off|y|n|null)\z)(?:[a-z_/]|\.\.?/)[\w./-]*\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (!std::holds_alternative<std::string>(value) ||
        plain.match(QString::fromStdString(text)).hasMatch())
        return text;
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << text;
    return emitter.c_str();
}

} // namespace pb
