#pragma once

#include "base/registry.h"
#include "base/settings.h"

namespace pb {

/// How differential privacy joins federation.
struct Strategy {
    enum Kind : std::uint8_t { Distributed, ServerFixed, ServerAdaptive, LocalUpdate, LocalDpSgd };
    Kind kind = Distributed;
    // With ServerAdaptive.
    double targetQuantile = 0.5;
    double clipLearningRate = 0.2;
    double countShare = 0.1;

    static const Registry<Kind>& kinds();
    static SettingSpecs settings();
    /// Nothing unless both federation and differential privacy are on.
    static std::optional<Strategy> from(const Settings& settings);
    static bool isDistributed(const Settings& settings);

    [[nodiscard]] bool protectsClients() const { return trustsTheServer() || kind == LocalUpdate; }
    [[nodiscard]] bool trustsTheServer() const {
        return kind == ServerFixed || kind == ServerAdaptive;
    }
};

} // namespace pb
