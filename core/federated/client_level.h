#pragma once

#include "federated/protection.h"
#include "training/dp_options.h"

// CDP-SF, CDP-SA and LDP-Mod: whole updates are clipped and noised.
namespace pb::client_level {

/// Protects: one client, whose update a neighbour replaces with zero in every round.
/// Assumes: equal weights and a fixed divisor; a trusted server, unless the clients add the noise.
/// Excludes: who takes part, which the server sees, so sampling clients earns nothing.
/// Source: McMahan et al. 2018; Andrew et al. 2021 for the adaptive bound.
DpSgdPlan plan(const FederatedOptions& federation, const Strategy& strategy, DpOptions dp,
               const Allowance& budget);

std::unique_ptr<Protection> protection(const Protection::Setup& setup, const Strategy& strategy,
                                       DpSgdPlan plan);

} // namespace pb::client_level
