#include "models/attention.h"

#include <ATen/ops/_softmax_backward_data.h>
#include <ATen/ops/bmm.h>
#include <ATen/ops/empty_like.h>

namespace pb {
namespace {

constexpr std::int64_t kHeadWidth = 64;
constexpr double kScale = 0.125; // 1 / √64

/// [records, tokens, count × width] to a new [count, records × heads, tokens, 64].
at::Tensor splitHeads(const at::Tensor& tokens, std::int64_t count) {
    return tokens.view({tokens.size(0), tokens.size(1), count, -1, kHeadWidth})
        .permute({2, 0, 3, 1, 4})
        .clone(at::MemoryFormat::Contiguous)
        .flatten(1, 2);
}

at::Tensor joinHeads(const at::Tensor& heads, std::int64_t records) {
    return heads.unflatten(1, {records, -1}).permute({1, 3, 0, 2, 4}).contiguous().flatten(2);
}

} // namespace

at::Tensor Attention::forward(const at::Tensor& input, const Pass& pass) {
    const at::Tensor parts = splitHeads(input, 3);
    const at::Tensor weights = parts[0].mul_(kScale).bmm(parts[1].mT()).softmax(-1);
    if (pass.goesBackward()) {
        m_parts = parts;
        m_weights = weights;
    }
    return joinHeads(weights.bmm(parts[2]).unsqueeze(0), input.size(0));
}

at::Tensor Attention::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    const at::Tensor parts = std::exchange(m_parts, {});
    const at::Tensor weights = std::exchange(m_weights, {});
    const at::Tensor gradient = splitHeads(outputGradient, 1)[0];
    const at::Tensor scores =
        at::_softmax_backward_data(gradient.bmm(parts[2].mT()), weights, -1, weights.scalar_type());
    const at::Tensor gradients = at::empty_like(parts);
    std::vector<at::Tensor> each = gradients.unbind();
    at::bmm_out(each[0], scores, parts[1]).mul_(kScale);
    at::bmm_out(each[1], scores.mT(), parts[0]);
    at::bmm_out(each[2], weights.mT(), gradient);
    return joinHeads(gradients, outputGradient.size(0));
}

} // namespace pb
