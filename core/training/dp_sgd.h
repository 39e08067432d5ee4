#pragma once

#include "privacy/ledger.h"
#include "training/dp_options.h"
#include "training/gradient_rule.h"

namespace pb {

/// Adds `weight` times the sum of the first `counted` records' clipped gradients to the model's
/// gradient, in one backward pass. A record whose gradient is not finite adds nothing.
PassStatistics addClippedGradients(Model& model, const Batch& batch, std::int64_t counted,
                                   double clipNorm, double weight);

/// DP-SGD's gradient: (clipped sum + noise) / expected lot size. It is the only code that adds
/// training noise, and it charges the ledger first. The lots must come from a PoissonSampler at
/// the plan's rate.
class NoisyClippedGradient : public GradientRule {
public:
    NoisyClippedGradient(DpSgdPlan plan, std::int64_t batchSize, Ledger& ledger,
                         const RandomKey& secret)
        : m_plan(std::move(plan)), m_batchSize(batchSize), m_ledger(ledger), m_secret(secret) {}

    PassStatistics compute(Model& model, const BatchSource& source, const Lot& lot) override;

private:
    void addNoise(const at::Tensor& gradient, std::int64_t step) const;

    DpSgdPlan m_plan;
    std::int64_t m_batchSize;
    Ledger& m_ledger;
    RandomKey m_secret;
};

} // namespace pb
