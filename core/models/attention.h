#pragma once

#include "models/layer.h"

namespace pb {

/// Scaled dot-product attention: queries, keys and values side by side in
/// [records, tokens, 3 × width] in, [records, tokens, width] out. Each head is 64 wide.
class Attention : public Layer {
public:
    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    at::Tensor m_parts;   ///< [3, records × heads, tokens, 64], with the queries scaled.
    at::Tensor m_weights; ///< After the softmax.
};

} // namespace pb
