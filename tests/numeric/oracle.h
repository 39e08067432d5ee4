#pragma once

#include "training/batch.h"

// Independent answers: the networks written out as plain formulas, and differentiated by autograd
// in double precision on the CPU. None of it uses the product's layers.
namespace pb::checks {

/// The gradient of the summed cross-entropy, laid out like the model's own flat gradient.
at::Tensor oracleGradient(Model& model, const ModelOptions& options, const at::Tensor& images,
                          const at::Tensor& labels);

/// A set of `count` phantoms, the last eighth of them held out.
std::shared_ptr<ImageSet> phantomSet(std::size_t count, int size);

double relativeError(const at::Tensor& actual, const at::Tensor& expected);

} // namespace pb::checks
