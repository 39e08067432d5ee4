#include "gpu/products.h"

#include "base/arithmetic.h"
#include "gpu/kernels/products.h"
#include "gpu/launch.h"

#include <ATen/ops/bmm.h>

namespace pb::gpu {
namespace {

std::int64_t padded(std::int64_t length) {
    return divideUp(length, 8) * 8;
}

/// A batch of products in fp32, with padded rows.
at::Tensor multiply(const at::Tensor& left, const at::Tensor& right) {
    at::Tensor whole =
        left.new_empty({left.size(0), left.size(1), padded(right.size(2))}, at::kFloat);
    at::Tensor product = whole.narrow(2, 0, right.size(2));
    if (left.is_cpu()) // it has no such product
        product.copy_(left.to(at::kFloat).bmm(right.to(at::kFloat)));
    else if (left.scalar_type() == at::kFloat)
        at::bmm_out(product, left, right);
    else
        at::bmm_out(product, left, right, at::kFloat);
    return whole;
}

/// Of an inner product, as a share of its vectors' lengths, if every term is rounded or cut off.
float truncationOf(const Operand& operand) {
    return static_cast<float>(operand.length) *
           (operand.rows.scalar_type() == at::kFloat ? 0x1p-24F : 0x1p-23F);
}

void clearNonFinite(const at::Tensor& rows, const at::Tensor& factors) {
    withPack(rows, [&]<typename Pack>(Pack) {
        launch(rows.size(0) * ClearNonFinite<Pack>::kThreadsPerUnit,
               ClearNonFinite<Pack>{addressOf<Pack>(rows), addressOf<float>(factors),
                                    rows[0].numel() / Pack::kWidth});
    });
}

at::Tensor scaledHalves(const at::Tensor& rows, const at::Tensor& factors) {
    using Bf16s = Pack<kernels::Bf16, 8>;
    at::Tensor halves = rows.new_empty({rows.size(0), rows.size(1), 2 * rows.size(2)});
    launch(rows.numel() / Bf16s::kWidth,
           ScaleAndSplit<Bf16s>{addressOf<Bf16s>(rows), addressOf<float>(factors), rows.size(1),
                                rows.size(2) / Bf16s::kWidth, addressOf<Bf16s>(halves)});
    return halves;
}

at::Tensor sumOfProducts(const at::Tensor& inputs, const at::Tensor& outputs) {
    return multiply(outputs.flatten(0, 1).t().unsqueeze(0), inputs.flatten(0, 1).unsqueeze(0))[0];
}

} // namespace

Operand Operand::of(const at::Tensor& images, std::int64_t kernel, std::int64_t stride,
                    std::int64_t units) {
    const std::int64_t length = kernel * kernel * images.size(3);
    if (kernel == 1 && stride == 1 && length == padded(length))
        return {images.view({units, -1, length}), length};
    const std::int64_t down = divideUp(images.size(1), stride);
    const std::int64_t across = divideUp(images.size(2), stride);
    const at::Tensor rows =
        images.new_empty({units, images.size(0) / units * down * across, padded(length)});
    const auto narrow = [](std::int64_t size) { return static_cast<int>(size); };
    withPack(images, [&]<typename Pack>(Pack) {
        launch(rows.numel() / Pack::kWidth,
               Unfold<Pack>{addressOf<Pack>(images), narrow(images.size(1)), narrow(images.size(2)),
                            narrow(images.size(3) / Pack::kWidth), narrow(kernel), narrow(stride),
                            narrow(down), narrow(across), narrow(rows.size(2) / Pack::kWidth),
                            addressOf<Pack>(rows)});
    });
    return {rows, length};
}

at::Tensor ghostSquaredNorms(const Operand& inputs, const Operand& outputs, double margin,
                             double leastSquaredSize) {
    const at::Tensor in = multiply(inputs.rows, inputs.rows.mT());
    const at::Tensor out = multiply(outputs.rows, outputs.rows.mT());
    const std::int64_t units = in.size(0);
    const std::int64_t positions = in.size(1);
    const at::Tensor columns = roomFor<ColumnSums>(units * positions, in);
    launch(units * positions, MultiplyGrams{{addressOf<float>(in), addressOf<float>(out), positions,
                                             in.size(2), static_cast<float>(leastSquaredSize),
                                             truncationOf(inputs), truncationOf(outputs)},
                                            addressOf<ColumnSums>(columns)});
    at::Tensor squaredNorms = in.new_empty({units});
    launch(units, AddColumns{addressOf<ColumnSums>(columns), positions, margin,
                             addressOf<float>(squaredNorms)});
    return squaredNorms;
}

at::Tensor gradientsOf(const Operand& inputs, const Operand& outputs) {
    return multiply(outputs.rows.mT(), inputs.rows)
        .narrow(1, 0, outputs.length)
        .narrow(2, 0, inputs.length)
        .flatten(1)
        .contiguous();
}

void addGradients(const Operand& inputs, const Operand& outputs, const at::Tensor& factors,
                  const at::Tensor& sum) {
    TORCH_CHECK(factors.numel() == inputs.rows.size(0) &&
                sum.numel() == inputs.length * outputs.length);
    if (inputs.rows.scalar_type() != at::kBFloat16) { // small factors would underflow fp16
        clearNonFinite(inputs.rows, factors);
        clearNonFinite(outputs.rows, factors);
        const at::Tensor product =
            sumOfProducts(inputs.rows.to(at::kFloat), outputs.rows.mul(factors.view({-1, 1, 1})));
        sum.view({outputs.length, -1})
            .add_(product.narrow(0, 0, outputs.length).narrow(1, 0, inputs.length));
        return;
    }
    const bool scalesInputs = inputs.length < outputs.length;
    clearNonFinite(scalesInputs ? outputs.rows : inputs.rows, factors);
    const at::Tensor product =
        scalesInputs ? sumOfProducts(scaledHalves(inputs.rows, factors), outputs.rows)
                     : sumOfProducts(inputs.rows, scaledHalves(outputs.rows, factors));
    launch(sum.numel(), AddHalves{addressOf<float>(product), product.size(1),
                                  (scalesInputs ? product.size(1) : product.numel()) / 2,
                                  inputs.length, addressOf<float>(sum)});
}

} // namespace pb::gpu
