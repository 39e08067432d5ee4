#pragma once

#include "engine/plan.h"
#include "monitor/cost.h"

namespace pb {

struct RunFacts {
    std::string id;
    std::string dataHash;
    double loadSeconds = 0;
    Cost cost = {};
    std::vector<Trial> trials = {};
    std::optional<double> trainingLoss = {};
};

struct RunResult {
    Json published;
    /// A JSON merge patch with what a guaranteed run leaves out. Null for other runs.
    Json withheld;
};

RunResult resultOf(const Plan& plan, const Outcome& outcome, const RunFacts& facts);

/// Writes the model, the result, a tuner's winner and, if asked for, emissions.csv. What ε does not
/// cover goes to the private folder.
void publishResult(const RunFolder& folder, const Plan& plan, const Outcome& outcome,
                   const RunFacts& facts);

/// The model itself, also from within a tuner's release. Null for NoRelease.
const Release* fittedIn(const Outcome& outcome);

std::string version();

} // namespace pb
