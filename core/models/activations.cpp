#include "models/activations.h"

#include "base/parallel.h"
#include "gpu/transfer.h"
#include "models/table_kernel.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/empty_like.h>
#include <ATen/ops/gelu.h>
#include <ATen/ops/gelu_backward.h>
#include <ATen/ops/max_pool2d_with_indices.h>
#include <ATen/ops/max_pool2d_with_indices_backward.h>
#include <ATen/ops/ones_like.h>
#include <ATen/ops/threshold_backward.h>

namespace pb {
namespace {

// bf16 has only 65,536 values, so on the CPU a table is far quicker than the error function.
bool goesByTable(const at::Tensor& input) {
    return input.is_cpu() && input.scalar_type() == at::kBFloat16 && input.is_contiguous();
}

/// In the order of their bits.
at::Tensor everyBf16() {
    return at::arange(1 << 16, at::kInt).bitwise_left_shift_(16).view(at::kFloat);
}

/// Each input's entry in the fp32 table, times its factor if there are any.
at::Tensor lookUp(const at::Tensor& table, const at::Tensor& input,
                  const at::Tensor& factors = {}) {
    using kernels::Bf16;
    at::Tensor output = at::empty_like(input);
    const auto* entries = table.const_data_ptr<float>();
    const auto* keys = static_cast<const Bf16*>(input.const_data_ptr());
    const auto* scales =
        factors.defined() ? static_cast<const Bf16*>(factors.const_data_ptr()) : nullptr;
    auto* results = static_cast<Bf16*>(output.data_ptr());
    parallelPieces(input.numel(), 1 << 16, [&](const Piece& piece) {
        kernels::lookUp(entries, {keys + piece.start, piece.size},
                        scales != nullptr ? scales + piece.start : nullptr, results + piece.start);
    });
    return output;
}

} // namespace

at::Tensor Relu::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.goesBackward())
        m_output = input;
    return input.relu_();
}

at::Tensor Relu::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    at::Tensor gradient = outputGradient;
    return at::threshold_backward_out(gradient, gradient, std::exchange(m_output, {}), 0);
}

at::Tensor Gelu::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.goesBackward())
        m_input = input;
    static const at::Tensor values = at::gelu(everyBf16());
    return goesByTable(input) ? lookUp(values, input) : at::gelu(input);
}

at::Tensor Gelu::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    static const at::Tensor slopes = at::gelu_backward(at::ones_like(everyBf16()), everyBf16());
    const at::Tensor input = std::exchange(m_input, {});
    return goesByTable(input) && goesByTable(outputGradient)
               ? lookUp(slopes, input, outputGradient)
               : at::gelu_backward(outputGradient, input);
}

at::Tensor MaxPool::forward(const at::Tensor& input, const Pass& pass) {
    const auto [output, indices] = at::max_pool2d_with_indices(input, 3, 2, 1);
    if (pass.goesBackward()) {
        m_input = input;
        m_indices = indices;
    }
    return output;
}

at::Tensor MaxPool::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    return at::max_pool2d_with_indices_backward(outputGradient, std::exchange(m_input, {}), 3, 2, 1,
                                                1, false, std::exchange(m_indices, {}));
}

at::Tensor GlobalAveragePool::forward(const at::Tensor& input, const Pass& /*pass*/) {
    m_shape = input.sizes().vec();
    m_precision = input.scalar_type();
    return input.mean({2, 3}, false, at::kFloat);
}

at::Tensor GlobalAveragePool::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    const at::Tensor share = outputGradient.div(m_shape[2] * m_shape[3]).to(m_precision);
    return at::empty(m_shape, share.options(), at::MemoryFormat::ChannelsLast)
        .copy_(share.view({m_shape[0], m_shape[1], 1, 1}));
}

at::Tensor Dropout::forward(const at::Tensor& input, const Pass& pass) {
    if (pass.mode == Mode::Evaluate || m_probability == 0)
        return input;
    TORCH_CHECK(std::ssize(pass.recordSeeds) == input.size(0));
    const at::Tensor mask = at::empty(input.sizes());
    auto* value = mask.mutable_data_ptr<float>();
    const auto kept = static_cast<float>(1 / (1 - m_probability));
    for (const std::uint64_t seed : pass.recordSeeds)
        for (std::int64_t feature = 0; feature < input.size(1); ++feature)
            *value++ = toUnitInterval(mix(seed, feature)) < m_probability ? 0 : kept;
    m_mask = gpu::upload(mask, input.device()).to(input.scalar_type());
    return input.mul(m_mask);
}

at::Tensor Dropout::backward(const at::Tensor& outputGradient, const Pass& /*pass*/) {
    return m_probability == 0 ? outputGradient : outputGradient.mul_(m_mask);
}

} // namespace pb
