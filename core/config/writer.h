#pragma once

#include "config/experiment.h"
#include "io/json.h"

// The resolved configuration: every setting that is used and has a value.
namespace pb {

Json resolvedJson(const Settings& settings);
std::string resolvedYaml(const Settings& settings);

/// The same, but under a tuner it leaves out defaults that follow from other settings, and keeps
/// what only some candidates use. Reading it back gives the same experiment.
std::string resolvedYaml(const Experiment& experiment);

Json toJson(const Value& value);
/// One value, as YAML that any reader takes for the same type, in a block or in braces.
std::string toYaml(const Value& value);
std::string toYaml(const SettingSpec& spec, const Value& value);

} // namespace pb
