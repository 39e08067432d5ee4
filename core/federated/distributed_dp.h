#pragma once

#include "federated/options.h"
#include "training/dp_options.h"
#include "training/image_training.h"

// DP-SGD over all clients' records, with one secure sum a step.
namespace pb::distributed_dp {

/// Protects: one record or group of any client, even from the server together with one other
/// client. Assumes: as DP-SGD; all parties follow the protocol; the sum opens only with every
/// client. Excludes: a server that works with two or more clients.
DpSgdPlan plan(const FederatedOptions& federation, const Metadata& metadata,
               const ModelOptions& model, const DpOptions& dp, const Allowance& budget);

std::unique_ptr<Procedure> procedure(const ImageTraining::Start& start,
                                     const TrainingOptions& options,
                                     const FederatedOptions& federation, DpSgdPlan plan);

} // namespace pb::distributed_dp
