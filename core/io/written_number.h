#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pb {

enum class DecimalMark : std::uint8_t { Unknown, Point, Comma };

/// A number as people write one: 1234.5, 1,234.5, 1.234,5, 1 234,5 or −1e3.
struct WrittenNumber {
    double value;
    DecimalMark mark = DecimalMark::Unknown; ///< What its spelling shows or, if in doubt, assumes.
    bool isInDoubt = false; ///< As in 1,234, the mark could also separate thousands.

    /// None unless it is finite, and its digits are grouped in threes if at all.
    static std::optional<WrittenNumber> read(std::string_view text, DecimalMark stated);
};

/// Whether a cell is blank, or says NA or the like.
bool isMissing(std::string_view cell);

} // namespace pb
