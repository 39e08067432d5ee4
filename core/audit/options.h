#pragma once

#include "base/settings.h"

namespace pb {

struct AuditOptions {
    enum CanaryType : std::uint8_t { Gradient, Input, None };

    CanaryType type = Gradient;
    std::int64_t canaries = 1000;
    std::optional<std::int64_t> guesses = {};

    static SettingSpecs settings();
    /// Fills in the type of canary, and reports what cannot be combined.
    static void complete(Settings& settings, std::vector<Problem>& problems);
    /// Nothing unless the audit is on. Throws InputError for more guesses than canaries.
    static std::optional<AuditOptions> from(const Settings& settings, double fittedUnits);
};

} // namespace pb
