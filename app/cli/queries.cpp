// The commands that do not train: validate, inspect, list and cache.

#include "app/cli/planning.h"
#include "app/cli/studies.h"
#include "app/cli/terminal.h"
#include "config/grid.h"
#include "config/schema.h"
#include "config/writer.h"
#include "engine/diagnosis.h"
#include "engine/plan.h"
#include "federated/strategy.h"
#include "io/cache.h"
#include "io/regression_source.h"
#include "models/architectures.h"
#include "regression/regressors.h"
#include "store/serialise.h"

#include <iostream>

namespace pb::cli {
namespace {

/// Only the data has to be valid in order to be described.
Settings dataSettingsOf(const Arguments& arguments) {
    const QString target = QString::fromStdString(arguments.target);
    std::vector<std::string> overrides = arguments.overrides;
    Document document;
    if (QFileInfo(target).isDir() || namesDataFile(target))
        overrides.push_back("dataset.data_path='" + arguments.target + "'");
    else if (builtInDataSets().find(arguments.target) != nullptr)
        overrides.push_back("dataset.name=" + arguments.target);
    else if (regressionGenerators().find(arguments.target) != nullptr)
        overrides.insert(overrides.end(),
                         {"dataset.name=" + arguments.target, "experiment.task=linear_regression"});
    else if (QFileInfo::exists(target) || presetNames().contains(target))
        document = Document::open(target);
    else
        throw InputError(
            Message::tr(
                "%1 is not a folder of images, a built-in data set, a YAML file or a preset.")
                .arg(arguments.target));
    Experiment experiment = Experiment::read(document, overrides);
    std::erase_if(experiment.problems, [](const Problem& problem) {
        return findSetting(problem.key) != nullptr && !problem.key.starts_with("dataset.");
    });
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    return experiment.study ? experiment.study->cells.front().experiment.settings
                            : experiment.settings;
}

void inspectRows(const RegressionSource& data, bool asJson) {
    const std::size_t count = data.metadata.nominalUnits + data.validationCount + data.testCount;
    if (asJson) {
        print(Json{{"name", data.name},
                   {"synthetic", data.isSynthetic},
                   {"count", count},
                   {"dimension", data.metadata.dimension},
                   {"splits",
                    {{"train", data.metadata.nominalUnits},
                     {"val", data.validationCount},
                     {"test", data.testCount}}},
                   {"notes", textsOf(data.notes)}});
        return;
    }
    print(Message::tr("%1: %2 rows of %3 features")
              .arg(data.name)
              .arg(count)
              .arg(data.metadata.dimension));
    for (const Message& note : data.notes)
        print(Message::tr("Note: %1").arg(note));
}

Json diagnosisOf(const Plan& plan) {
    const auto diagnosis = Diagnosis::of(plan);
    if (!diagnosis)
        return {};
    return {{"noise_to_signal", diagnosis->noiseToSignal},
            {"noise_to_signal_overall", diagnosis->overall},
            {"can_learn", !diagnosis->cannotLearn()},
            {"text", diagnosis->text().text()},
            {"remedy", diagnosis->overrides()}};
}

using Descriptions = std::vector<std::pair<std::string, Message>>;

Descriptions descriptionsOf(const auto&... registries) {
    Descriptions descriptions;
    const auto add = [&](const auto& registry) {
        for (const auto& entry : registry.entries())
            descriptions.emplace_back(entry.name, entry.description);
    };
    (add(registries), ...);
    return descriptions;
}

Json tuningOf(const Plan& plan) {
    if (!plan.tuning)
        return {};
    Json grid = Json::parse(toText(gridValueOf(plan.experiment.space)));
    return {{"grid", std::move(grid)},
            {"expected_trials", plan.tuning->expectedTrials},
            {"score_noise", orNull(plan.tuning->scoreDeviation)},
            {"trial_noise_multiplier", orNull(plan.tuning->trialNoiseMultiplier)}};
}

Descriptions presetDescriptions() {
    Descriptions descriptions;
    for (const QString& name : presetNames()) {
        const Settings settings = Experiment::read(Document::open(name)).settings;
        descriptions.emplace_back(
            name.toStdString(),
            Message::verbatim(toText(settings.value("experiment.description"))));
    }
    return descriptions;
}

} // namespace

ExitStatus validate(const Arguments& arguments) {
    const Experiment experiment = experimentOf(arguments);
    if (experiment.study)
        return validateStudy(experiment, arguments);
    const auto plan = planOf<Plan>(experiment);
    tellNotes(plan.data.notes);
    if (arguments.json) {
        print(Json{{"status", "valid"},
                   {"problems", Json::array()},
                   {"configuration", resolvedJson(plan.experiment.settings)},
                   {"privacy", toJson(plan.summary.privacy)},
                   {"steps", plan.summary.steps},
                   {"passes", plan.summary.passes},
                   {"technique", plan.technique},
                   {"diagnosis", diagnosisOf(plan)},
                   {"tuning", tuningOf(plan)},
                   {"unused", plan.experiment.unusedKeys()},
                   {"notes", textsOf(notesWithRemedy(plan))}});
        return Done;
    }
    std::cout << resolvedYaml(plan.experiment);
    std::vector<Message> lines = notesWithRemedy(plan);
    lines.insert(lines.end(), {plan.outline(), plan.summary.privacy.text()});
    printComments(lines);
    return Done;
}

ExitStatus inspect(const Arguments& arguments) {
    const Settings settings = dataSettingsOf(arguments);
    Task task = terminalTask();
    if (isRegression(settings)) {
        inspectRows(RegressionSource::open(settings, task), arguments.json);
        return Done;
    }
    const DataSource data = DataSource::open(settings, task);
    const Catalogue& catalogue = data.catalogue;
    const std::vector<std::size_t> counts = catalogue.classCounts();
    Json classes = Json::object();
    for (std::size_t label = 0; label < counts.size(); ++label)
        classes[catalogue.classes[label]] = counts[label];
    const std::size_t validation = catalogue.indicesWith(Role::Validation).size();
    const std::size_t test = catalogue.indicesWith(Role::Test).size();
    const std::size_t training = catalogue.records.size() - validation - test;
    if (arguments.json) {
        print(Json{{"name", data.name},
                   {"synthetic", data.isSynthetic},
                   {"count", catalogue.records.size()},
                   {"classes", classes},
                   {"splits", {{"train", training}, {"val", validation}, {"test", test}}},
                   {"notes", textsOf(data.notes)}});
        return Done;
    }
    print(Message::tr("%1: %2 images in %3 classes")
              .arg(RunSummary{.dataSet = data.name, .isSynthetic = data.isSynthetic}.dataSetLabel())
              .arg(catalogue.records.size())
              .arg(counts.size()));
    for (std::size_t label = 0; label < counts.size(); ++label)
        print(Message::tr("  %1: %2").arg(catalogue.classes[label]).arg(counts[label]));
    if (validation + test > 0)
        print(Message::tr("Its own splits: %1 train, %2 val, %3 test")
                  .arg(training)
                  .arg(validation)
                  .arg(test));
    for (const Message& note : data.notes)
        print(Message::tr("Note: %1").arg(note));
    return Done;
}

ExitStatus manageCache(const Arguments& arguments) {
    if (arguments.clear)
        cache::clear();
    const qint64 bytes = cache::sizeInBytes();
    if (arguments.json)
        print(Json{{"folder", cache::folder().toStdString()},
                   {"bytes", bytes},
                   {"limit_bytes", cache::limitInBytes()}});
    else
        print(Message::tr("%1 holds %2 MB, of at most %3 MB.")
                  .arg(verbatim(cache::folder()))
                  .arg(bytes / 1'000'000)
                  .arg(cache::limitInBytes() / 1'000'000));
    return Done;
}

ExitStatus list(const Arguments& arguments) {
    if (arguments.settings) {
        std::cout << settingsReference();
        return Done;
    }
    const std::vector<std::pair<std::string, Descriptions>> kinds = {
        {"presets", presetDescriptions()},
        {"datasets", descriptionsOf(builtInDataSets(), regressionGenerators())},
        {"models", descriptionsOf(architectures(), regressors())},
        {"strategies", descriptionsOf(Strategy::kinds())},
        {"tuners", descriptionsOf(TunerOptions::methods())},
        {"quality_metrics", descriptionsOf(QualityMetric::registry())}};
    Json json;
    for (const auto& [kind, descriptions] : kinds) {
        json[kind] = Json::array();
        if (!arguments.json && !descriptions.empty())
            print(Message::verbatim(kind + ":"));
        for (const auto& [name, description] : descriptions) {
            json[kind].push_back(name);
            if (!arguments.json)
                print(Message::tr("  %1: %2").arg(name).arg(description));
        }
    }
    if (arguments.json)
        print(json);
    return Done;
}

} // namespace pb::cli
