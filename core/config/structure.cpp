#include "config/structure.h"

#include "config/writer.h"
#include "config/yaml_events.h"

#include <yaml-cpp/yaml.h>

namespace pb {
namespace {

class Converter {
public:
    Json convert(const YAML::Node& node, int depth) {
        constexpr int deepest = 8;
        m_room -= 16 + (node.IsScalar() ? std::ssize(node.Scalar()) : 0);
        if (depth > deepest || m_room < 0)
            throw InputError(
                Message::tr("This is nested over %1 deep, or holds over 1 MB.").arg(deepest));
        if (node.IsScalar())
            return scalarOf(node);
        Json json = node.IsMap() ? Json::object() : node.IsSequence() ? Json::array() : Json();
        for (const auto& entry : node) {
            if (node.IsSequence()) {
                json.push_back(convert(entry, depth + 1));
                continue;
            }
            const std::string& key = entry.first.Scalar();
            m_room -= 64 + std::ssize(key); // keys are looked up one by one, so they weigh more
            if (json.contains(key))
                throw InputError(Message::tr("'%1' appears twice. Keep one.").arg(key));
            json[key] = convert(entry.second, depth + 1);
        }
        return json;
    }

private:
    static Json scalarOf(const YAML::Node& node) {
        const bool isQuoted = node.Tag() == "!";
        const bool mayBeNumber =
            !isQuoted && node.Scalar().find_first_not_of("+-.0123456789eE") == std::string::npos;
        const Json number = mayBeNumber ? Json::parse(node.Scalar(), nullptr, false) : Json();
        return number.is_number() ? number : Json(node.Scalar());
    }

    std::int64_t m_room = 1 << 20;
};

} // namespace

Json structureOf(const YAML::Node& node) {
    return Converter().convert(node, 0);
}

Json parseStructure(const std::string& yaml) try {
    if (const auto excess = firstExcessIn(yaml))
        throw InputError(excess->message);
    return structureOf(YAML::Load(yaml));
} catch (const YAML::Exception& error) {
    throw InputError(
        Message::tr("This is not valid YAML (%1). Check the colons and brackets.").arg(error.msg));
}

std::string toFlowYaml(const Json& structure) {
    if (structure == "true" || structure == "false") // which read back as this text
        return structure.get<std::string>();
    if (structure.is_string())
        return toYaml(structure.get<std::string>());
    if (structure.is_number_float())
        return toYaml(structure.get<double>());
    if (!structure.is_structured())
        return structure.dump();
    std::string text;
    for (const auto& [key, member] : structure.items())
        text.append(text.empty() ? "" : ", ")
            .append(structure.is_object() ? toYaml(key) + ": " : "")
            .append(toFlowYaml(member));
    return structure.is_object() ? '{' + text + '}' : '[' + text + ']';
}

} // namespace pb
