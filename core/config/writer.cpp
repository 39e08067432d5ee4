#include "config/writer.h"

#include "config/schema.h"

#include <QRegularExpression>
#include <yaml-cpp/yaml.h>

namespace pb {
namespace {

template <typename Convert>
Json nested(const Settings& settings, Convert convert) {
    Json json = Json::object();
    for (const SettingSpec& spec : schema()) {
        std::string pointer = '/' + spec.key;
        std::ranges::replace(pointer, '.', '/');
        if (spec.isUsed(settings) && settings.has(spec.key))
            json[Json::json_pointer(pointer)] = convert(settings.value(spec.key));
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

Json resolvedJson(const Settings& settings) {
    return nested(settings, [](const Value& value) {
        return std::visit(
            []<typename Held>(const Held& held) {
                if constexpr (std::is_same_v<Held, std::monostate>)
                    return Json();
                else
                    return Json(held);
            },
            value);
    });
}

std::string resolvedYaml(const Settings& settings) {
    std::string yaml;
    appendBlock(nested(settings, toYaml), "", yaml);
    return yaml;
}

std::string toYaml(const Value& value) {
    std::string text = toText(value);
    if (std::holds_alternative<double>(value) && text.find('.') == std::string::npos)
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
