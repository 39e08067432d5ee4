#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// None of this depends on the locale.
namespace pb {

/// For reading: at most `digits` significant digits.
std::string formatNumber(double value, int digits = 6);
/// For privacy figures, which must never look smaller than they are.
std::string formatRoundedUp(double value, int digits = 3);
/// For files: the shortest text that reads back as the same number.
std::string formatExactly(double value);
/// The finite number that the whole of `text` spells.
std::optional<double> parseNumber(std::string_view text);

std::string lowerCase(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");
std::size_t editDistance(std::string_view from, std::string_view to);

} // namespace pb
