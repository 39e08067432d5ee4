#pragma once

#include <nlohmann/json.hpp>

namespace pb {

/// Keeps its keys in the order written.
using Json = nlohmann::ordered_json;

/// Never throws over text that is not UTF-8, such as a file name.
inline std::string dump(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + "\n";
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <typename Value>
std::optional<Value> optionalAt(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? std::nullopt
                                                     : std::optional(found->template get<Value>());
}

} // namespace pb
