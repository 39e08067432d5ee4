#pragma once

#include <string>
#include <string_view>

namespace pb {

/// A CSV field that is quoted, and kept from running as a formula in a spreadsheet.
inline std::string csvText(std::string_view text) {
    const std::size_t start = text.find_first_not_of(" \n");
    const bool looksLikeFormula =
        start != std::string_view::npos && text.find_first_of("=+-@\t\r") == start;
    std::string field = looksLikeFormula ? "\"'" : "\"";
    for (const char c : text)
        field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

} // namespace pb
