#pragma once

#include "base/message.h"

#include <cstdint>
#include <optional>

namespace pb {

/// What a run promises, and what it does not. Every result carries one.
struct PrivacyStatement {
    bool guarantee = false;
    /// The noise came from the seed: the figures below describe it but promise nothing.
    bool simulation = false;
    std::string unit = {}; ///< "record", "group" or "client"; empty without noise.
    std::string accountant = {};
    std::optional<double> epsilon = {};
    std::optional<double> delta = {};
    std::optional<double> rho = {};
    std::optional<double> noiseMultiplier = {};
    std::optional<double> sampleRate = {};
    std::optional<std::int64_t> steps = {};
    /// Of one more release, of every unit, before the steps. ε includes it.
    std::optional<double> centringNoiseMultiplier = {};
    Message trusted = {};    ///< Who must be trusted.
    Message notCovered = {}; ///< What can still leak.

    /// A few words, for labels and tables.
    [[nodiscard]] Message summary() const;
    [[nodiscard]] Message text() const;
};

} // namespace pb
