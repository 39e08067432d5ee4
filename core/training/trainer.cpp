#include "training/trainer.h"

#include "base/parallel.h"
#include "gpu/launch.h"
#include "gpu/secrets.h"
#include "models/row_sums.h"

#include <numbers>

namespace pb {

void addNoiseOnAnyDevice(const GaussianNoise& noise, const at::Tensor& values) {
    gpu::serves(values) ? gpu::addNoise(noise, values) : noise.addTo(floatsOf(values));
}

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

void Trainer::apply(const Gradient& gradient) {
    const double progress =
        m_cosineSteps ? static_cast<double>(m_step) / static_cast<double>(*m_cosineSteps) : 0;
    m_optimiser.beginStep(m_learningRate * (1 + std::cos(std::numbers::pi * progress)) / 2);
    const at::Tensor& values = gradient.values;
    const auto update = [&](std::int64_t first, std::int64_t count) {
        if (m_pull > 0)
            values.narrow(0, first, count)
                .add_(m_model.parameters()
                          .trainable()
                          .narrow(0, first, count)
                          .sub(m_anchor.narrow(0, first, count)),
                      m_pull);
        m_optimiser.update(values, first, count);
        m_model.parameters().refresh(first, count);
    };
    if (!gpu::serves(values)) {
        // Each piece is noised, scaled, applied and narrowed while it is in the cache.
        parallelPieces(values.numel(), GaussianNoise::kPiece, [&](const Piece& piece) {
            if (gradient.noise)
                gradient.noise->addToPiece(piece.of(floatsOf(values)), piece.number);
            update(static_cast<std::int64_t>(piece.start), static_cast<std::int64_t>(piece.size));
        });
    } else {
        if (gradient.noise)
            gpu::addNoise(*gradient.noise, values);
        update(0, values.numel());
    }
    if (gradient.canaries != nullptr)
        gradient.canaries->observe(values);
    ++m_step;
}

PassStatistics Trainer::step() {
    const Gradient computed = gradient(nextLot());
    apply(computed);
    return computed.statistics;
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
