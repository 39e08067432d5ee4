#include "models/outer_products.h"

#include "base/parallel.h"
#include "gpu/launch.h"
#include "gpu/products.h"
#include "models/product_kernels.h"
#include "models/row_sums.h"

#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/empty.h>

namespace pb {
namespace {

// Terms can cancel, so a ghost norm's rounding error scales with their sizes and not with their
// sum. A position's size has a floor, which covers products too small for fp32.
constexpr double kRoundingMargin = 1e-5;
constexpr double kLeastSquaredSize = 1e-28;

/// The operands as the kernels read them, and their dimensions.
struct Layout {
    explicit Layout(const OuterProducts& products)
        : units(products.inputs.size(0) / products.recordsPerUnit),
          inputs(of(products.inputs, products.recordsPerUnit, products.kernel, products.stride)),
          outputs(of(products.outputGradients, products.recordsPerUnit, 1, 1)),
          // One position a unit would fill a sixteenth of a kernel's tile.
          usesKernels(products.mayUseKernels && !gpu::serves(products.inputs) &&
                      kernels::isSupported(inputs.isBf16) && inputs.positions() > 1) {
        TORCH_CHECK(inputs.isBf16 == outputs.isBf16 && inputs.positions() == outputs.positions());
    }

    static kernels::Patches of(const at::Tensor& images, std::int64_t perUnit, std::int64_t kernel,
                               std::int64_t stride) {
        TORCH_CHECK(images.is_contiguous());
        return {images.const_data_ptr(),
                images.scalar_type() == at::kBFloat16,
                perUnit,
                images.size(1),
                images.size(2),
                images.size(3),
                kernel,
                stride};
    }

