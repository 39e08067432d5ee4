#include "models/centring.h"

#include <ATen/ops/linalg_vector_norm.h>

namespace pb {
namespace {

at::Tensor inverseLengths(const at::Tensor& rows) {
    return at::linalg_vector_norm(rows, 2, 1, true).clamp_min_(1e-12).reciprocal_();
}

} // namespace

at::Tensor directionsOf(const at::Tensor& features) {
    return features.mul(inverseLengths(features)).nan_to_num_(0, 0, 0);
}

Centring::Centring(Parts& parts, std::int64_t features)
    : m_centre(parts.add(kName, {features}, {}, Use::Frozen)) {
    if (!parts.isAtInput())
        throw InputError(Message::tr("The starting weights have a head on centred features, which "
                                     "needs the rest frozen. Set this to head."),
                         "model.trainable");
}

at::Tensor Centring::forward(const at::Tensor& input, const Pass& /*pass*/) {
    constexpr double length = 10;
    const at::Tensor centred = input.mul(inverseLengths(input)).sub_(m_centre.value);
    return centred.mul_(inverseLengths(centred).mul_(length));
}

at::Tensor Centring::backward(const at::Tensor& /*outputGradient*/, const Pass& /*pass*/) {
    return {};
}

} // namespace pb
