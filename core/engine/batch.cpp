#include "engine/batch.h"

#include "engine/result.h"
#include "engine/study_plan.h"
#include "io/regression_source.h"
#include "monitor/meter.h"
#include "store/serialise.h"
#include "store/study_progress.h"

namespace pb {
namespace {

using Clock = std::chrono::steady_clock;

struct ObedientHost : TuningHost {
    ObedientHost(const Control& obeyed, bool cancels) : control(obeyed), mayCancel(cancels) {}
    void stopIfAsked() override {
        control.waitWhilePaused([&](bool paused) {
            const auto now = Clock::now();
            pauses += paused ? Clock::duration() : now - pausedAt;
            pausedAt = now;
        });
        if (mayCancel)
            control.throwIfCancelled();
    }

    const Control& control;
    bool mayCancel;
    Clock::time_point pausedAt;
    Clock::duration pauses{};
};

/// About a second's worth. It follows from public sizes, since the clock would tell of secret
/// counts.
std::size_t runsPerBatch(const Plan& plan) {
    const auto dimension = static_cast<double>(plan.metadata.dimension);
    const double work = static_cast<double>(plan.metadata.nominalUnits) * dimension *
                        (1 + dimension / 100) *
                        (1 + (plan.tuning ? plan.tuning->expectedTrials / 10 : 0));
    return static_cast<std::size_t>(std::clamp(2e7 / work, 1.0, 1000.0));
}

/// Counters cannot resolve one run, so each takes its share of the batch's energy, by its time.
Cost shareOf(Cost whole, double seconds) {
    const double share = whole.seconds > 0 ? std::min(1.0, seconds / whole.seconds) : 0;
    whole.seconds = seconds;
    for (double* value : {&whole.cpuSeconds, &whole.othersCpuSeconds, &whole.co2Kg})
        *value *= share;
    for (auto& [name, part] : whole.energy)
        part = {part.kwh * share, std::max(part.source, EnergySource::Estimated), part.shared};
    return whole;
}

struct FinishedRun {
    Outcome outcome;
    RunFacts facts;
    Findings findings;
};

FinishedRun runOnce(Plan& plan, const StudyPlace& place, const std::string& id,
                    const Control& control) {
    const auto secondsIn = [](Clock::duration time) {
        return std::chrono::duration<double>(time).count();
    };
    // Where a batch was cut would tell of secret counts, and to draw a long one again would bias
    // them.
    ObedientHost host(control, !plan.keepsTrialsSecret());
    TrainingHost unused;
    Task task = Task::quiet();
    host.stopIfAsked();
    host.pauses = {};
    placeIn(plan.experiment, place);
    const auto start = Clock::now();
    const std::string dataHash = plan.workload->load(plan, task, {unused, unused}).data;
    const auto loaded = Clock::now();
    Outcome outcome = plan.run(host);
    const Cost cost{.seconds = secondsIn(Clock::now() - loaded - host.pauses)};
    Findings findings = plan.workload->findings(plan, fittedIn(outcome));
    return {std::move(outcome),
            {.id = id,
             .dataHash = dataHash,
             .loadSeconds = secondsIn(loaded - start),
             .cost = cost,
             .trials = std::move(host.state.trials),
             .place = place},
            std::move(findings)};
}

StudyFolder::Batch batchOf(const Plan& plan, std::vector<FinishedRun>& runs, const Cost& cost,
                           const std::string& created) {
    RunSummary summary = plan.runSummary();
    summary.created = created; // the time now would tell how long the trials took
    StudyFolder::Batch batch{
        {{"run", toJson(summary)}, {"result", plannedResult(plan)}}, Json::array(), {}};
    for (FinishedRun& run : runs) {
        run.facts.cost = shareOf(cost, run.facts.cost.seconds);
        RunResult result = resultOf(plan, run.outcome, std::move(run.findings), run.facts);
        const StudyPlace place = run.facts.place.value_or(StudyPlace());
        result.published["reproducibility"]["seed"] = place.seed;
        // The process's peak is not one run's, and could tell of another cell's secret trials.
        result.published["results"]["peak_cpu_memory_bytes"] = nullptr;
        Json& configuration = result.published["configuration"];
        configuration["experiment"] = {{"name", place.runName()}, {"seed", place.seed}};
        if (place.instanceSeed)
            configuration["dataset"]["instance_seed"] = *place.instanceSeed;
        batch.runs.push_back(std::move(result.published));
        if (!result.withheld.is_null())
            batch.withheld.push_back(std::move(result.withheld));
    }
    return batch;
}

/// Takes a study's cells one after another, and keeps count.
class BatchRunner {
public:
    BatchRunner(const StudyFolder& folder, const Control& control, const EventSink& listener)
        : m_folder(folder), m_control(control), m_listener(listener), m_summary(folder.summary()),
          m_lastBatch(folder.lastBatch()), m_log(studyLogFile(folder), Access::Usual) {
        for (const RunSummary& run : folder.runs())
            m_done.insert(run.id);
        reportProgress();
    }

