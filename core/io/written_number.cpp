#include "io/written_number.h"

#include "base/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pb {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

std::string_view trimmed(std::string_view text) {
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// With the minus sign, spaces and apostrophes that typesetting and locales use as '-' and ' '.
std::string inAscii(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> spellings{
        {{"\u2212", "-"},
         {"\u00a0", " "},
         {"\u2009", " "},
         {"\u202f", " "},
         {"’", " "},
         {"'", " "}}};
    std::string plain(text);
    for (const auto& [from, to] : spellings)
        for (auto at = plain.find(from); at != kNowhere; at = plain.find(from, at + 1))
            plain.replace(at, from.size(), to);
    return plain;
}

/// Whether `text` is an integer such as −12,345,678.
bool isGroupedBy(char separator, std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0')
        return false;
    for (std::size_t index = 0; index < text.size(); ++index)
        if ((text.size() - index) % 4 == 0 ? text[index] != separator
                                           : kDigits.find(text[index]) == kNowhere)
            return false;
    return true;
}

/// NaN if `text` is no number with this decimal mark.
double readWith(char mark, std::string_view text) {
    const std::string_view whole = text.substr(0, text.find(mark));
    std::string plain(whole);
    for (const char separator : {mark == '.' ? ',' : '.', ' '}) {
        if (whole.find(separator) != kNowhere && !isGroupedBy(separator, whole))
            return NAN;
        std::erase(plain, separator);
    }
    if (whole.size() < text.size())
        plain.append(".").append(text.substr(whole.size() + 1));
    return parseNumber(plain).value_or(NAN);
}

/// Such as -1234,5.
std::optional<double> withPlainComma(std::string_view text) {
    std::array<char, 32> copy{};
    const std::size_t comma = text.find(',');
    if (comma == kNowhere || text.size() > copy.size())
        return std::nullopt;
    std::ranges::copy(text, copy.begin());
    copy.at(comma) = '.';
    return parseNumber({copy.data(), text.size()});
}

std::optional<WrittenNumber> readInAnyForm(std::string_view text, DecimalMark stated) {
    const double byPoint = stated != DecimalMark::Comma ? readWith('.', text) : NAN;
    const double byComma = stated != DecimalMark::Point ? readWith(',', text) : NAN;
    if (std::isnan(byPoint) && std::isnan(byComma))
        return std::nullopt;
    if (byPoint == byComma)
        return WrittenNumber{byPoint};
    const bool isInDoubt = !std::isnan(byPoint) && !std::isnan(byComma);
    if (isInDoubt ? text.find(',') != kNowhere : std::isnan(byPoint))
        return WrittenNumber{byComma, DecimalMark::Comma, isInDoubt};
    return WrittenNumber{byPoint, DecimalMark::Point, isInDoubt};
}

} // namespace

std::optional<WrittenNumber> WrittenNumber::read(std::string_view text, DecimalMark stated) {
    text = trimmed(text);
    if (text.empty())
        return std::nullopt;
    // Nearly every cell is plain, and needs no copy.
    if (const auto plain = parseNumber(text)) {
        if (text.find('.') == kNowhere)
            return WrittenNumber{*plain};
        if (stated != DecimalMark::Comma)
            return WrittenNumber{*plain, DecimalMark::Point,
                                 stated == DecimalMark::Unknown && isGroupedBy('.', text)};
    }
    if (const auto value = stated != DecimalMark::Point ? withPlainComma(text) : std::nullopt)
        return WrittenNumber{*value, DecimalMark::Comma,
                             stated == DecimalMark::Unknown && isGroupedBy(',', text)};
    return readInAnyForm(trimmed(inAscii(text)), stated);
}

bool isMissing(std::string_view cell) {
    static constexpr auto spellings = std::to_array<std::string_view>(
        {"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null", "none"});
    return cell.empty() || std::ranges::count(spellings, lowerCase(trimmed(inAscii(cell)))) > 0;
}

} // namespace pb
