#pragma once

#include <string>

namespace pb {

/// A cell of text: quoted, and kept from running as a formula in a spreadsheet.
inline std::string csvText(const std::string& text) {
    const std::size_t first = text.find_first_not_of(' ');
    std::string cell =
        first != std::string::npos && text.find_first_of("=+-@\t\r\n") == first ? "\"'" : "\"";
    for (const char character : text)
        cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

} // namespace pb