    std::int64_t units;
    kernels::Patches inputs;
    kernels::Patches outputs;
    bool usesKernels;
};

/// [records, positions, kernel × kernel × in] of channels-last images, in a weight's memory order.
at::Tensor patchesOf(const at::Tensor& images, std::int64_t kernel, std::int64_t stride) {
    const std::int64_t padding = kernel / 2;
    const at::Tensor padded =
        padding == 0 ? images
                     : at::constant_pad_nd(images, {0, 0, padding, padding, padding, padding});
    return padded.unfold(1, kernel, stride)
        .unfold(2, kernel, stride)
        .permute({0, 1, 2, 4, 5, 3})
        .reshape({images.size(0), -1, kernel * kernel * images.size(3)});
}

/// [units, positions, length] in fp32.
at::Tensor widened(const at::Tensor& images, const kernels::Patches& patches) {
    return patchesOf(images, patches.kernel, patches.stride)
        .reshape({-1, patches.positions(), patches.length()})
        .to(at::kFloat);
}

/// The inputs and the output gradients.
std::array<gpu::Operand, 2> operandsOf(const OuterProducts& products, const Layout& layout) {
    return {gpu::Operand::of(products.inputs, products.kernel, products.stride, layout.units),
            gpu::Operand::of(products.outputGradients, 1, 1, layout.units)};
}

at::Tensor gramOf(const at::Tensor& rows) {
    return rows.size(1) == 1 ? squaredNormsOfRows(rows.flatten(1).contiguous()).view({-1, 1, 1})
                             : rows.bmm(rows.mT());
}

float ghostSquaredNorm(const Layout& layout, std::int64_t unit) {
    const std::int64_t positions = layout.inputs.positions();
    const at::Tensor grams = at::empty({2, positions, positions});
    auto* inputs = grams.mutable_data_ptr<float>();
    float* outputs = inputs + positions * positions;
    kernels::writeGram(layout.inputs, unit, inputs);
    kernels::writeGram(layout.outputs, unit, outputs);
    double sum = 0;
    double size = 0;
    for (std::int64_t row = 0; row < positions; ++row, inputs += positions, outputs += positions) {
        double below = 0;
        for (std::int64_t column = 0; column < row; ++column)
            below += static_cast<double>(inputs[column]) * outputs[column];
        sum += 2 * below + static_cast<double>(inputs[row]) * outputs[row];
        size += std::sqrt((inputs[row] + kLeastSquaredSize) * (outputs[row] + kLeastSquaredSize));
    }
    return static_cast<float>(std::abs(sum) + kRoundingMargin * size * size);
}

} // namespace

bool OuterProducts::prefersGhostNorm() const {
    constexpr double productsPerStoredValue = 300; // what a trip through memory costs
    const Layout layout(*this);
    const auto positions = static_cast<double>(layout.inputs.positions());
    const auto in = static_cast<double>(layout.inputs.length());
    const auto out = static_cast<double>(layout.outputs.length());
    return positions * positions * (in + out) < productsPerStoredValue * in * out;
}

at::Tensor OuterProducts::ghostSquaredNorms() const {
    const Layout layout(*this);
    if (gpu::serves(inputs)) {
        const auto [in, out] = operandsOf(*this, layout);
        return gpu::ghostSquaredNorms(in, out, kRoundingMargin, kLeastSquaredSize);
    }
    if (layout.usesKernels) {
        const at::Tensor squaredNorms = at::empty({layout.units});
        auto* values = squaredNorms.mutable_data_ptr<float>();
        parallelFor(layout.units, [&](std::size_t unit) {
            values[unit] = ghostSquaredNorm(layout, static_cast<std::int64_t>(unit));
        });
        return squaredNorms;
    }
    const at::Tensor in = gramOf(widened(inputs, layout.inputs));
    const at::Tensor out = gramOf(widened(outputGradients, layout.outputs));
    const auto sizes = [](const at::Tensor& gram) {
        return gram.diagonal(0, 1, 2).add(kLeastSquaredSize).sqrt_();
    };
    const at::Tensor size = sizes(in).mul_(sizes(out)).sum(1);
    return in.mul_(out).sum({1, 2}).abs_().addcmul_(size, size, kRoundingMargin);
}

std::pair<at::Tensor, at::Tensor> OuterProducts::writtenOut() const {
    const Layout layout(*this);
    if (gpu::serves(inputs)) {
        const auto [in, out] = operandsOf(*this, layout);
        const at::Tensor gradients = gpu::gradientsOf(in, out);
        return {gradients, squaredNormsOfRows(gradients)};
    }
    if (!layout.usesKernels) {
        const at::Tensor gradients = widened(outputGradients, layout.outputs)
                                         .mT()
                                         .bmm(widened(inputs, layout.inputs))
                                         .flatten(1);
        return {gradients, squaredNormsOfRows(gradients)};
    }
    const at::Tensor gradients =
        at::empty({layout.units, layout.outputs.length() * layout.inputs.length()});
    return {gradients, squaredNormsOfRows(gradients, [&](std::int64_t unit, float* gradient) {
                kernels::writeGradient(layout.outputs, layout.inputs, unit, gradient);
            })};
}

void OuterProducts::addScaled(const at::Tensor& factors, const at::Tensor& sum) const {
    const Layout layout(*this);
    if (gpu::serves(inputs)) {
        const auto [in, out] = operandsOf(*this, layout);
        gpu::addGradients(in, out, factors, sum);
        return;
    }
    if (layout.usesKernels) {
        kernels::addGradients(layout.outputs, layout.inputs, floatsOf(factors),
                              sum.mutable_data_ptr<float>());
        return;
    }
    const auto finite = [&](const at::Tensor& rows) {
        // Zero times infinity would spoil the whole sum.
        return factors.all().item<bool>() ? rows : rows.nan_to_num(0, 0, 0);
    };
    const at::Tensor scaled =
        finite(widened(outputGradients, layout.outputs)).mul(factors.view({-1, 1, 1}));
    sum.view({layout.outputs.length(), -1})
        .addmm_(scaled.flatten(0, 1).t(), finite(widened(inputs, layout.inputs)).flatten(0, 1));
}

} // namespace pb
