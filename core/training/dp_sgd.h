#pragma once

#include "privacy/ledger.h"
#include "training/dp_options.h"
#include "training/trainer.h"

namespace pb {

/// DP-SGD's gradient: (clipped sum + noise) / expected lot size. It is the only source of
/// training noise, and it charges the ledger first. The lots must come from a PoissonSampler at
/// the plan's rate.
class NoisyClippedGradient : public GradientRule {
public:
    NoisyClippedGradient(DpSgdPlan plan, std::int64_t batchSize, Ledger& ledger,
                         const RandomKey& secret, GradientCanaries canaries = {})
        : m_plan(std::move(plan)), m_batchSize(batchSize), m_ledger(ledger), m_secret(secret),
          m_canaries(std::move(canaries)) {}

    Gradient compute(Model& model, const BatchSource& source, const Lot& lot) override;

private:
    DpSgdPlan m_plan;
    std::int64_t m_batchSize;
    Ledger& m_ledger;
    RandomKey m_secret;
    GradientCanaries m_canaries;
};

/// A trainer whose sampler, noise and ledger all follow one plan.
std::unique_ptr<Trainer> privateTrainer(Model& model, const ImageRecords& records,
                                        const TrainingOptions& options, const DpSgdPlan& plan,
                                        Ledger& ledger, const Randomness& randomness,
                                        const GradientCanaries& canaries);

} // namespace pb
