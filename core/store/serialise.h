#pragma once

#include "analysis/run_summary.h"
#include "io/json.h"

// How values are written in a run folder. The readers throw Json::exception on other shapes.
namespace pb {

Json toJson(const Message& message);
Message messageFrom(const Json& json);

/// Visibility is not written: it is the log that an event is in.
Json toJson(const Event& event);
Event eventFrom(const Json& json, Visibility visibility);

/// `epsilon`, with `delta` or alone, or `rho`. A Rényi budget has its bounds in `renyi`, and in
/// `rho` the zCDP that fits under them, which is what a score spends.
Json toJson(const Budget& budget);

/// A simulation has no `epsilon` or `rho`, but a `simulated_epsilon`.
Json toJson(const PrivacyStatement& privacy);
PrivacyStatement statementFrom(const Json& json);

std::string toText(Status status);
Status statusFrom(const std::string& text);

/// Makes `run` a completed one, with the figures and the ending of its published result.
void takeResult(RunSummary& run, const Json& published);

/// The members of an object that are numbers or flags.
Numbers numbersIn(const Json& object);

} // namespace pb
