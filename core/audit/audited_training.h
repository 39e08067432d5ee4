#pragma once

#include "audit/options.h"
#include "training/image_training.h"

namespace pb {

/// `training`, with canaries that seeded coins include, and whose scores join its TrainedModel.
/// No canary depends on a record and the plan is not told of them, so its statement holds as it is.
/// `context` must have its images. Input canaries are `canaryImages`, with the same features.
std::unique_ptr<Algorithm> auditedTraining(std::unique_ptr<ImageTraining> training,
                                           TrainingContext context, const AuditOptions& options,
                                           std::shared_ptr<const ImageSet> canaryImages = {});

} // namespace pb
