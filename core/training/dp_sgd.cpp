#include "training/dp_sgd.h"

#include "training/clipped_sum.h"

namespace pb {

Gradient NoisyClippedGradient::compute(Model& model, const BatchSource& source, const Lot& lot) {
    m_ledger.charge(m_plan.mechanism);
    const GaussianNoise noise{.deviation = m_plan.mechanism.noiseMultiplier * m_plan.clipping.bound,
                              .key = m_secret.derive("noise", lot.step),
                              .divisor = static_cast<double>(m_plan.lotSize)};
    Gradient gradient{.values = model.parameters().gradient(),
                      .noise = noise,
                      .statistics = sumClippedGradients(model, source, lot, m_plan.clipping,
                                                        m_batchSize, m_canaries),
                      .canaries = &m_canaries};
    const at::Tensor& sum = gradient.values;
    gradient.statistics.add("signal_to_noise",
                            sum.dot(sum).sqrt_().div_(noise.normFor(sum.numel())));
    return gradient;
}

std::unique_ptr<Trainer> privateTrainer(Model& model, const ImageRecords& records,
                                        const TrainingOptions& options, const DpSgdPlan& plan,
                                        Ledger& ledger, const Randomness& randomness,
                                        const GradientCanaries& canaries) {
    return std::make_unique<Trainer>(
        model, records, options, plan.summary.steps,
        std::make_unique<PoissonSampler>(records.unitCount() + canaries.includedCount(),
                                         plan.mechanism.sampleRate, randomness),
        std::make_unique<NoisyClippedGradient>(plan, options.batchSize, ledger, randomness.secret,
                                               canaries));
}

} // namespace pb
