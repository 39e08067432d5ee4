#pragma once

#include "base/error.h"

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <variant>

namespace pb {

/// A setting's value; monostate while an optional setting is left out.
using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

/// A value as a user would type it, unquoted.
std::string toText(const Value& value);

/// Checked values by dotted key. Asking for an undeclared key or the wrong type is a bug.
class Settings {
public:
    void set(const std::string& key, Value value) { m_values[key] = std::move(value); }

    [[nodiscard]] const Value& value(const std::string& key) const;
    [[nodiscard]] bool has(const std::string& key) const { return value(key).index() != 0; }
    [[nodiscard]] bool flag(const std::string& key) const { return std::get<bool>(value(key)); }
    [[nodiscard]] double real(const std::string& key) const { return std::get<double>(value(key)); }
    [[nodiscard]] std::int64_t integer(const std::string& key) const {
        return std::get<std::int64_t>(value(key));
    }
    [[nodiscard]] const std::string& text(const std::string& key) const {
        return std::get<std::string>(value(key));
    }

private:
    std::map<std::string, Value> m_values;
};

struct Range {
    double lower = -std::numeric_limits<double>::infinity();
    double upper = std::numeric_limits<double>::infinity();
    bool excludesLower = false;
    bool excludesUpper = false;

    [[nodiscard]] bool contains(double value) const;
};

/// A Structure is a YAML mapping or list. Its value is JSON text, which its owner interprets.
enum class Kind : std::uint8_t { Flag, Integer, Real, Text, Choice, Folder, File, Structure };
enum class Scale : std::uint8_t { Linear, Log };

/// The one declaration of a setting. The YAML reader and writer, the form and the reference page
/// are all derived from it.
struct SettingSpec {
    std::string key;
    Kind kind;
    Message label;
    Message help;
    Value fallback = {}; ///< The default; none makes the setting optional.
    Range range = {};
    Scale scale = Scale::Linear;
    std::optional<Range> searchRange = {}; ///< Puts the setting in a tuner's default grid.
    std::vector<std::string> choices = {};
    std::vector<std::string> aliases = {}; ///< Other keys for the same setting.
    std::function<bool(const Settings&)> usedWhen = {};
    bool takesList = false; ///< A YAML list of single values is read as their text, with commas.

    [[nodiscard]] bool isPath() const { return kind == Kind::Folder || kind == Kind::File; }
    [[nodiscard]] bool isUsed(const Settings& settings) const {
        return !usedWhen || usedWhen(settings);
    }
    /// Throws InputError, saying what is allowed, if `text` is not a valid value.
    [[nodiscard]] Value parse(std::string_view text) const;
    /// Such as "a number above 0 and below 1".
    [[nodiscard]] Message allowedValues() const;
};

using SettingSpecs = std::vector<SettingSpec>;

/// Whether experiment.task is linear regression. Otherwise it is image classification.
bool isRegression(const Settings& settings);

using Condition = std::function<bool(const Settings&)>;

/// Makes `specs` count as used only while `condition` holds.
SettingSpecs usedOnlyWhen(const Condition& condition, SettingSpecs specs);
/// Makes `specs` count as used only while the flag `switchKey` is on.
SettingSpecs usedOnlyWith(const std::string& switchKey, SettingSpecs specs);

} // namespace pb
