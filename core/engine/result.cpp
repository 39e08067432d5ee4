#include "engine/result.h"

#include "config/prior_tuning.h"
#include "config/schema.h"
#include "config/writer.h"
#include "engine/build_info.h"
#include "io/files.h"
#include "monitor/emissions.h"
#include "monitor/process_usage.h"
#include "store/serialise.h"

namespace pb {
namespace {

constexpr auto kUncovered = "not_covered_by_epsilon";

const TunedRelease* tunedIn(const Outcome& outcome) {
    const auto* release = std::get_if<std::unique_ptr<Release>>(&outcome);
    return release != nullptr ? dynamic_cast<const TunedRelease*>(release->get()) : nullptr;
}

Json costOf(const RunFacts& facts, const Grid& grid) {
    const Cost& cost = facts.cost;
    const auto ifTracked = [&](const Json& value) { return cost.energy.empty() ? Json() : value; };
    Json components = Json::object();
    for (const auto& [name, part] : cost.energy)
        components[name] = {
            {"kwh", part.kwh}, {"source", toText(part.source)}, {"shared", part.shared}};
    return {{"training_time", cost.seconds},
            {"data_loading_time", facts.loadSeconds},
            {"cpu_time", cost.cpuSeconds},
            {"peak_cpu_memory_bytes", std::llround(cost.peakCpuBytes)},
            {"peak_gpu_memory_bytes", std::llround(cost.peakGpuBytes)},
            {"energy_kwh", ifTracked(cost.totalKwh())},
            {"co2_kg", ifTracked(cost.co2Kg)},
            {"energy_estimated", ifTracked(cost.isEstimated())},
            {"energy_shared", ifTracked(cost.isShared())},
            {"energy_components", components},
            {"grid_intensity_g_per_kwh", ifTracked(grid.gramsPerKwh)}};
}

Json systemInfo(const Plan& plan) {
    const Hardware& hardware = plan.hardware;
    return {{"device", hardware.deviceName()},
            {"precision", plan.rows ? "fp64" : hardware.precisionName()},
            {"threads", computeThreads()},
            {"cpu", cpuModel()},
            {"gpu", hardware.cuda ? Json(hardware.gpuName) : Json()},
            {"memory_bytes", physicalMemoryBytes()},
            {"os", QSysInfo::prettyProductName().toStdString()},
            {"privacybench", version()},
            {"libtorch", libTorchVersion()},
            {"qt", qVersion()},
            {"compiler", __VERSION__}};
}

std::string environmentHash(Json system) {
    system.erase("memory_bytes"); // varies between boots, and changes no result
    return Sha256().addText(system.dump()).finishAsHex();
}

Json settingsOf(const Candidate& candidate) {
    Json json = Json::object();
    for (const auto& [key, value] : candidate)
        json[key] = toJson(value);
    return json;
}

void addTuning(Findings& findings, const Plan& plan, const TunedRelease* tuned,
               const std::vector<Trial>& trials) {
    const TunerOptions& options = plan.tuner->options();
    const bool isPrivate = TunerOptions::paysForSelection(options.method);
    Json& tuning = findings.result["tuning"];
    tuning = {{"method", TunerOptions::nameOf(options.method)},
              {"scored_by", plan.experiment.settings.text(isPrivate ? "tuner.quality_metric.name"
                                                                    : "tuner.objective")},
              {"expected_trials", plan.tuning.value_or(TuningOutline()).expectedTrials},
              {"winner", tuned != nullptr ? settingsOf(tuned->winner) : Json()},
              {"score", tuned != nullptr ? Json(tuned->score) : Json()}};
    if (tuned != nullptr && tuned->finalPlan.ceiling) {
        const PrivacyStatement& fit = tuned->finalPlan.privacy;
        tuning["final_fit"] = {{"noise_multiplier", orNull(fit.noiseMultiplier)},
                               {"sample_rate", orNull(fit.sampleRate)},
                               {"steps", orNull(fit.steps)}};
    }
    if (tuned != nullptr && findings.result.at("results").contains("planned_passes"))
        findings.result["results"]["planned_passes"] = tuned->finalPlan.passes;
    Json history = Json::array();
    for (const Trial& trial : trials)
        history.push_back({{"settings", settingsOf(options.space.candidateAt(trial.point))},
                           {"score", orNull(trial.score)}});
    Json& holder = plan.keepsTrialsSecret() ? findings.uncovered["tuning"] : tuning;
    holder["num_trials"] = trials.size();
    holder["trials"] = std::move(history);
}

/// The winner as a design of its own, which remembers how it was chosen.
std::string winningDesign(const Plan& plan, const Candidate& winner, const std::string& runId) {
    Settings settings = plan.experiment.with(winner);
    settings.set("experiment.name", settings.text("experiment.name") + "_winner");
    settings.set("experiment.description", {});
    setPriorTuning(settings, runId, plan.summary.privacy);
    return resolvedYaml(settings);
}

RunResult withhold(Findings findings, bool isGuaranteed) {
    std::vector<std::string> uncoveredKeys;
    for (const auto& [section, values] : findings.uncovered.items()) {
        for (const auto& [name, value] : values.items()) {
            findings.result[section][name] = isGuaranteed ? Json("withheld") : value;
            uncoveredKeys.push_back(std::string(section).append(".").append(name));
        }
    }
    findings.uncovered[kUncovered] = uncoveredKeys;
    return {std::move(findings.result), isGuaranteed ? std::move(findings.uncovered) : Json()};
}

} // namespace

Json plannedResult(const Plan& plan) {
    const Settings& settings = plan.experiment.settings;
    const Json system = systemInfo(plan);
    return {{"format_version", kFormatVersion},
            {"experiment_id", nullptr},
            {"status", nullptr},
            {"reason", nullptr},
            {"technique", plan.technique},
            {"results", Json::object()},
            {"privacy", toJson(plan.summary.privacy)},
            {"data", Json::object()},
            {"configuration", resolvedJson(settings)},
            {"system_info", system},
            {"reproducibility",
             {{"seed", settings.integer("experiment.seed")},
              {"git_commit", kGitCommit},
              {"environment_hash", environmentHash(system)},
              {"weights_hash", nullptr}}}};
}

RunResult resultOf(const Plan& plan, const Outcome& outcome, Findings findings,
                   const RunFacts& facts) {
    const Settings& settings = plan.experiment.settings;
    const auto* none = std::get_if<NoRelease>(&outcome);
    findings.result["experiment_id"] = facts.id;
    findings.result.emplace("status", none != nullptr ? "no_release" : toText(Status::Completed));
    if (none != nullptr)
        findings.result["reason"] = none->reason.text();
    if (facts.place)
        findings.result["study"] = toJson(*facts.place);

    if (plan.tuner)
        addTuning(findings, plan, tunedIn(outcome), facts.trials);
    // Time and energy would tell the number of trials, and memory the settings of a loser.
    (plan.keepsTrialsSecret() ? findings.uncovered : findings.result)["results"].update(
        costOf(facts, MonitorOptions::from(settings).grid));
    if (!plan.rows)
        findings.uncovered["results"]["training_loss"] = orNull(facts.trainingLoss);
    findings.uncovered["reproducibility"]["data_hash"] = facts.dataHash;

    findings.add(facts.membership);
    return withhold(std::move(findings), plan.summary.privacy.guarantee);
}

void publishResult(const RunFolder& folder, const Plan& plan, const Outcome& outcome,
                   const RunFacts& facts) {
    const Settings& settings = plan.experiment.settings;
    const RunResult result =
        resultOf(plan, outcome, plan.workload->findings(plan, fittedIn(outcome)), facts);
    if (const Release* fitted = fittedIn(outcome))
        plan.workload->writeModel(folder, plan, *fitted);
    if (const TunedRelease* tuned = tunedIn(outcome))
        writeFile(folder.winnerFile(), winningDesign(plan, tuned->winner, facts.id));
    if (const MonitorOptions monitor = MonitorOptions::from(settings); monitor.writeEmissionsCsv) {
        const bool isSecret = plan.keepsTrialsSecret();
        writeFile(isSecret ? folder.privateFile("emissions.csv") : folder.emissionsFile(),
                  emissionsCsv(facts.cost, monitor.grid, plan.hardware,
                               settings.text("experiment.name"), facts.id),
                  isSecret ? Access::OwnerOnly : Access::Usual);
    }
    Json whole = plannedResult(plan);
    whole.update(result.published, true);
    folder.complete(whole, result.withheld);
}

void amendResult(const RunFolder& folder, const Findings& findings) {
    Findings whole{folder.result(false)};
    const bool isGuaranteed = whole.result.at("privacy").at("guarantee");
    if (isGuaranteed) {
        whole.uncovered = readJson(folder.privateFile("result.json"));
        whole.uncovered.erase(kUncovered);
    }
    whole.add(findings);
    const RunResult result = withhold(std::move(whole), isGuaranteed);
    folder.complete(result.published, result.withheld);
}

Candidate winnerOf(const RunFolder& folder) {
    const Json winner = folder.result(false).value(Json::json_pointer("/tuning/winner"), Json());
    Candidate candidate;
    for (const auto& [key, value] : winner.items()) {
        const SettingSpec* spec = findSetting(key);
        if (spec == nullptr)
            throw damaged(folder.path());
        candidate.emplace_back(
            key, spec->parse(value.is_string() ? value.get<std::string>() : value.dump()));
    }
    return candidate;
}

const Release* fittedIn(const Outcome& outcome) {
    if (const TunedRelease* tuned = tunedIn(outcome))
        return tuned->fitted.get();
    const auto* release = std::get_if<std::unique_ptr<Release>>(&outcome);
    return release != nullptr ? release->get() : nullptr;
}

std::string version() {
    return kVersion;
}

} // namespace pb
