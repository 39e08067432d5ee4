#pragma once

#include "engine/plan.h"
#include "models/architectures.h"

namespace pb {

class Model;
struct TrainedModel;
struct TrainingOptions;

Message describeImageRun(const Plan& plan);
/// `model` is null if nothing was released.
Findings imageFindings(const Plan& plan, const TrainedModel* model);
/// `settings` and `options` are those that trained it.
void writeImageModel(const RunFolder& folder, const Plan& plan, const TrainedModel& model,
                     const Settings& settings, const ModelOptions& options);
/// Throws InputError unless it is the one that the run's result names.
std::shared_ptr<Model> readImageModel(const RunFolder& folder, const TrainingOptions& options);

} // namespace pb
