#pragma once

#include "analysis/leakage.h"
#include "store/run_folder.h"

// Reading runs' audits, and asking for one of a run that has finished.
namespace pb {

/// Puts the membership figures that the run withholds among its numbers. Whatever shows them must
/// mark them. A run whose private folder cannot be read stays as it is.
void revealMembership(RunSummary& run);

/// Over the cell's runs whose numbers have membership figures. Throws InputError if one is damaged.
MembershipCurve membershipCurveOf(const Cell& cell, const char* attack);

/// Whether the run released a classifier.
bool canBeAudited(const RunSummary& run);
/// The run's next job then infers membership, so an audit waits in the queue like any other work.
void requestAudit(const RunFolder& folder);
/// Whether there was a request. It is withdrawn.
bool takeAuditRequest(const RunFolder& folder);

} // namespace pb
