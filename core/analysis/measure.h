#pragma once

#include "base/message.h"

#include <cstdint>

namespace pb {

/// Something that an axis, a colour or a size can show.
struct Measure {
    std::string key;
    Message name;
    enum Role : std::uint8_t { Privacy, Utility, Cost, Leakage } role;
    Message unit = {};
    double scale = 1; ///< From the unit of `results` to `unit`.
    bool isBetterHigh = false;
    /// Overheads and losses are against the study's baseline.
    enum Form : std::uint8_t { Itself, Overhead, Loss } form = Itself;
    std::string resultKey = key;

    [[nodiscard]] bool comesFromEnergy() const;
    /// The name, with the unit.
    [[nodiscard]] Message label() const;
    [[nodiscard]] Message format(double value) const;
};

inline constexpr auto kEpsilon = "epsilon";

/// ε, the leakage, utility and cost quantities, and then those against the baseline.
const std::vector<Measure>& measures();
/// Null if there is none.
const Measure* findMeasure(const std::string& key);

} // namespace pb
