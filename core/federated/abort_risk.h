#pragma once

#include "federated/options.h"

namespace pb {

/// An upper bound on the chance that dropouts make a secure round abort.
double abortChance(const secagg::Layout& layout, double dropoutRate);

/// The federation's secure aggregation. If the settings leave the neighbours open, it has enough
/// of them that dropouts rarely abort a round.
SecureAggregationOptions secureAggregationFor(const FederatedOptions& federation);

} // namespace pb
