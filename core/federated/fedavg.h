#pragma once

#include "federated/options.h"
#include "training/image_training.h"

namespace pb {

/// FedAvg (McMahan et al. 2017) over the clients that the records are assigned to.
/// Protects: nothing formally. The server sees each client's update.
std::unique_ptr<ImageTraining> federatedAveraging(const TrainingOptions& options,
                                                  const FederatedOptions& federation);

} // namespace pb
