#include "training/trainer.h"

#include <numbers>

namespace pb {

Trainer::Trainer(Model& model, const ImageRecords& records, const TrainingOptions& options,
                 std::int64_t scheduleSteps, std::unique_ptr<Sampler> sampler,
                 std::unique_ptr<GradientRule> rule)
    : m_model(model), m_source{records, options.augmentation}, m_sampler(std::move(sampler)),
      m_rule(std::move(rule)), m_optimiser(options.optimiser, model.parameters().trainable()),
      m_learningRate(options.optimiser.learningRate),
      m_cosineSteps(options.cosineSchedule ? std::optional(scheduleSteps) : std::nullopt) {}

std::unique_ptr<Trainer> Trainer::plain(Model& model, const ImageRecords& records,
                                        const TrainingOptions& options, std::int64_t scheduleSteps,
                                        const RandomKey& seeded) {
    return std::make_unique<Trainer>(
        model, records, options, scheduleSteps,
        std::make_unique<ShuffleSampler>(records, options.batchSize, seeded),
        std::make_unique<MeanGradient>());
}

void Trainer::apply(const at::Tensor& update) {
    const double progress =
        m_cosineSteps ? static_cast<double>(m_step) / static_cast<double>(*m_cosineSteps) : 0;
    m_optimiser.step(update, m_learningRate * (1 + std::cos(std::numbers::pi * progress)) / 2);
    m_model.parameters().refresh();
    ++m_step;
}

PassStatistics Trainer::step() {
    PassStatistics statistics = gradient(nextLot());
    apply(m_model.parameters().gradient());
    return statistics;
}

void Trainer::save(TrainingState& state) const {
    state.setCount("trainer.step", m_step);
    m_optimiser.save(state);
}

void Trainer::restore(const TrainingState& state) {
    m_step = state.count("trainer.step");
    m_optimiser.restore(state);
}

} // namespace pb
