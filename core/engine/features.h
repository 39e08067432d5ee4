#pragma once

#include "data/image_set.h"
#include "io/task.h"
#include "training/options.h"

namespace pb {

/// What the model's frozen stages make of each image, from the cache or computed into it. Nothing
/// if no stage is frozen, if augmentation changes the images, or if they would not fit the cache.
std::optional<Features> frozenFeatures(const std::shared_ptr<const ImageSet>& images,
                                       const TrainingOptions& options, Task& task);

} // namespace pb
