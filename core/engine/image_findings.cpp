#include "engine/image_findings.h"

#include "base/text.h"
#include "engine/audit_findings.h"
#include "io/safetensors.h"
#include "models/model.h"
#include "training/options.h"
#include "training/trained_model.h"

namespace pb {
namespace {

std::string someClasses(std::vector<std::string> classes) {
    constexpr std::size_t most = 8;
    if (classes.size() > most) {
        classes.resize(most);
        classes.emplace_back("…");
    }
    return join(classes);
}

Json toJson(const ClassAverages& averages) {
    return {{"f1_score", averages.f1},
            {"precision", averages.precision},
            {"recall", averages.recall},
            {"roc_auc", orNull(averages.rocAuc)}};
}

Json toJson(const std::vector<RocCurve>& curves) {
    Json json = Json::array();
    for (const RocCurve& curve : curves)
        json.push_back({{"false_positive_rate", curve.falsePositiveRates},
                        {"true_positive_rate", curve.truePositiveRates}});
    return json;
}

std::int64_t countIn(const Numbers& progress, const std::string& name) {
    return progress.contains(name) ? std::llround(progress.at(name)) : 0;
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
                 {"roc_curves", toJson(metrics.roc)},
                 {"steps", countIn(model.progress, "step")},
                 {"steps_lost", countIn(model.progress, "steps_lost")},
                 {"position", model.progress.at("position")},
                 {"planned_passes", plan.summary.passes},
                 {"bytes_sent", countIn(model.progress, "bytes_sent")},
                 {"rounds_aborted", countIn(model.progress, "rounds_aborted")},
                 {"saturated_values", countIn(model.progress, "saturated_values")},
                 {"stopped_early",
                  model.stoppedEarly ||
                      (model.earlyEnd && model.progress.at("step") < model.progress.at("steps"))}});
    return json;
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

} // namespace

Message describeImageRun(const Plan& plan) {
    const DataSource& data = plan.data;
    const Metadata& metadata = plan.metadata;
    const AlgorithmPlan& summary = plan.summary;
    // Beside the number of groups, the number of their images would be private.
    const Message units = plan.unit == Unit::Group ? Message::tr("groups") : Message::tr("images");
    const std::size_t heldOut =
        data.catalogue.records.size() - data.catalogue.indicesWith(Role::Training).size();
    std::vector<Message> parts = {
        Message::tr("%1: %2 classes (%3), %4 training %5 and %6 held-out images.")
            .arg(plan.runSummary().dataSetLabel())
            .arg(metadata.classes.size())
            .arg(someClasses(metadata.classes))
            .arg(metadata.nominalUnits)
            .arg(units)
            .arg(heldOut),
        Message::tr("%1 training: %2 steps, or %3 passes over the data, on %4 in %5.")
            .arg(plan.technique)
            .arg(summary.steps)
            .arg(formatNumber(summary.passes, 4))
            .arg(plan.hardware.deviceName())
            .arg(plan.hardware.precisionName())};
    if (!data.dicomWindow.empty())
        parts.push_back(Message::tr("DICOM window: %1.").arg(data.dicomWindow));
    if (!metadata.clientSizes.empty())
        parts.push_back(Message::tr("%1 clients hold from %2 to %3 %4 each.")
                            .arg(metadata.clientSizes.size())
                            .arg(std::ranges::min(metadata.clientSizes))
                            .arg(std::ranges::max(metadata.clientSizes))
                            .arg(units));
    if (summary.privacy.noiseMultiplier && summary.privacy.sampleRate)
        parts.push_back(Message::tr("Noise multiplier %1, sampling rate %2.")
                            .arg(formatNumber(*summary.privacy.noiseMultiplier, 4))
                            .arg(formatNumber(*summary.privacy.sampleRate, 3)));
    if (const auto multiplier = summary.privacy.centringNoiseMultiplier)
        parts.push_back(Message::tr("The centre is one more release, with a multiplier of %1.")
                            .arg(formatNumber(*multiplier, 4)));
    if (const auto& audit = plan.audit; audit && audit->type != AuditOptions::None)
        parts.push_back(
            Message::tr(
                "An audit trains on about half of %1 %2 canaries, so the model is not quite "
                "that of an unaudited run.")
                .arg(audit->canaries)
                .arg(audit->type == AuditOptions::Input ? Message::tr("input")
                                                        : Message::tr("gradient")));
    return Message::join(parts, " ");
}

Findings imageFindings(const Plan& plan, const TrainedModel* model) {
    Findings findings{
        .result = {{"data", dataOf(plan)}},
        .uncovered = {{"data", {{"class_counts", plan.data.catalogue.classCounts()}}}}};
    if (plan.unit == Unit::Group) // it would tell how many images one group has
        findings.uncovered["data"]["training_count"] =
            plan.data.catalogue.indicesWith(Role::Training).size();
    if (model == nullptr)
        return findings;
    findings.result["results"] = utilityOf(plan, *model);
    findings.result["reproducibility"]["weights_hash"] = hashOf(model->weights);
    addCanaryAudit(findings, plan, *model);
    if (model->earlyEnd)
        findings.result.update(
            {{"status", model->earlyEnd->kind == EarlyEnd::Collapsed ? "collapsed" : "timed_out"},
             {"reason", model->earlyEnd->reason.text()}});
    return findings;
}

void writeImageModel(const RunFolder& folder, const Plan& plan, const TrainedModel& model,
                     const Settings& settings, const ModelOptions& options) {
    TensorFile file{model.weights,
                    {{"format", "pt"},
                     {"architecture", settings.text("model.architecture")},
                     {"classes", Json(plan.metadata.classes).dump()},
                     {"image_size", toText(settings.value("dataset.image_size"))},
                     {"normalization", settings.text("dataset.normalization")},
                     {"privacy", plan.summary.privacy.text().text()}}};
    if (architectures().at(options.architecture).isVit)
        file.metadata["layer_norm_eps"] = formatExactly(options.layerNormEpsilon);
    file.write(folder.modelFile(), Access::Usual);
}

std::shared_ptr<Model> readImageModel(const RunFolder& folder, const TrainingOptions& options) {
    const NamedTensors tensors = TensorFile::read(folder.modelFile()).tensors;
    auto model = std::make_shared<Model>(options.model, options.hardware.placement(),
                                         RandomKey::fromSeed(0));
    for (const Parameter& parameter : model->parameters().list())
        if (const at::Tensor* stored = parameter.findIn(tensors))
            parameter.reduced.copy_(parameter.value.copy_(*stored));
    if (folder.result(false).at("reproducibility").at("weights_hash") !=
        hashOf(model->parameters().exported()))
        throw InputError(Message::tr("%1 is not the model that this run trained. Restore it.")
                             .arg(verbatim(folder.modelFile())));
    return model;
}

} // namespace pb
