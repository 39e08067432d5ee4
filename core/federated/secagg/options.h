#pragma once

#include "base/settings.h"
#include "federated/secagg/layout.h"
#include "federated/secagg/quantiser.h"

namespace pb {

struct SecureAggregationOptions {
    bool enabled = false;
    /// Each of these three that is left out follows from the others and the number of clients.
    std::optional<std::size_t> threshold = {};
    std::optional<std::size_t> totalShares = {};
    std::optional<std::size_t> dropoutResilience = {};
    int quantisationBits = 16;
    double clippingRange = 8;

    static SettingSpecs settings();
    /// Reports what cannot work with any number of clients; `layout` finds the rest.
    static void complete(const Settings& settings, std::vector<Problem>& problems);
    static SecureAggregationOptions from(const Settings& settings);

    /// For a round with this many clients. Throws InputError if it cannot work or is unsafe.
    [[nodiscard]] secagg::Layout layout(std::size_t clients) const;
    [[nodiscard]] secagg::Quantiser quantiser() const { return {quantisationBits, clippingRange}; }
};

} // namespace pb
