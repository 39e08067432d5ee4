#pragma once

#include "federated/protection.h"
#include "training/dp_options.h"

// LDP-PE: DP-SGD inside each client.
namespace pb::local_dp_sgd {

using Plans = std::vector<std::shared_ptr<const DpSgdPlan>>;

/// Each client's own rate and noise, for all its steps in all rounds.
/// Protects: one record or group of any client. Clients are disjoint, so the run's ε is the
/// largest. Assumes: as DP-SGD, but only a record's own client is trusted. Excludes: who takes
/// part, so a client is accounted as if it took part in every round.
Plans plans(const FederatedOptions& federation, const Metadata& metadata, const DpOptions& dp,
            const Allowance& budget);
AlgorithmPlan summary(const Plans& plans, const Metadata& metadata,
                      const FederatedOptions& federation, const DpOptions& dp,
                      const Allowance& budget);

std::unique_ptr<Protection> protection(const Protection::Setup& setup, Plans plans);

} // namespace pb::local_dp_sgd
