#pragma once

#include "base/settings.h"
#include "io/json.h"

// The resolved configuration: every setting that is used and has a value.
namespace pb {

Json resolvedJson(const Settings& settings);
std::string resolvedYaml(const Settings& settings);

/// One value, as YAML that any reader takes for the same type, in a block or in braces.
std::string toYaml(const Value& value);

} // namespace pb
