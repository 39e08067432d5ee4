#include "config/editor.h"

#include "base/text.h"
#include "config/writer.h"
#include "config/yaml_events.h"

namespace pb {
namespace {

using Text = std::u32string; // libyaml counts code points

Text widen(const std::string& text) {
    return QString::fromStdString(text).toStdU32String();
}

/// Where a YAML node stands in the text.
struct Node {
    bool isMapping = false;
    bool isFlow = false;
    std::size_t start = 0;
    std::size_t end = 0; ///< Of its last character, so not past any comment that follows.
    std::size_t column = 0;
    std::string scalar = {};
    std::string anchor = {};
    std::vector<Node> children = {}; ///< Keys and values in turn.
};

class Parser {
public:
    explicit Parser(const QString& yaml) : m_events(yaml.toStdString()) {}

    Node root() {
        advance(); // the stream's start
        if (advance() != YAML_DOCUMENT_START_EVENT)
            return {};
        advance();
        return current(0);
    }

    [[noreturn]] static void refuse() {
        throw InputError(Message::tr("The form cannot change this YAML. Correct the text first."));
    }

private:
    yaml_event_type_t advance() {
        if (!m_events.advance())
            refuse();
        return m_event.type;
    }

    Node current(int depth) {
        if (depth > YamlEvents::kDeepest)
            refuse();
        Node node{.isMapping = m_event.type == YAML_MAPPING_START_EVENT,
                  .start = m_event.start_mark.index,
                  .end = m_event.end_mark.index,
                  .column = m_event.start_mark.column};
        if (m_event.type == YAML_SCALAR_EVENT) {
            node.scalar = reinterpret_cast<const char*>(m_event.data.scalar.value);
            if (m_event.data.scalar.anchor != nullptr)
                node.anchor = reinterpret_cast<const char*>(m_event.data.scalar.anchor);
        } else if (m_event.type != YAML_ALIAS_EVENT) {
            node.isFlow = node.isMapping
                              ? m_event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                              : m_event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
            while (advance() != YAML_MAPPING_END_EVENT && m_event.type != YAML_SEQUENCE_END_EVENT)
                node.children.push_back(current(depth + 1));
            node.end = node.isFlow ? m_event.end_mark.index : node.children.back().end;
        }
        return node;
    }

    YamlEvents m_events;
    const yaml_event_t& m_event = m_events.current();
};

/// The deepest node on the way to a key.
struct Place {
    const Node* node;
    std::string rest; ///< What is left of the key; empty if `node` is its value.
    const Node* parent = nullptr;
    std::size_t child = 0; ///< Of `node`, among the parent's children.
};

Place locate(const Place& from) {
    Place best = from;
    for (std::size_t i = 0; from.node->isMapping && i < from.node->children.size(); i += 2) {
        const std::string name = lowerCase(from.node->children[i].scalar);
        if (from.rest != name && !from.rest.starts_with(name + '.'))
            continue;
        const std::string rest = from.rest.substr(std::min(name.size() + 1, from.rest.size()));
        const Place found = locate({&from.node->children[i + 1], rest, from.node, i + 1});
        if (found.rest.size() < best.rest.size())
            best = found;
    }
    return best;
}

std::string inBraces(const std::string& key, const std::string& value) {
    const auto dot = key.find('.');
    if (dot == std::string::npos)
        return key + ": " + value;
    return key.substr(0, dot) + ": {" + inBraces(key.substr(dot + 1), value) + "}";
}

std::string inBlock(const std::string& key, const std::string& value, std::size_t indent) {
    const auto dot = key.find('.');
    const std::string line = "\n" + std::string(indent, ' ') + key.substr(0, dot) + ":";
    return line + (dot == std::string::npos ? " " + value
                                            : inBlock(key.substr(dot + 1), value, indent + 2));
}

/// A block scalar's span runs on over its line breaks.
std::size_t contentEnd(const Text& text, const Node& node) {
    return node.end > node.start ? text.find_last_not_of(U" \r\n", node.end - 1) + 1 : node.end;
}

std::size_t lineEnd(const Text& text, const Node& node) {
    return std::min(text.find_first_of(U"\r\n", contentEnd(text, node)), text.size());
}

void replace(Text& text, const Place& place, std::string value) {
    const Node& node = *place.node;
    const Node& key = place.parent->children[place.child - 1];
    if (!node.anchor.empty())
        value = "&" + node.anchor + " " + value;
    // An empty value has no place of its own, and a block's is on the next line.
    const bool isInline = node.end > node.start && (node.isFlow || node.children.empty());
    const std::size_t start = isInline ? node.start : key.end;
    text.replace(start, std::max(start, contentEnd(text, node)) - start,
                 widen(isInline ? value : ": " + value));
}

void remove(Text& text, const Place& place) {
    const std::vector<Node>& siblings = place.parent->children;
    std::size_t start = siblings[place.child - 1].start;
    std::size_t end = place.node->end;
    if (!place.parent->isFlow) {
        start -= siblings[place.child - 1].column;
        end = text.find('\n', lineEnd(text, *place.node));
        end = end == Text::npos ? text.size() : end + 1;
    } else if (place.child + 1 < siblings.size()) {
        end = siblings[place.child + 1].start;
    } else if (place.child > 1) {
        start = siblings[place.child - 2].end;
    } else {
        end = place.parent->end - 1;
    }
    text.erase(start, end - start);
}

void insert(Text& text, const Place& place, const std::string& value) {
    const Node& node = *place.node;
    if (node.isMapping && node.isFlow && node.children.empty()) {
        text.insert(node.end - 1, widen(inBraces(place.rest, value)));
    } else if (node.isMapping && node.isFlow) {
        text.insert(node.children.back().end, widen(", " + inBraces(place.rest, value)));
    } else if (node.isMapping) {
        text.insert(lineEnd(text, node),
                    widen(inBlock(place.rest, value, node.children[0].column)));
    } else if (place.parent != nullptr) {
        replace(text, place, "{" + inBraces(place.rest, value) + "}");
    } else if (node.start == node.end) {
        const bool endsLine = text.empty() || text.back() == '\n';
        text += widen(inBlock(place.rest, value, 0).substr(endsLine ? 1 : 0) + "\n");
    } else {
        Parser::refuse();
    }
}

} // namespace

QString withSetting(const QString& yaml, const SettingSpec& spec, const Value& value) {
    Text text = yaml.toStdU32String();
    const bool isRemoval = std::holds_alternative<std::monostate>(value);
    std::vector<std::string> keys = spec.aliases;
    keys.push_back(spec.key);
    bool isPresent = false;
    // Every spelling that is there changes, or they would conflict.
    for (const std::string& key : keys) {
        const Node root = Parser(QString::fromStdU32String(text)).root();
        Place place = locate({&root, lowerCase(key)});
        place.rest = key.substr(key.size() - place.rest.size()); // with its capitals
        if (place.rest.empty() && isRemoval)
            remove(text, place);
        else if (place.rest.empty())
            replace(text, place, toYaml(spec, value));
        else if (key == spec.key && !isPresent && !isRemoval)
            insert(text, place, toYaml(spec, value));
        isPresent = isPresent || place.rest.empty();
    }
    return QString::fromStdU32String(text);
}

} // namespace pb
