#include "training/central.h"

#include "training/dp_sgd.h"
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
        return planWithoutGuarantee(
            options().epochs *
                ShuffleSampler::stepsPerEpoch(metadata.nominalUnits, options().batchSize),
            budget, Message::tr("The model can reveal its training records."));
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
    DpSgdProcedure(std::unique_ptr<Trainer> trainer, DpSgdPlan plan, std::int64_t epochs,
                   std::shared_ptr<const Ledger> ledger, std::int64_t lostSteps)
        : CentralProcedure(std::move(trainer), plan.summary.steps, epochs), m_plan(std::move(plan)),
          m_ledger(std::move(ledger)), m_lostSteps(lostSteps) {}

    [[nodiscard]] bool isFinished() const override {
        return CentralProcedure::isFinished() || !m_ledger->affords(m_plan.mechanism);
    }

    [[nodiscard]] Numbers progress() const override {
        Numbers values = CentralProcedure::progress();
        const PrivacyStatement& privacy = m_plan.summary.privacy;
        values[privacy.guarantee ? "epsilon" : "simulated_epsilon"] = m_ledger->epsilonSoFar();
        values["steps_lost"] = static_cast<double>(m_lostSteps);
        return values;
    }

    void save(TrainingState& state) const override {
        CentralProcedure::save(state);
        state.setCount("steps_lost", m_lostSteps);
    }
    [[nodiscard]] bool isRepeatable() const override { return false; }

private:
    DpSgdPlan m_plan;
    std::shared_ptr<const Ledger> m_ledger;
    std::int64_t m_lostSteps;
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
        if (start.records.unit() != m_dp.unit)
            throw std::logic_error("the records are not divided by the unit that the plan states");
        const DpSgdPlan plan =
            m_dp.plan(start.metadata.nominalUnits, options().epochs, start.budget);
        const std::int64_t saved =
            start.checkpoint != nullptr ? start.checkpoint->count("trainer.step") : 0;
        // Steps since the checkpoint may have been seen. With secret noise, repeating them would
        // be new releases, so they stay spent. A simulation replays the very same noise.
        const auto ledger = std::make_shared<Ledger>(
            plan.ceiling, m_dp.secure ? start.host.savedCharges()
                                      : std::vector<Ledger::Entry>{{plan.mechanism, saved}});
        if (ledger->releases() < saved)
            throw Error(Message::tr("The ledger has fewer steps than the checkpoint, so the "
                                    "budget that is left is unknown. Start a new run."));
        const std::int64_t lost =
            ledger->releases() - saved + (saved > 0 ? start.checkpoint->count("steps_lost") : 0);
        if (lost >= plan.summary.steps)
            throw Error(Message::tr(
                "The whole budget was spent, but no checkpoint has its steps. Start a new run."));
        start.host.keepSaved(ledger);

        auto trainer = std::make_unique<Trainer>(
            start.model, start.records, options(), plan.summary.steps,
            std::make_unique<PoissonSampler>(start.records.unitCount(), plan.mechanism.sampleRate,
                                             start.randomness),
            std::make_unique<NoisyClippedGradient>(plan, options().batchSize, *ledger,
                                                   start.randomness.secret));
        if (start.checkpoint != nullptr)
            trainer->restore(*start.checkpoint);
        trainer->skipTo(ledger->releases());
        if (ledger->releases() > saved)
            start.host.report({.type = "note",
                               .visibility = Visibility::Public,
                               .values = {{"lost_after_step", saved}},
                               .message = Message::tr("%1 steps after the last checkpoint were "
                                                      "charged but lost. They are not repeated.")
                                              .arg(ledger->releases() - saved)});
        return std::make_unique<DpSgdProcedure>(std::move(trainer), plan, options().epochs, ledger,
                                                lost);
    }

    DpOptions m_dp;
};

} // namespace

std::unique_ptr<ImageTraining> plainTraining(const TrainingOptions& options) {
    return std::make_unique<PlainTraining>(options);
}

std::unique_ptr<ImageTraining> dpSgdTraining(const TrainingOptions& options, const DpOptions& dp) {
    TrainingOptions isolated = options;
    isolated.model.isolatesRecords = true;
    return std::make_unique<DpSgdTraining>(isolated, dp);
}

AlgorithmPlan planWithoutGuarantee(std::int64_t steps, const Allowance& budget, Message exposure) {
    if (budget)
        throw InputError(Message::tr("Training without noise cannot meet a budget (%1).")
                             .arg(describe(*budget)));
    return {.privacy = {.notCovered = std::move(exposure)}, .steps = steps};
}

} // namespace pb