    void runCell(StudyPlan& study, std::size_t cell) {
        Plan& plan = study.cells[cell];
        Places places;
        for (const StudyPlace& place : study.placesOf(cell))
            if (std::string id = study.runId(cell, place); !m_done.contains(id))
                places.emplace_back(std::move(id), place);
        const std::size_t size = runsPerBatch(plan);
        for (std::size_t first = 0; first < places.size(); first += size) {
            runBatch(plan, std::span(places).subspan(first, std::min(size, places.size() - first)));
            reportProgress();
            m_control.throwIfCancelled();
        }
    }

    void rethrowFirstFailure() const {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    using Places = std::vector<std::pair<std::string, StudyPlace>>; ///< Each with its run's id.

    void runBatch(Plan& plan, std::span<const Places::value_type> places) {
        CostMeter meter(MonitorOptions::from(plan.experiment.settings), plan.hardware, {},
                        ProcessUsage::now());
        std::vector<FinishedRun> runs;
        for (const auto& [id, place] : places) {
            try {
                runs.push_back(runOnce(plan, place, id, m_control));
                m_done.insert(id);
            } catch (const Cancelled&) {
                break;
            } catch (const std::exception&) {
                m_failure = m_failure ? m_failure : std::current_exception();
                ++m_failed;
            }
        }
        meter.count(ProcessUsage::now());
        if (!runs.empty())
            m_folder.add(batchOf(plan, runs, meter.cost(), m_summary.created), ++m_lastBatch);
    }

    void reportProgress() {
        const Event event{"study",
                          Visibility::Public,
                          {{"runs_done", m_done.size()},
                           {"runs_failed", m_failed},
                           {"runs", m_summary.plannedRuns}}};
        m_log.append(event);
        if (m_listener)
            m_listener(event);
    }

    const StudyFolder& m_folder;
    const Control& m_control;
    const EventSink& m_listener;
    StudySummary m_summary;
    std::int64_t m_lastBatch;
    EventWriter m_log;
    std::set<std::string> m_done;
    std::size_t m_failed = 0;
    std::exception_ptr m_failure;
};

} // namespace

void runBatches(const StudyFolder& folder, const Control& control, const EventSink& listener) {
    const auto lock = folder.lock();
    folder.requireUnchangedConfiguration();
    Task task(control, [](const Message&) {});
    const Experiment experiment = Experiment::read(Document::open(folder.configurationFile()));
    if (!experiment.study)
        throw InputError(experiment.problems);
    StudyPlan study = StudyPlan::of(experiment, task);
    study.summary = folder.summary();
    if (!study.summary.isBatched)
        throw std::logic_error("image runs are jobs of their own");
    BatchRunner runner(folder, control, listener);
    std::set<std::string> checkedData; // the file can change between two cells' plans
    for (std::size_t cell = 0; cell < study.cells.size(); ++cell) {
        if (checkedData.insert(study.cells[cell].rows->contentHash).second)
            folder.requireOneSplit([&] { return study.cells[cell].splitHash(task); });
        runner.runCell(study, cell);
        study.cells[cell] = {}; // frees its data
    }
    runner.rethrowFirstFailure();
}

} // namespace pb
