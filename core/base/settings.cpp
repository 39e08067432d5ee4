#include "base/settings.h"

#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

std::optional<Value> parseFlag(std::string_view text) {
    const std::string word = lowerCase(text);
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "no" || word == "off")
        return false;
    return std::nullopt;
}

std::optional<Value> parseAs(const SettingSpec& spec, std::string_view text) {
    switch (spec.kind) {
    case Kind::Flag:
        return parseFlag(text);
    case Kind::Integer:
    case Kind::Real: {
        const auto number = parseNumber(text);
        if (!number || !spec.range.contains(*number))
            return std::nullopt;
        if (spec.kind == Kind::Real)
            return *number;
        const bool isExact = *number == std::floor(*number) && std::abs(*number) < 0x1p53;
        return isExact ? std::optional<Value>(static_cast<std::int64_t>(*number)) : std::nullopt;
    }
    case Kind::Choice: {
        const auto found = std::ranges::find(spec.choices, lowerCase(text), lowerCase);
        return found != spec.choices.end() ? std::optional<Value>(*found) : std::nullopt;
    }
    case Kind::Text:
    case Kind::Folder:
    case Kind::File:
    case Kind::Structure:
        break;
    }
    return std::string(text);
}

Message describeRange(const Message& noun, const Range& range) {
    const Message lower =
        (range.excludesLower ? Message::tr("above %1") : Message::tr("at least %1"))
            .arg(range.lower);
    const Message upper =
        (range.excludesUpper ? Message::tr("below %1") : Message::tr("at most %1"))
            .arg(range.upper);
    if (std::isinf(range.upper))
        return std::isinf(range.lower) ? noun : Message::tr("%1, %2").arg(noun).arg(lower);
    return Message::tr("%1, %2 and %3").arg(noun).arg(lower).arg(upper);
}

} // namespace

std::string toText(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return std::to_string(*integer);
    if (const auto* real = std::get_if<double>(&value))
        return formatExactly(*real);
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : "";
}

const Value& Settings::value(const std::string& key) const {
    const auto found = m_values.find(key);
    if (found == m_values.end())
        throw std::logic_error("undeclared setting " + key);
    return found->second;
}

bool Range::contains(double value) const {
    return (excludesLower ? value > lower : value >= lower) &&
           (excludesUpper ? value < upper : value <= upper);
}

Value SettingSpec::parse(std::string_view text) const {
    if (auto value = parseAs(*this, text))
        return *std::move(value);
    const Message refusal =
        Message::tr("'%1' is not allowed. Use %2.").arg(text).arg(allowedValues());
    if ((kind == Kind::Real || kind == Kind::Integer) && text.contains(','))
        throw InputError(
            Message::tr("%1 Write numbers without commas, as in 0.5 or 1000.").arg(refusal), key);
    throw InputError(refusal, key);
}

Message SettingSpec::allowedValues() const {
    switch (kind) {
    case Kind::Flag:
        return Message::tr("true or false");
    case Kind::Integer:
        return describeRange(Message::tr("a whole number"), range);
    case Kind::Real:
        return describeRange(Message::tr("a number"), range);
    case Kind::Choice:
        return choices.size() == 1 ? Message::verbatim(choices.front())
                                   : Message::tr("one of %1").arg(join(choices));
    case Kind::Folder:
    case Kind::File:
        return Message::tr("a path");
    case Kind::Structure:
        return Message::tr("a mapping or list");
    case Kind::Text:
        break;
    }
    return Message::tr("text");
}

bool isRegression(const Settings& settings) {
    return settings.text("experiment.task") == "linear_regression";
}

SettingSpecs usedOnlyWhen(const Condition& condition, SettingSpecs specs) {
    for (SettingSpec& spec : specs)
        spec.usedWhen = [condition, also = spec.usedWhen](const Settings& settings) {
            return condition(settings) && (!also || also(settings));
        };
    return specs;
}

SettingSpecs usedOnlyWith(const std::string& switchKey, SettingSpecs specs) {
    const auto isOn = [switchKey](const Settings& settings) { return settings.flag(switchKey); };
    for (SettingSpec& spec : specs)
        if (spec.key != switchKey)
            spec = usedOnlyWhen(isOn, {spec}).front();
    return specs;
}

} // namespace pb
