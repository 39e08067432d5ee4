#include "training/dp_sgd.h"

#include "training/clipped_sum.h"

namespace pb {

Gradient NoisyClippedGradient::compute(Model& model, const BatchSource& source, const Lot& lot) {
    m_ledger.charge(m_plan.mechanism);
    const GaussianNoise noise{.deviation = m_plan.mechanism.noiseMultiplier * m_plan.clipping.bound,
                              .key = m_secret.derive("noise", lot.step),
                              .divisor = static_cast<double>(m_plan.lotSize)};
    return {.values = model.parameters().gradient(),
            .noise = noise,
            .statistics = sumClippedGradients(model, source, lot, m_plan.clipping, m_batchSize)};
}

} // namespace pb
