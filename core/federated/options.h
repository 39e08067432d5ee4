#pragma once

#include "federated/secagg/options.h"
#include "federated/strategy.h"

namespace pb {

struct FederatedOptions {
    enum Algorithm : std::uint8_t { FedAvg, FedProx, FedAdam };

    std::size_t clients = 3;
    std::int64_t rounds = 5;
    std::int64_t localEpochs = 1;
    std::optional<double> alpha = {}; ///< Of the Dirichlet partition; none is IID.
    std::optional<double> clientLearningRate = {};
    double serverLearningRate = 1;
    Algorithm algorithm = FedAvg;
    double proximalMu = 0.01;
    double clientFraction = 1;
    double dropoutRate = 0;
    SecureAggregationOptions secure = {};
    std::optional<Strategy> strategy = {}; ///< None adds no noise.

    static SettingSpecs settings();
    /// Those of secure aggregation, unused where the strategy decides them.
    static SettingSpecs secureSettings();
    /// Fills in the defaults that depend on other settings, and reports what cannot be combined.
    static void complete(Settings& settings, std::vector<Problem>& problems);
    static FederatedOptions from(const Settings& settings);

    [[nodiscard]] std::size_t clientsPerRound() const;
    /// The chance that a given client's update reaches a given round.
    [[nodiscard]] double participation() const;
    /// "FL", with "+DP" and "+SMPC" as they apply.
    [[nodiscard]] std::string technique() const;
};

} // namespace pb
