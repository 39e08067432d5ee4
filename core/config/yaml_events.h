#pragma once

#include "base/error.h"

#include <optional>
#include <string>
#include <yaml.h>

namespace pb {

/// Reads YAML piece by piece, without building it or following its aliases.
class YamlEvents {
public:
    static constexpr int kDeepest = 32;

    explicit YamlEvents(std::string yaml);
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;
    ~YamlEvents();

    /// False after the end, and where the text is not valid.
    bool advance();
    [[nodiscard]] const yaml_event_t& current() const { return m_event; }

private:
    std::string m_yaml;
    yaml_parser_t m_parser{};
    yaml_event_t m_event{};
};

/// Where the text first passes a limit of docs/limits.md. It does not judge the syntax.
std::optional<Problem> firstExcessIn(const std::string& yaml);

} // namespace pb
