#include "config/yaml_events.h"

#include <utility>

namespace pb {
namespace {

constexpr int kMostNodes = 100'000;
constexpr int kMostAliases = 1000;

struct Extent {
    int depth = 0;
    int nodes = 0;
    int aliases = 0;

    void count(yaml_event_type_t type) {
        const bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
        const bool closes = type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
        depth += static_cast<int>(opens) - static_cast<int>(closes);
        nodes += static_cast<int>(opens || type == YAML_SCALAR_EVENT);
        aliases += static_cast<int>(type == YAML_ALIAS_EVENT);
    }

    [[nodiscard]] std::optional<Message> excess() const {
        if (depth > YamlEvents::kDeepest)
            return Message::tr("The YAML is nested over %1 deep. Check the indentation and "
                               "brackets.")
                .arg(YamlEvents::kDeepest);
        if (nodes > kMostNodes)
            return Message::tr("The YAML has over %1 keys and values. Give seeds as a range, or "
                               "divide the study.")
                .arg(kMostNodes);
        if (aliases > kMostAliases)
            return Message::tr("The YAML has over %1 aliases. Give shared settings once, outside "
                               "the study.")
                .arg(kMostAliases);
        return std::nullopt;
    }
};

} // namespace

YamlEvents::YamlEvents(std::string yaml) : m_yaml(std::move(yaml)) {
    yaml_parser_initialize(&m_parser);
    yaml_parser_set_input_string(&m_parser, reinterpret_cast<const unsigned char*>(m_yaml.data()),
                                 m_yaml.size());
}

YamlEvents::~YamlEvents() {
    yaml_event_delete(&m_event);
    yaml_parser_delete(&m_parser);
}

bool YamlEvents::advance() {
    yaml_event_delete(&m_event);
    return yaml_parser_parse(&m_parser, &m_event) != 0 && m_event.type != YAML_NO_EVENT;
}

std::optional<Problem> firstExcessIn(const std::string& yaml) {
    Extent extent;
    for (YamlEvents events(yaml); events.advance();) {
        extent.count(events.current().type);
        if (const auto excess = extent.excess())
            return Problem{.message = *excess,
                           .line = static_cast<int>(events.current().start_mark.line) + 1};
    }
    return std::nullopt;
}

} // namespace pb
