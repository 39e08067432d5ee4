#pragma once

#include "training/batch.h"
#include "training/state.h"
#include "training/step_ledger.h"

namespace pb {

/// The sum over units of the mean direction of a unit's features, on the CPU. It is not yet
/// private.
at::Tensor sumOfDirections(Model& model, const BatchSource& source, std::int64_t batchSize);

/// A sum that is to get Gaussian noise and be divided.
struct NoisyMean {
    std::int64_t length;
    double sensitivity;
    double multiplier;
    double divisor;
};

/// The noisy mean that a model's Centring layer subtracts. It is released once, before the steps.
/// Protects: one unit, added or removed, which adds the mean of its features' directions.
class PrivateCentre {
public:
    PrivateCentre(Model& model, StepLedger steps, const TrainingState* checkpoint);

    /// False if the plan has no centring, or once it is done.
    [[nodiscard]] bool isDue() const { return m_steps.plan().centring && !m_isReleased; }
    /// Charges the ledger, and gives the model the centre that `noisy` makes of `sumOfDirections`.
    void release(const std::function<at::Tensor(const NoisyMean&)>& noisy);
    void save(TrainingState& state) const;

private:
    Model& m_model;
    StepLedger m_steps;
    bool m_isReleased;
};

} // namespace pb
