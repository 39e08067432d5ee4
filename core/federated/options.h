#pragma once

#include "base/settings.h"

namespace pb {

struct FederatedOptions {
    std::size_t clients = 3;
    std::int64_t rounds = 5;
    std::int64_t localEpochs = 1;
    std::optional<double> alpha = {}; ///< Of the Dirichlet partition; none is IID.
    std::optional<double> clientLearningRate = {};
    double serverLearningRate = 1;

    static SettingSpecs settings();
    /// Reports combinations of techniques that cannot run.
    static void check(const Settings& settings, std::vector<Problem>& problems);
    static FederatedOptions from(const Settings& settings);
};

} // namespace pb
