#pragma once

#include "models/parts.h"

namespace pb {

/// A matrix and a bias on the last dimension of [records, features] or [records, tokens, features].
class Linear : public Layer {
public:
    /// `shape` is the weight's, with the outputs first. The rest of it spans the input features.
    Linear(Parts& parts, const std::string& name, const std::vector<std::int64_t>& shape);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    [[nodiscard]] bool needsDoubles(const at::Tensor& rows, const Pass& pass) const;
    [[nodiscard]] at::Tensor asMatrix(const at::Tensor& weights) const;

    bool m_isFirst; ///< Nothing before it needs a gradient.
    Parameter& m_weight;
    Parameter& m_bias;
    at::Tensor m_input;
};

/// Begins the head: any centring, dropout, then a score for each class.
void addClassifier(Parts& parts, const std::string& name, std::int64_t features);

} // namespace pb
