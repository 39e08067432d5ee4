#include "training/central.h"

#include "training/dp_sgd.h"
#include "training/private_centre.h"
#include "training/procedure.h"
#include "training/trainer.h"

namespace pb {
namespace {

/// One trainer, for a fixed number of steps.
class CentralProcedure : public Procedure {
public:
    CentralProcedure(std::unique_ptr<Trainer> trainer, std::int64_t steps, std::int64_t epochs)
        : m_trainer(std::move(trainer)), m_steps(steps), m_epochs(epochs) {}

    [[nodiscard]] bool isFinished() const override { return m_trainer->stepsDone() >= m_steps; }

    StepReport step() override {
        const std::int64_t before = epochsDone();
        StepReport report{m_trainer->step()};
        if (epochsDone() > before)
            report.periodsDone = epochsDone();
        return report;
    }

    [[nodiscard]] std::int64_t periods() const override { return m_epochs; }

    [[nodiscard]] Numbers progress() const override {
        const auto step = static_cast<double>(m_trainer->stepsDone());
        const auto steps = static_cast<double>(m_steps);
        return {{"step", step},
                {"steps", steps},
                {"position", step * static_cast<double>(m_epochs) / steps}};
    }

    void save(TrainingState& state) const override { m_trainer->save(state); }

private:
    [[nodiscard]] std::int64_t epochsDone() const {
        return m_trainer->stepsDone() * m_epochs / m_steps;
    }

    std::unique_ptr<Trainer> m_trainer;
    std::int64_t m_steps;
    std::int64_t m_epochs;
};

class PlainTraining : public ImageTraining {
public:
    explicit PlainTraining(const TrainingOptions& options) : ImageTraining(options) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        AlgorithmPlan plan =
            planWithoutGuarantee(options().epochs * ShuffleSampler::stepsPerEpoch(
                                                        metadata.nominalUnits, options().batchSize),
                                 budget, Message::tr("The model can reveal its training records."));
        plan.passes = static_cast<double>(options().epochs);
        return plan;
    }

private:
    [[nodiscard]] std::unique_ptr<Procedure> begin(const Start& start) const override {
        const std::int64_t steps = plan({start.records.size()}, start.budget).steps;
        auto trainer =
            Trainer::plain(start.model, start.records, options(), steps, start.randomness.seeded);
        if (start.checkpoint != nullptr)
            trainer->restore(*start.checkpoint);
        return std::make_unique<CentralProcedure>(std::move(trainer), steps, options().epochs);
    }
};

class DpSgdProcedure : public CentralProcedure {
public:
    DpSgdProcedure(const ImageTraining::Start& start, const TrainingOptions& options,
                   const StepLedger& steps)
        : CentralProcedure(trainerFor(start, options, steps), steps.plan().summary.steps,
                           options.epochs),
          m_model(start.model), m_steps(steps), m_centre(start.model, steps, start.checkpoint),
          m_source{start.records, options.augmentation}, m_batchSize(options.batchSize),
          m_secret(start.randomness.secret) {}

    [[nodiscard]] bool isFinished() const override {
        return CentralProcedure::isFinished() || !m_steps.affordsStep();
    }

    bool prepare() override {
        if (!m_centre.isDue())
            return false;
        m_centre.release([&](const NoisyMean& wanted) {
            const at::Tensor sum = sumOfDirections(m_model, m_source, m_batchSize);
            addNoiseOnAnyDevice(
                {wanted.multiplier * wanted.sensitivity, m_secret.derive("centre"), wanted.divisor},
                sum);
            return sum;
        });
        return true;
    }

    [[nodiscard]] Numbers progress() const override {
        Numbers values = CentralProcedure::progress();
        values.merge(m_steps.progress());
        return values;
    }

    void save(TrainingState& state) const override {
        CentralProcedure::save(state);
        m_steps.save(state);
        m_centre.save(state);
    }
    [[nodiscard]] bool isRepeatable() const override { return false; }

private:
    static std::unique_ptr<Trainer> trainerFor(const ImageTraining::Start& start,
                                               const TrainingOptions& options,
                                               const StepLedger& steps) {
        auto trainer = privateTrainer(start.model, start.records, options, steps.plan(),
                                      steps.ledger(), start.randomness, start.canaries);
        if (start.checkpoint != nullptr)
            trainer->restore(*start.checkpoint);
        trainer->skipTo(steps.stepsCharged());
        return trainer;
    }

    Model& m_model;
    StepLedger m_steps;
    PrivateCentre m_centre;
    BatchSource m_source;
    std::int64_t m_batchSize;
    RandomKey m_secret;
};

class DpSgdTraining : public ImageTraining {
public:
    DpSgdTraining(const TrainingOptions& options, const DpOptions& dp)
        : ImageTraining(options), m_dp(dp) {}

    [[nodiscard]] AlgorithmPlan plan(const Metadata& metadata,
                                     const Allowance& budget) const override {
        return m_dp.plan(metadata.nominalUnits, options().epochs, budget).summary;
    }

private:
    [[nodiscard]] std::unique_ptr<Procedure> begin(const Start& start) const override {
        m_dp.requireUnitOf(start.records);
        const DpSgdPlan plan =
            m_dp.plan(start.metadata.nominalUnits, options().epochs, start.budget);
        return std::make_unique<DpSgdProcedure>(start, options(),
                                                StepLedger(plan, start.host, start.checkpoint));
    }

    DpOptions m_dp;
};

} // namespace

std::unique_ptr<ImageTraining> plainTraining(const TrainingOptions& options) {
    return std::make_unique<PlainTraining>(options);
}

std::unique_ptr<ImageTraining> dpSgdTraining(const TrainingOptions& options, const DpOptions& dp) {
    return std::make_unique<DpSgdTraining>(dp.applyTo(options), dp);
}

AlgorithmPlan planWithoutGuarantee(std::int64_t steps, const Allowance& budget, Message exposure) {
    if (budget)
        throw InputError(Message::tr("Training without noise cannot meet a budget (%1).")
                             .arg(describe(*budget)));
    return {.privacy = {.notCovered = std::move(exposure)}, .steps = steps};
}

} // namespace pb
