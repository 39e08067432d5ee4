// A first-order scattering transform (Bruna and Mallat 2013) with a linear head. The filters are
// fixed, so all of a privacy budget goes to the head (Tramèr and Boneh 2021).

#include "models/centring.h"
#include "models/linear.h"

#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/conv2d.h>
#include <numbers>

namespace pb {
namespace {

constexpr std::int64_t kOrientations = 12;
constexpr std::int64_t kRadius = 12;
constexpr std::int64_t kStride = 2;
constexpr std::int64_t kPooling = 4;

std::int64_t responsesAcross(std::int64_t imageSize) {
    return (imageSize - 1) / kStride + 1;
}

std::int64_t cellsAcross(std::int64_t imageSize) {
    return (responsesAcross(imageSize) - 1) / kPooling + 1;
}

/// Morlet wavelets with a period of four pixels: all the real parts, then the imaginary ones.
at::Tensor wavelets() {
    constexpr double width = 1.2;
    constexpr double slant = 0.25; // four times as long as it is wide
    const at::Tensor across = at::arange(-kRadius, kRadius + 1, at::kDouble).unsqueeze(0);
    const at::Tensor down = across.t();
    const at::Tensor angles = at::arange(kOrientations, at::kDouble)
                                  .mul_(std::numbers::pi / kOrientations)
                                  .view({-1, 1, 1, 1});
    const at::Tensor along = across.mul(angles.cos()).add(down.mul(angles.sin()));
    const at::Tensor beside = down.mul(angles.cos()).sub(across.mul(angles.sin())).mul_(slant);
    const at::Tensor envelope =
        along.square().add_(beside.square()).div_(-2 * width * width).exp_();
    envelope.div_(envelope.sum({2, 3}, true));
    const at::Tensor phase = along.mul(std::numbers::pi / 2);
    const auto withoutMean = [&](const at::Tensor& wave) {
        return wave.sub(wave.mul(envelope).sum({2, 3}, true)).mul_(envelope);
    };
    return at::cat({withoutMean(phase.cos()), withoutMean(phase.sin())}).to(at::kFloat);
}

/// [cells, responses]: a Gaussian window about the middle of each cell.
at::Tensor pooling(std::int64_t imageSize) {
    const at::Tensor middles =
        at::arange(cellsAcross(imageSize), at::kFloat).mul_(kPooling).add_((kPooling - 1) / 2.0);
    const at::Tensor distances =
        middles.unsqueeze(1).sub(at::arange(responsesAcross(imageSize), at::kFloat));
    return distances.square_().div_(-8).softmax(1);
}

/// Neighbouring cells, orientations and mirrored places tend to agree, and what they share would
/// take up most of a clip bound. This fixed linear map evens that out.
class Decorrelation {
public:
    Decorrelation(std::int64_t cells, at::Device device) {
        const at::Tensor indices = at::arange(cells, at::kFloat);
        const at::Tensor cosines = indices.outer(indices.add(0.5))
                                       .mul_(std::numbers::pi / static_cast<double>(cells))
                                       .cos_();
        m_cosines = directionsOf(cosines).to(device);
        m_gains = indices.square().unsqueeze(1).add(indices.square()).pow_(0.3).to(device);
        const at::Tensor turns =
            at::arange(kOrientations, at::kFloat).mul_(2 * std::numbers::pi / kOrientations);
        m_likeness = turns.unsqueeze(1).sub(turns).cos_().add_(1).to(device);
    }

    /// Of [records, orientations, cells, cells].
    at::Tensor operator()(const at::Tensor& maps) const {
        const at::Tensor spectra = m_cosines.matmul(maps.matmul(m_cosines.t())).mul_(m_gains);
        const at::Tensor sharp = m_cosines.t().matmul(spectra.matmul(m_cosines));
        sharp.sub_(m_likeness.matmul(sharp.flatten(2)).view_as(sharp), 0.025);
        return sharp.sub_(sharp.flip({1, 3}).roll(1, 1), 0.2);
    }

private:
    at::Tensor m_cosines; ///< The orthonormal DCT.
    at::Tensor m_gains;   ///< Rising with the spatial frequency.
    at::Tensor m_likeness;
};

/// How strong the edges of each orientation are in each cell of 8 × 8 pixels, as a unit vector.
class Scattering : public Layer {
public:
    explicit Scattering(const Parts& parts)
        : m_wavelets(wavelets().to(parts.placement().device)),
          m_pooling(pooling(parts.options().imageSize).to(parts.placement().device)),
          m_decorrelation(m_pooling.size(0), parts.placement().device) {}

    at::Tensor forward(const at::Tensor& input, const Pass& /*pass*/) override {
        const at::Tensor grey = input.mean(1, true, at::kFloat).contiguous();
        const std::vector<at::Tensor> parts =
            at::conv2d(grey.abs().sqrt_().copysign_(grey), m_wavelets, {}, kStride, kRadius)
                .chunk(2, 1);
        const at::Tensor strengths = parts[0].square().addcmul_(parts[1], parts[1]).sqrt_();
        const at::Tensor cells = m_pooling.matmul(strengths.matmul(m_pooling.t())).flatten(2);
        // Each image is standardised by itself, so no statistic of the data is needed.
        cells.sub_(cells.mean(2, true));
        cells.div_(cells.square().mean(2, true).add_(1e-5).sqrt_());
        return directionsOf(
            m_decorrelation(cells.unflatten(2, {m_pooling.size(0), -1})).flatten(1));
    }

    at::Tensor backward(const at::Tensor& /*outputGradient*/, const Pass& /*pass*/) override {
        return {};
    }

private:
    at::Tensor m_wavelets;
    at::Tensor m_pooling;
    Decorrelation m_decorrelation;
};

} // namespace

void buildScattering(Parts& parts) {
    parts.beginStem().add<Scattering>(parts);
    const std::int64_t cells = cellsAcross(parts.options().imageSize);
    addClassifier(parts, "fc", kOrientations * cells * cells);
}

} // namespace pb
