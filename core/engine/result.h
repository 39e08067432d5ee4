#pragma once

#include "engine/plan.h"
#include "monitor/cost.h"

namespace pb {

struct TrainedModel;

struct RunFacts {
    std::string id;
    std::string dataHash;
    std::string startingWeightsHash; ///< Empty if it trained from scratch.
    double loadSeconds = 0;
    Cost cost = {};
};

/// Writes the model, the result and, if asked for, emissions.csv. What ε does not cover goes to
/// the private folder.
void publishResult(const RunFolder& folder, const Plan& plan, const TrainedModel& model,
                   const RunFacts& facts);

std::string version();

} // namespace pb
