#include "base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace pb {
namespace {

template <typename... Format>
std::string toText(double value, Format... format) {
    std::array<char, 64> buffer{};
    const auto end = std::to_chars(buffer.begin(), buffer.end(), value, format...).ptr;
    std::string text(buffer.begin(), end);
    if (const auto at = text.find("e-0"); at != std::string::npos)
        text.erase(at + 2, 1); // 1e-05 is usually written 1e-5
    return text;
}

} // namespace

std::string formatNumber(double value, int digits) {
    const bool hasLongWholePart = std::abs(value) >= std::pow(10, digits - 1);
    if (hasLongWholePart && std::abs(value) < 1e12)
        return toText(value, std::chars_format::fixed, 0);
    return toText(value, std::chars_format::general, digits);
}

std::string formatRoundedUp(double value, int digits) {
    const double nearest = parseNumber(formatNumber(value, digits)).value_or(value);
    if (nearest >= value)
        return formatNumber(nearest, digits);
    const double lastDigit = std::pow(10, std::floor(std::log10(value)) - digits + 1);
    return formatNumber(nearest + lastDigit, digits);
}

std::string formatExactly(double value) {
    return toText(value, std::chars_format::general);
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts)
        joined.append(&part == parts.data() ? "" : separator).append(part);
    return joined;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::ranges::iota(row, 0);
    for (const char c : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (c == to[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace pb
