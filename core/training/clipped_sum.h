#pragma once

#include "training/batch.h"
#include "training/clipping_options.h"
#include "training/gradient_canaries.h"
#include "training/sampler.h"

namespace pb {

/// Adds the clipped gradients of the batch's first `counted` units to the model's gradient, in one
/// backward pass. A unit's gradient is the mean of its records'. If it is not finite, it adds
/// nothing.
PassStatistics addClippedGradients(Model& model, const Batch& batch, std::int64_t counted,
                                   const Clipping& clipping);

/// Makes the model's gradient the sum of the lot's clipped gradients. It works through the lot in
/// batches of about `batchSize`, so memory grows with neither the lot nor its largest unit.
/// Units beyond the records' are the included canaries.
PassStatistics sumClippedGradients(Model& model, const BatchSource& source, const Lot& lot,
                                   const Clipping& clipping, std::int64_t batchSize,
                                   const GradientCanaries& canaries = {});

} // namespace pb
