#include "engine/time_probe.h"

#include "config/writer.h"
#include "engine/result.h"

#include <QElapsedTimer>

namespace pb {
namespace {

constexpr double kShortest = 0.5;
constexpr double kLongest = 4;

double secondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// Stops training once it has seen enough: at the end of an epoch or round if one comes soon, so
/// that evaluation and averaging are counted in their true proportion.
class Stopwatch : public TrainingHost {
public:
    void report(const Event& event) override {
        m_plannedSteps = event.value("steps").value_or(m_plannedSteps);
        m_hasValidated = m_hasValidated || event.type == "validation";
    }

    /// It is asked once before each step. The first step warms up, and is left out of the rate.
    bool isCheckpointDue() override {
        m_hasValidated = false;
        if (++m_stepsBegun == 2)
            m_sinceWarm.start();
        return false;
    }

    bool shouldStop() override {
        if (m_stepsBegun < 3)
            return false;
        const double seconds = secondsOf(m_sinceWarm);
        m_secondsPerStep = seconds / (m_stepsBegun - 1);
        return seconds > (m_hasValidated ? kShortest : kLongest);
    }

    [[nodiscard]] double secondsLeftOf(double fits) const {
        return std::max(0.0, fits * m_plannedSteps - m_stepsBegun) * m_secondsPerStep;
    }

private:
    QElapsedTimer m_sinceWarm;
    double m_stepsBegun = 0;
    double m_plannedSteps = 0;
    double m_secondsPerStep = 0;
    bool m_hasValidated = false;
};

Pace paceOfTraining(const Experiment& experiment, const Plan& first, Task& task) {
    Stopwatch stopwatch;
    first.workload->load(first, task,
                         {stopwatch, stopwatch}); // fills the cache, which is done once
    QElapsedTimer timer;
    timer.start();
    const Plan plan = Plan::of(experiment, task);
    plan.workload->load(plan, task, {stopwatch, stopwatch});
    const double loading = secondsOf(timer);
    double left = 0;
    try {
        TuningHost host;
        std::ignore = plan.run(host);
    } catch (const Cancelled&) {
        left = stopwatch.secondsLeftOf(1 + (plan.tuning ? plan.tuning->expectedTrials : 0));
    }
    return {loading, (secondsOf(timer) - loading + left) / Pace::workOf(plan)};
}

Pace paceOfRegression(const Plan& plan, Task& task) {
    TrainingHost unused;
    plan.workload->load(plan, task, {unused, unused});
    QElapsedTimer timer;
    timer.start();
    int runs = 0;
    for (; secondsOf(timer) < kShortest / 2; ++runs) {
        TuningHost host;
        const std::string hash = plan.workload->load(plan, task, {unused, unused}).data;
        const Outcome outcome = plan.run(host);
        // Writing a tiny run's result takes about as long as the run.
        const RunResult result =
            resultOf(plan, outcome, plan.workload->findings(plan, fittedIn(outcome)),
                     {.id = {}, .dataHash = hash, .trials = std::move(host.state.trials)});
        std::ignore = dump(result.published) + dump(result.withheld);
    }
    return {.secondsPerWork = secondsOf(timer) / runs};
}

} // namespace

std::string Pace::kindOf(const Plan& plan) {
    const auto matters = [&](const SettingSpec& spec) {
        static const std::set<std::string> never = {"experiment.name",
                                                    "experiment.description",
                                                    "experiment.seed",
                                                    "dataset.instance_seed",
                                                    "training.learning_rate",
                                                    "training.weight_decay",
                                                    "differential_privacy.rho",
                                                    "differential_privacy.epsilon",
                                                    "differential_privacy.delta",
                                                    "differential_privacy.noise_multiplier",
                                                    "differential_privacy.max_grad_norm"};
        const bool isLength = spec.key == "training.epochs" || spec.key == "federated.num_rounds";
        return plan.experiment.uses(spec) && !never.contains(spec.key) && (!isLength || plan.tuner);
    };
    return yamlOf(plan.experiment.settings, matters);
}

double Pace::workOf(const Plan& plan) {
    return plan.rows || plan.tuner || plan.summary.passes <= 0 ? 1 : plan.summary.passes;
}

Pace Pace::measure(const Experiment& experiment) {
    Task task = Task::quiet();
    const Plan plan = Plan::of(experiment, task);
    return plan.rows ? paceOfRegression(plan, task) : paceOfTraining(experiment, plan, task);
}

} // namespace pb
