#pragma once

#include "engine/plan.h"

namespace pb {

struct TrainedModel;

/// Adds the lower bound on ε, if the model had canaries. It follows from what the run releases and
/// from made-up units, so ε covers it.
void addCanaryAudit(Findings& findings, const Plan& plan, const TrainedModel& model);

/// Attacks the model with some of the training and held-out records. The figures come from
/// training records, so they are among the uncovered ones.
Findings inferMembership(const Plan& plan, const TrainedModel& model,
                         const std::shared_ptr<const ImageSet>& images, const Task& task);

} // namespace pb
