#include "training/device_probe.h"

#include "base/error.h"
#include "gpu/launch.h"
#include "gpu/secrets.h"
#include "models/row_sums.h"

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

bool clippingAgrees(const Placement& placement) {
    const at::Generator generator = at::detail::createCPUGenerator(0);
    const auto draw = [&](std::int64_t channels) {
        return at::randn({4, 1, 21, channels}, generator).to(placement.device, placement.precision);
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
    if (!noiseAgrees(placement.device) || !clippingAgrees(placement))
        throw Error(Message::tr("This GPU does not give the same noise and clipping as the CPU, so "
                                "nothing was trained. Set training.device to cpu."));
    sound.insert(kind);
}

} // namespace pb
