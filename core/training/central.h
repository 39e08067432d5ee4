#pragma once

#include "training/image_training.h"

namespace pb {

struct DpOptions;

/// Training in one place, with no protection.
std::unique_ptr<ImageTraining> plainTraining(const TrainingOptions& options);
/// Training in one place with DP-SGD. `DpOptions::plan` states its guarantee.
std::unique_ptr<ImageTraining> dpSgdTraining(const TrainingOptions& options, const DpOptions& dp);

/// The plan of an algorithm that adds no noise. Such an algorithm can meet no budget.
AlgorithmPlan planWithoutGuarantee(std::int64_t steps, const Allowance& budget, Message exposure);

} // namespace pb
