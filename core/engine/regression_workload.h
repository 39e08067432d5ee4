#pragma once

#include "engine/workload.h"
#include "io/regression_source.h"

namespace pb {

std::shared_ptr<Workload> regressionWorkload(const Experiment& experiment,
                                             std::shared_ptr<const RegressionSource> source);

} // namespace pb
