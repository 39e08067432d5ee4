#pragma once

#include "engine/plan.h"
#include "models/architectures.h"

namespace pb {

struct TrainedModel;

Message describeImageRun(const Plan& plan);
/// `model` is null if nothing was released.
Findings imageFindings(const Plan& plan, const TrainedModel* model);
/// `settings` and `options` are those that trained it.
void writeImageModel(const RunFolder& folder, const Plan& plan, const TrainedModel& model,
                     const Settings& settings, const ModelOptions& options);

} // namespace pb
