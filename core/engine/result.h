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
    std::optional<StudyPlace> place = {};
    Findings membership = {};
};

/// The part of a result that the plan decides.
Json plannedResult(const Plan& plan);

struct RunResult {
    Json published; ///< To be merged into the planned part.
    /// A JSON merge patch with what a guaranteed run leaves out. Null for other runs.
    Json withheld;
};

/// `findings` are the workload's, of that outcome.
RunResult resultOf(const Plan& plan, const Outcome& outcome, Findings findings,
                   const RunFacts& facts);

/// Writes the model, the result, a tuner's winner and, if asked for, emissions.csv. What ε does not
/// cover goes to the private folder.
void publishResult(const RunFolder& folder, const Plan& plan, const Outcome& outcome,
                   const RunFacts& facts);

/// Adds findings to a completed run's result.
void amendResult(const RunFolder& folder, const Findings& findings);

/// The values that a completed run's tuner chose; none if it was not tuned.
Candidate winnerOf(const RunFolder& folder);

/// The model itself, also from within a tuner's release. Null for NoRelease.
const Release* fittedIn(const Outcome& outcome);

std::string version();

} // namespace pb
