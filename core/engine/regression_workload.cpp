#include "engine/regression_workload.h"

#include "engine/plan.h"
#include "regression/regressors.h"
#include <deque>

namespace pb {
namespace {

class RegressionWorkload : public Workload {
public:
    RegressionWorkload(Experiment experiment, std::shared_ptr<const RegressionSource> source)
        : m_experiment(std::move(experiment)), m_source(std::move(source)),
          m_scratch(m_experiment.settings) {}

    [[nodiscard]] Message description(const Plan& plan) const override {
        return Message::tr("%1: %2 training rows of %3 features, and %4 held-out rows, for %5.")
            .arg(plan.runSummary().dataSetLabel())
            .arg(plan.metadata.nominalUnits)
            .arg(plan.metadata.dimension)
            .arg(m_source->validationCount + m_source->testCount)
            .arg(m_experiment.settings.text("model.architecture"));
    }

    Hashes load(const Plan& plan, Task& /*task*/, const Hosts& /*hosts*/) override {
        // A study's runs share their rows if it fixes the split or the instance.
        if (std::exchange(m_seed, plan.dataSeed()) != plan.dataSeed())
            m_instances.clear();
        numbered(0);
        return {Sha256().addText(m_source->contentHash).addNumber(m_seed).finishAsHex()};
    }

    [[nodiscard]] const Records& input() const override { return *m_instances.front().training; }

    std::unique_ptr<Algorithm> create(const Candidate& candidate, const Metadata& /*metadata*/,
                                      Use use) override {
        if (use == Use::Plan && !candidate.empty())
            return regressorFor(m_experiment.with(candidate));
        // The plan checked every candidate, and copying the settings takes longer than a small fit.
        for (const auto& [key, value] : candidate)
            m_scratch.set(key, value);
        return regressorFor(m_scratch);
    }

    std::vector<double> unitLosses(const Release& release, const Records& records,
                                   LossKind /*kind*/) override {
        return squaredErrors(dynamic_cast<const LinearModel&>(release),
                             dynamic_cast<const RegressionRecords&>(records));
    }

    double heldOutCost(const Release& release, Objective objective, std::int64_t number) override {
        const auto& model = dynamic_cast<const LinearModel&>(release);
        const RegressionInstance& problem = numbered(number);
        return objective == Objective::ParameterError ? problem.parameterError(model).value_or(NAN)
                                                      : problem.errorOn(*problem.validation, model);
    }

    const Records& instance(std::int64_t number) override { return *numbered(number).training; }

    [[nodiscard]] Findings findings(const Plan& plan, const Release* fitted) const override {
        Findings findings{.result = {{"data",
                                      {{"name", m_source->name},
                                       {"synthetic", m_source->isSynthetic},
                                       {"dimension", plan.metadata.dimension},
                                       {"training_count", plan.metadata.nominalUnits},
                                       {"validation_count", m_source->validationCount},
                                       {"test_count", m_source->testCount}}}}};
        if (fitted == nullptr)
            return findings;
        const auto& model = dynamic_cast<const LinearModel&>(*fitted);
        const RegressionInstance& problem = m_instances.front();
        findings.result["results"] = {
            {"split", problem.test ? "test" : "validation"},
            {"test_error",
             problem.errorOn(problem.test ? *problem.test : *problem.validation, model)},
            {"parameter_error", orNull(problem.parameterError(model))}};
        const RegressionSource::Equation equation = m_source->equationOf(model);
        findings.result["model"] = {{"coefficients", Json::object_t(equation.coefficients.begin(),
                                                                    equation.coefficients.end())},
                                    {"intercept", equation.intercept}};
        findings.result["reproducibility"]["weights_hash"] =
            Sha256().addBytes(std::as_bytes(std::span(model.coefficients))).finishAsHex();
        return findings;
    }

private:
    static std::unique_ptr<Algorithm> regressorFor(const Settings& settings) {
        return regressors().at(settings.text("model.architecture"))(settings);
    }

    const RegressionInstance& numbered(std::int64_t number) {
        while (std::ssize(m_instances) <= number)
            m_instances.push_back(m_source->instance(m_seed + m_instances.size()));
        return m_instances[number];
    }

    Experiment m_experiment;
    std::shared_ptr<const RegressionSource> m_source;
    Settings m_scratch; ///< With the latest candidate's values.
    std::uint64_t m_seed = 0;
    std::deque<RegressionInstance> m_instances;
};

} // namespace

std::shared_ptr<Workload> regressionWorkload(const Experiment& experiment,
                                             std::shared_ptr<const RegressionSource> source) {
    return std::make_shared<RegressionWorkload>(experiment, std::move(source));
}

} // namespace pb
