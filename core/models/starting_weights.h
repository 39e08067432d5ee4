#pragma once

#include "models/architectures.h"
#include "models/parameters.h"

namespace pb {

/// Weights to start from, under the architecture's own names.
struct StartingWeights {
    NamedTensors tensors;
    std::string hash; ///< Of the file that they came from.
};

/// Renames a transformers checkpoint's tensors as timm names them, and resamples the positions to
/// the image size. It sets the options' LayerNorm epsilon to the one that transformers uses.
void adaptVitWeights(NamedTensors& tensors, ModelOptions& options);

} // namespace pb
