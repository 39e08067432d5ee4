#pragma once

#include "federated/options.h"
#include "training/dp_options.h"
#include "training/image_training.h"

namespace pb {

/// Simulated clients and a server, with whatever secure aggregation and strategy `federation` has.
/// `dp` is used only with a strategy. Each record must already name its client.
std::unique_ptr<ImageTraining> federatedTraining(const TrainingOptions& options,
                                                 const FederatedOptions& federation,
                                                 const DpOptions& dp = {});

} // namespace pb
