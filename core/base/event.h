#pragma once

#include "base/message.h"

#include <cstdint>
#include <map>
#include <optional>

namespace pb {

/// Private is whatever ε does not cover. It is the default, so a leak takes a decision.
enum class Visibility : std::uint8_t { Private, Public };

using Numbers = std::map<std::string, double>;

/// One line of a run's log. docs/run-folder.md lists the types and their values.
struct Event {
    std::string type;
    Visibility visibility = Visibility::Private;
    Numbers values = {};
    Message message = {};
    std::map<std::string, std::string> labels = {}; ///< Values as text, such as a trial's settings.

    [[nodiscard]] std::optional<double> value(const std::string& name) const {
        const auto found = values.find(name);
        return found != values.end() ? std::optional(found->second) : std::nullopt;
    }
};

using EventSink = std::function<void(const Event&)>;

} // namespace pb
