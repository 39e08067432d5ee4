#include "engine/result.h"

#include "base/text.h"
#include "config/writer.h"
#include "engine/build_info.h"
#include "io/safetensors.h"
#include "monitor/emissions.h"
#include "monitor/process_usage.h"
#include "store/serialise.h"
#include "training/trained_model.h"

#include <QSysInfo>

namespace pb {
namespace {

Json toJson(const ClassAverages& averages) {
    return {{"f1_score", averages.f1},
            {"precision", averages.precision},
            {"recall", averages.recall},
            {"roc_auc", orNull(averages.rocAuc)}};
}

std::int64_t countIn(const Numbers& progress, const std::string& name) {
    return progress.contains(name) ? std::llround(progress.at(name)) : 0;
}

std::string statusOf(const TrainedModel& model) {
    if (!model.earlyEnd)
        return toText(Status::Completed);
    return model.earlyEnd->kind == EarlyEnd::Collapsed ? "collapsed" : "timed_out";
}

Json utilityOf(const Plan& plan, const TrainedModel& model) {
    const Metrics& metrics = model.metrics;
    Json json = {
        {"split", plan.data.catalogue.indicesWith(Role::Test).empty() ? "validation" : "test"},
        {"accuracy", metrics.accuracy},
        {"mcc", metrics.mcc}};
    json.update(toJson(metrics.weighted));
    json.update({{"macro", toJson(metrics.macro)},
                 {"loss", metrics.loss},
                 {"confusion_matrix", metrics.confusion},
                 {"steps", countIn(model.progress, "step")},
                 {"steps_lost", countIn(model.progress, "steps_lost")},
                 {"position", model.progress.at("position")},
                 {"planned_passes", plan.summary.passes},
                 {"rounds_aborted", countIn(model.progress, "rounds_aborted")},
                 {"saturated_values", countIn(model.progress, "saturated_values")},
                 {"stopped_early",
                  model.stoppedEarly ||
                      (model.earlyEnd && model.progress.at("step") < model.progress.at("steps"))}});
    return json;
}

Json costOf(const RunFacts& facts, const Grid& grid, const Numbers& progress) {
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
            {"bytes_sent", countIn(progress, "bytes_sent")},
            {"energy_kwh", ifTracked(cost.totalKwh())},
            {"co2_kg", ifTracked(cost.co2Kg)},
            {"energy_estimated", ifTracked(cost.isEstimated())},
            {"energy_shared", ifTracked(cost.isShared())},
            {"energy_components", components},
            {"grid_intensity_g_per_kwh", ifTracked(grid.gramsPerKwh)}};
}

Json systemInfo(const Hardware& hardware) {
    return {{"device", hardware.deviceName()},
            {"precision", hardware.precisionName()},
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

Json dataOf(const Plan& plan) {
    const Catalogue& catalogue = plan.data.catalogue;
    return {{"name", plan.data.name},
            {"synthetic", plan.data.isSynthetic},
            {"classes", catalogue.classes},
            {plan.unit == Unit::Group ? "training_groups" : "training_count",
             plan.metadata.nominalUnits},
            {"validation_count", catalogue.indicesWith(Role::Validation).size()},
            {"test_count", catalogue.indicesWith(Role::Test).size()},
            {"dicom_window",
             plan.data.dicomWindow.empty() ? Json() : Json(plan.data.dicomWindow.text())},
            {"client_sizes", plan.metadata.clientSizes}};
}

/// What is computed from the training records without noise.
Json uncoveredValues(const RunFolder& folder, const Plan& plan, const RunFacts& facts) {
    Json lastLoss;
    for (const Visibility log : {Visibility::Public, Visibility::Private})
        for (const Event& event : folder.reader(log).readNew())
            if (event.type == "training")
                lastLoss = orNull(event.value("loss"));
    Json data = {{"class_counts", plan.data.catalogue.classCounts()}};
    if (plan.unit == Unit::Group) // it would tell how many images one group has
        data["training_count"] = plan.data.catalogue.indicesWith(Role::Training).size();
    return {{"results", {{"training_loss", lastLoss}}},
            {"data", data},
            {"reproducibility", {{"data_hash", facts.dataHash}}}};
}

void writeModel(const RunFolder& folder, const Plan& plan, const TrainedModel& model) {
    const Settings& settings = plan.experiment.settings;
    TensorFile file{model.weights,
                    {{"format", "pt"},
                     {"architecture", settings.text("model.architecture")},
                     {"classes", Json(plan.metadata.classes).dump()},
                     {"image_size", toText(settings.value("dataset.image_size"))},
                     {"normalization", settings.text("dataset.normalization")},
                     {"privacy", plan.summary.privacy.text().text()}}};
    const ModelOptions& options = plan.algorithm->options().model;
    if (architectures().at(options.architecture).isVit)
        file.metadata["layer_norm_eps"] = formatExactly(options.layerNormEpsilon);
    file.write(folder.modelFile(), Access::Usual);
}

} // namespace

void publishResult(const RunFolder& folder, const Plan& plan, const TrainedModel& model,
                   const RunFacts& facts) {
    const Settings& settings = plan.experiment.settings;
    const MonitorOptions monitor = MonitorOptions::from(settings);
    const Json system = systemInfo(plan.hardware);
    Json results = utilityOf(plan, model);
    results.update(costOf(facts, monitor.grid, model.progress));
    Json result = {{"format_version", RunFolder::kFormatVersion},
                   {"experiment_id", facts.id},
                   {"status", statusOf(model)},
                   {"reason", model.earlyEnd ? Json(model.earlyEnd->reason.text()) : Json()},
                   {"technique", plan.technique},
                   {"results", results},
                   {"privacy", toJson(plan.summary.privacy)},
                   {"data", dataOf(plan)},
                   {"configuration", resolvedJson(settings)},
                   {"system_info", system},
                   {"reproducibility",
                    {{"seed", settings.integer("experiment.seed")},
                     {"git_commit", kGitCommit},
                     {"environment_hash", environmentHash(system)},
                     {"starting_weights_hash",
                      facts.startingWeightsHash.empty() ? Json() : Json(facts.startingWeightsHash)},
                     {"weights_hash", hashOf(model.weights)}}}};

    const bool isGuaranteed = plan.summary.privacy.guarantee;
    Json uncovered = uncoveredValues(folder, plan, facts);
    std::vector<std::string> uncoveredKeys;
    for (const auto& [section, values] : uncovered.items()) {
        for (const auto& [name, value] : values.items()) {
            result[section][name] = isGuaranteed ? Json("withheld") : value;
            uncoveredKeys.push_back(std::string(section).append(".").append(name));
        }
    }
    uncovered["not_covered_by_epsilon"] = uncoveredKeys;

    writeModel(folder, plan, model);
    if (monitor.writeEmissionsCsv)
        writeFile(folder.emissionsFile(), emissionsCsv(facts.cost, monitor.grid, plan.hardware,
                                                       settings.text("experiment.name"), facts.id));
    folder.complete(result, isGuaranteed ? uncovered : Json());
}

std::string version() {
    return kVersion;
}

} // namespace pb
