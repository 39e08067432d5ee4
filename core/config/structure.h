#pragma once

#include "io/json.h"

namespace YAML { // NOLINT(readability-identifier-naming)
class Node;
}

// The values of Kind::Structure, between YAML and the JSON that settings hold.
namespace pb {

/// A plain scalar that JSON would read as a number becomes one, and any other stays text. Throws
/// InputError for a repeated key, or for a size that only aliases could give.
Json structureOf(const YAML::Node& node);
/// The same for YAML text.
Json parseStructure(const std::string& yaml);
/// On one line.
std::string toFlowYaml(const Json& structure);

} // namespace pb
