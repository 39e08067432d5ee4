#pragma once

#include "engine/workload.h"

namespace pb {

class ImageTraining;

std::shared_ptr<Workload> imageWorkload(const Experiment& experiment);

/// The technique that untuned settings ask for.
std::unique_ptr<ImageTraining> imageTrainingFor(const Settings& settings, const Metadata& metadata);

} // namespace pb
