#pragma once

#include "training/gradient_rule.h"
#include "training/optimiser.h"

namespace pb {

void addNoiseOnAnyDevice(const GaussianNoise& noise, const at::Tensor& values);

/// Takes optimiser steps on a model. Central, per-client and private training differ only in the
/// sampler and the gradient rule.
class Trainer {
public:
    /// `scheduleSteps` is the length of the learning-rate schedule.
    Trainer(Model& model, const ImageRecords& records, const TrainingOptions& options,
            std::int64_t scheduleSteps, std::unique_ptr<Sampler> sampler,
            std::unique_ptr<GradientRule> rule);
    /// Shuffled batches and their mean gradient.
    static std::unique_ptr<Trainer> plain(Model& model, const ImageRecords& records,
                                          const TrainingOptions& options,
                                          std::int64_t scheduleSteps, const RandomKey& seeded);

    /// Adds strength × (weights − anchor) to every gradient, after any noise. FedProx does this.
    void pullTowards(const at::Tensor& anchor, double strength) {
        m_anchor = anchor;
        m_pull = strength;
    }

    Lot nextLot() { return m_sampler->lot(m_step); }
    Gradient gradient(const Lot& lot) { return m_rule->compute(m_model, m_source, lot); }
    /// Ends the step. The gradient need not be this trainer's own. It gets its noise in place.
    void apply(const Gradient& gradient);
    PassStatistics step();

    [[nodiscard]] std::int64_t stepsDone() const { return m_step; }
    void skipTo(std::int64_t step) { m_step = step; }
    /// The model's values are not part of a trainer's state, since trainers can share a model.
    void save(TrainingState& state) const;
    void restore(const TrainingState& state);

private:
    Model& m_model;
    BatchSource m_source;
    std::unique_ptr<Sampler> m_sampler;
    std::unique_ptr<GradientRule> m_rule;
    Optimiser m_optimiser;
    double m_learningRate;
    std::optional<std::int64_t> m_cosineSteps;
    at::Tensor m_anchor;
    double m_pull = 0;
    std::int64_t m_step = 0;
};

} // namespace pb
