#pragma once

#include "training/batch.h"
#include "training/state.h"
#include "training/step_ledger.h"

namespace pb {

/// The noisy mean that a model's Centring layer subtracts. It is released once, before the steps.
/// Protects: one unit, added or removed, which adds the mean of its features' directions.
class PrivateCentre {
public:
    PrivateCentre(Model& model, StepLedger steps, const TrainingState* checkpoint);

    /// False if the plan has no centring, or once it is done.
    [[nodiscard]] bool isDue() const { return m_steps.plan().centring && !m_isReleased; }
    /// Charges the ledger, and gives the model its centre.
    void release(const BatchSource& source, std::int64_t batchSize, const RandomKey& secret);
    void save(TrainingState& state) const;

private:
    Model& m_model;
    StepLedger m_steps;
    bool m_isReleased;
};

} // namespace pb
