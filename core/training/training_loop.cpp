#include "training/training_loop.h"

#include <ATen/ops/cat.h>
#include <numeric>

namespace pb {

Metrics TrainingLoop::run() {
    m_host.report({"progress", Visibility::Public, m_procedure.progress()});
    if (m_procedure.prepare())
        saveCheckpoint(); // it may have been paid for
    for (std::int64_t steps = 1;; ++steps) {
        if (m_isValidationDue)
            validate();
        if (m_procedure.isFinished() || stoppedEarly())
            break;
        m_watchdog.checkClock();
        if (earlyEnd())
            break;
        stopIfAsked();
        if (m_host.isCheckpointDue())
            saveCheckpoint();

        showAverage(false);
        const StepReport report = m_procedure.step();
        average();
        m_currentMetrics.reset();
        m_unlogged += report.statistics;
        m_isValidationDue =
            m_procedure.isFinished() ||
            (report.periodsDone && *report.periodsDone % m_options.validateEvery == 0);
        if (report.wantsCheckpoint)
            saveCheckpoint();
        if (m_isValidationDue || steps % m_options.logInterval == 0)
            log();
    }
    if (const Numbers end = m_procedure.progress();
        end.contains("rounds_aborted") &&
        end.at("rounds_aborted") >= std::max(1.0, end.at("position")))
        m_watchdog.endFor(Watchdog::NoRound);
    if (!m_procedure.isRepeatable())
        saveCheckpoint(); // in case the result cannot be written
    m_procedure.settle();
    showAverage(true);
    if (m_bestValues.defined() && m_validationsSinceBest > 0) {
        m_model.parameters().assign(m_bestValues);
        m_currentMetrics.reset();
    }
    return m_currentMetrics ? *m_currentMetrics : evaluate(m_validation);
}

Metrics TrainingLoop::evaluate(const ImageRecords& records) {
    const BatchSource source{records, {.normalisation = m_options.augmentation.normalisation}};
    std::vector<int> labels;
    std::vector<at::Tensor> rows;
    while (labels.size() < records.size()) {
        stopIfAsked();
        std::vector<std::size_t> positions(
            std::min<std::size_t>(m_options.batchSize, records.size() - labels.size()));
        std::ranges::iota(positions, labels.size());
        rows.push_back(source.batch(m_model, positions, 0).logits(m_model, {}));
        for (const std::size_t position : positions)
            labels.push_back(records.record(position).label);
    }
    const at::Tensor logits = at::cat(rows).cpu();
    // Such a model prefers no class, and is scored so.
    if (!logits.isfinite().all().item<bool>() ||
        !m_model.parameters().trainable().sum().isfinite().item<bool>()) {
        m_watchdog.endFor(Watchdog::Divergence);
        logits.zero_();
    }
    return computeMetrics(
        labels, {logits.const_data_ptr<float>(), static_cast<std::size_t>(logits.numel())});
}

bool TrainingLoop::stoppedEarly() const {
    return m_options.patience > 0 && m_validationsSinceBest >= m_options.patience &&
           !m_procedure.isFinished();
}

void TrainingLoop::average() {
    if (m_options.weightAveraging == 0)
        return;
    // The decay starts low, so that a short run is not held near its first weights.
    const auto steps = static_cast<double>(m_averagedSteps++);
    const double decay = std::min(m_options.weightAveraging, (1 + steps) / (10 + steps));
    const at::Tensor& values = m_model.parameters().values();
    m_average = m_average.defined() ? m_average.lerp_(values, 1 - decay) : values.clone();
}

void TrainingLoop::showAverage(bool isShown) {
    if (!m_average.defined() || isShown == m_trainedValues.defined())
        return;
    if (isShown)
        m_trainedValues = m_model.parameters().values().clone();
    m_model.parameters().assign(isShown ? m_average : std::exchange(m_trainedValues, {}));
}

void TrainingLoop::log() {
    const Numbers progress = m_procedure.progress();
    if (!m_unlogged.totals.empty()) {
        Event training{"training", Visibility::Private, progress};
        training.values.merge(m_unlogged.means());
        m_host.report(training);
    }
    m_unlogged = {};
    m_host.report({"progress", Visibility::Public, progress});
}

void TrainingLoop::validate() {
    showAverage(true);
    const Metrics metrics = evaluate(m_validation);
    m_currentMetrics = metrics;
    m_isValidationDue = false;
    const Numbers progress = m_procedure.progress();
    const bool hasDiverged = earlyEnd().has_value();
    m_watchdog.noteEvaluation(metrics.mcc,
                              progress.at("position") / static_cast<double>(m_procedure.periods()));
    if (metrics.accuracy > m_bestAccuracy && !hasDiverged) {
        m_bestAccuracy = metrics.accuracy;
        m_validationsSinceBest = 0;
        if (m_options.patience > 0)
            m_bestValues = m_model.parameters().values().clone();
    } else {
        ++m_validationsSinceBest;
    }
    Event event{"validation", Visibility::Public, progress};
    event.values.insert({{"loss", metrics.loss},
                         {"accuracy", metrics.accuracy},
                         {"mcc", metrics.mcc},
                         {"f1_score", metrics.weighted.f1}});
    m_host.report(event);
}

void TrainingLoop::stopIfAsked() {
    if (!m_watchdog.outsideTheClock([&] { return m_host.shouldStop(); }))
        return;
    saveCheckpoint();
    throw Cancelled();
}

void TrainingLoop::saveCheckpoint() {
    TrainingState state;
    state.tensors["model"] =
        m_trainedValues.defined() ? m_trainedValues : m_model.parameters().values();
    if (m_average.defined()) {
        state.tensors["averaged_model"] = m_average;
        state.setCount("averaged_steps", m_averagedSteps);
    }
    if (m_bestValues.defined())
        state.tensors["best_model"] = m_bestValues;
    state.numbers["best_accuracy"] = m_bestAccuracy;
    state.setCount("validations_since_best", m_validationsSinceBest);
    state.setCount("validation_due", m_isValidationDue ? 1 : 0);
    m_watchdog.save(state);
    m_canaries.save(state);
    m_procedure.save(state);
    m_host.saveCheckpoint(state);
}

void TrainingLoop::restore(const TrainingState& state) {
    m_model.parameters().assign(state.tensors.at("model"));
    if (state.tensors.contains("averaged_model")) {
        m_average = state.tensors.at("averaged_model")
                        .to(m_model.placement().device, at::kFloat, false, true);
        m_averagedSteps = state.count("averaged_steps");
    }
    if (state.tensors.contains("best_model"))
        m_bestValues = state.tensors.at("best_model");
    m_watchdog.restore(state);
    m_canaries.restore(state);
    m_bestAccuracy = state.numbers.at("best_accuracy");
    m_validationsSinceBest = state.count("validations_since_best");
    m_isValidationDue = state.count("validation_due") != 0;
}

} // namespace pb
