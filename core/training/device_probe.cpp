#include "training/device_probe.h"

#include "base/error.h"
#include "gpu/launch.h"
#include "gpu/products.h"
#include "gpu/secrets.h"
#include "models/row_sums.h"
#include "training/clipped_sum.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/randn.h>
#include <mutex>
#include <set>

namespace pb {
namespace {

bool noiseAgrees(at::Device device) {
    const GaussianNoise noise{1.5, RandomKey::fromSeed(0), 3};
    const at::Tensor expected =
        at::randn({GaussianNoise::kPiece + 700}, at::detail::createCPUGenerator(0));
    const at::Tensor values = expected.to(device, at::kFloat, false, true);
    noise.addTo(floatsOf(expected));
    gpu::addNoise(noise, values);
    return values.cpu().equal(expected);
}

bool clippingAgrees(const Placement& placement, std::int64_t positions) {
    const at::Generator generator = at::detail::createCPUGenerator(0);
    const auto draw = [&](std::int64_t channels) {
        return at::randn({16, 1, positions, channels}, generator)
            .to(placement.device, placement.precision);
    };
    const auto exact = [](const at::Tensor& tensor) { return tensor.to(at::kCPU, at::kDouble); };
    const OuterProducts products{draw(256), draw(64)};
    const at::Tensor gradients =
        exact(products.outputGradients).mT().matmul(exact(products.inputs)).flatten(1);
    const auto isClose = [&](const at::Tensor& actual, const at::Tensor& expected) {
        return exact(actual).sub(expected).norm().le(expected.norm().mul(2e-5)).item<bool>();
    };
    const at::Tensor factors = products.ghostSquaredNorms().rsqrt();
    const at::Tensor clipped = gradients.mul(exact(factors).unsqueeze(1));
    const at::Tensor sum = factors.new_zeros({gradients.size(1)});
    products.addScaled(factors, sum);
    const auto [written, squaredNorms] = products.writtenOut();
    return clipped.square().sum(1).le(1).all().item<bool>() && isClose(sum, clipped.sum(0)) &&
           isClose(written, gradients) && isClose(squaredNorms, gradients.square().sum(1));
}

} // namespace

void requireSoundDevice(const Placement& placement) {
    static std::mutex mutex;
    static std::set<std::pair<at::DeviceType, at::ScalarType>> sound;
    const std::scoped_lock lock(mutex);
    const std::pair kind{placement.device.type(), placement.precision};
    if (!gpu::serves(placement.device) || sound.contains(kind))
        return;
    // A head is always fp32, and the driver can be told to cut such products short.
    const Placement head{placement.device, at::kFloat};
    if (!noiseAgrees(placement.device) || !clippingAgrees(placement, 21) ||
        !clippingAgrees(head, 1))
        throw Error(Message::tr(
            "This GPU does not give the same noise and clipping as the CPU, so nothing was "
            "trained. Unset NVIDIA_TF32_OVERRIDE if it is set, or set training.device to cpu."));
    sound.insert(kind);
}

void requireIndependentRows(Model& model, const Batch& batch) {
    const std::int64_t rows = batch.labels.numel();
    const std::pair shape{rows, batch.recordsPerUnit};
    if (!gpu::serves(model.placement().device) || model.placement().precision == at::kFloat ||
        model.soundShapes.contains(shape))
        return;
    const at::Tensor& gradient = model.parameters().gradient();
    const at::Tensor earlier = gradient.clone();
    const at::Tensor inputs = at::randn(batch.inputs.sizes(), at::detail::createCPUGenerator(0));
    const Clipping clipping{.rule = Clipping::Automatic};
    const auto sumAfterMoving = [&](std::int64_t by) {
        Batch made = batch;
        made.inputs = batch.inputs.clone().copy_(inputs.roll(by, 0));
        made.labels = batch.labels.new_zeros({rows});
        made.dropoutSeeds.assign(rows, 0);
        gradient.zero_();
        addClippedGradients(model, made, rows / batch.recordsPerUnit, clipping);
        return gradient.clone();
    };
    const auto moved =
        sumAfterMoving(0).sub_(sumAfterMoving(batch.recordsPerUnit)).norm().item<double>();
    gradient.copy_(earlier);
    if (!(moved <= (clipping.margin + gpu::kTruncationPerRecord * static_cast<double>(rows)) / 2))
        throw Error(Message::tr("On this GPU, a record's gradient depends on its place in the "
                                "batch, which would void ε. Set training.precision to fp32."));
    model.soundShapes.insert(shape);
}

} // namespace pb
