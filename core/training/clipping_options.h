#pragma once

#include "base/settings.h"

namespace pb {

/// How one unit's gradient is formed and bounded. Every rule leaves a norm of at most `bound`, so
/// the accounting is the same for all.
struct Clipping {
    enum Rule : std::uint8_t {
        Flat,      ///< The whole gradient, as one vector.
        PerLayer,  ///< Each of L layers to bound / √L.
        Automatic, ///< Scaled by bound / (norm + 0.01), however small (Bu et al. 2023).
    };
    double bound = 1;
    Rule rule = Flat;
    /// Augmentations of each image that are averaged before clipping (De et al. 2022).
    std::int64_t views = 1;
    /// Gradients are clipped this much under the bound, for fp32 error in norms and sums.
    double margin = 1e-4;

    static SettingSpecs settings();
    static Clipping from(const Settings& settings);
};

/// False under the strategies that clip whole clients' updates instead.
bool clipsRecords(const Settings& settings);
/// Whether every step is taken on all the records together, centrally or by distributed_dp.
bool stepsTogether(const Settings& settings);

} // namespace pb
