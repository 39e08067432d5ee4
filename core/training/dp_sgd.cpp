#include "training/dp_sgd.h"

#include "privacy/noise.h"

#include <ATen/ops/zeros.h>

namespace pb {

PassStatistics addClippedGradients(Model& model, const Batch& batch, std::int64_t counted,
                                   double clipNorm, double weight) {
    PassStatistics statistics = backpropagate(model, batch, Mode::Record, 1, counted);
    const at::Tensor norms = at::zeros(batch.labels.sizes(), model.placement().device);
    for (RecordingLayer* layer : model.recordingLayers())
        layer->addSquaredNorms(norms);
    norms.sqrt_();

    constexpr double roundingMargin = 1 - 1e-4; // covers fp32 error in a norm of millions of terms
    const at::Tensor factors = norms.reciprocal()
                                   .mul_(clipNorm * roundingMargin)
                                   .clamp_max_(1)
                                   .nan_to_num_(0)
                                   .mul_(weight);
    factors.slice(0, counted).zero_();
    for (RecordingLayer* layer : model.recordingLayers())
        layer->addScaledGradients(factors);

    statistics.add("gradient_norm", norms.narrow(0, 0, counted));
    statistics.add("clipped_share", norms.narrow(0, 0, counted).gt(clipNorm));
    return statistics;
}

PassStatistics NoisyClippedGradient::compute(Model& model, const BatchSource& source,
                                             const Lot& lot) {
    m_ledger.charge(m_plan.mechanism);
    const at::Tensor& gradient = model.parameters().gradient().zero_();

    // Lots vary about the batch size. The headroom keeps most of them in one part.
    const std::int64_t largestPart = m_batchSize + m_batchSize / 2;
    const auto count = std::ssize(lot.positions);
    const std::int64_t parts = (count + largestPart - 1) / largestPart;
    PassStatistics statistics;
    for (std::int64_t part = 0; part < parts; ++part) {
        std::vector<std::size_t> positions(lot.positions.begin() + count * part / parts,
                                           lot.positions.begin() + count * (part + 1) / parts);
        const auto counted = std::ssize(positions);
        // Kernels are compiled for each batch size, so keep to a few sizes.
        positions.resize((positions.size() + 3) / 4 * 4, positions.back());
        statistics +=
            addClippedGradients(model, source.batch(positions, lot.seed), counted,
                                m_plan.clipping.bound, 1 / static_cast<double>(m_plan.lotSize));
    }
    addNoise(gradient, lot.step);
    return statistics;
}

void NoisyClippedGradient::addNoise(const at::Tensor& gradient, std::int64_t step) const {
    const at::Tensor target = gradient.is_cpu() ? gradient : at::zeros(gradient.sizes());
    addGaussianNoise({target.mutable_data_ptr<float>(), static_cast<std::size_t>(target.numel())},
                     m_plan.mechanism.noiseMultiplier * m_plan.clipping.bound /
                         static_cast<double>(m_plan.lotSize),
                     m_secret.derive("noise", step));
    if (!gradient.is_cpu())
        gradient.add_(target.to(gradient.device()));
}

} // namespace pb
