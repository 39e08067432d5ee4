#pragma once

#include "models/parts.h"

namespace pb {

/// Features as unit vectors, [records, features]. What is not finite becomes zero.
at::Tensor directionsOf(const at::Tensor& features);

/// Gives the direction from a fixed centre to each feature's direction, at a length of 10. What all
/// images share then takes up none of the clip bound. Nothing before it may train.
class Centring : public Layer {
public:
    static constexpr auto kName = "centre";

    Centring(Parts& parts, std::int64_t features);

    at::Tensor forward(const at::Tensor& input, const Pass& pass) override;
    at::Tensor backward(const at::Tensor& outputGradient, const Pass& pass) override;

private:
    Parameter& m_centre;
};

} // namespace pb
