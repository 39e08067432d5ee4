#include "report/rerun.h"

#include "base/text.h"
#include "config/schema.h"
#include "config/study.h"
#include "config/writer.h"
#include "report/portable_yaml.h"
#include "store/folders.h"

namespace pb {
namespace {

constexpr std::string_view kInputs = "inputs.";

std::string keyOf(const std::string& assignment) {
    return QString::fromStdString(assignment).section('=', 0, 0).trimmed().toStdString();
}

bool givesInput(const std::string& assignment) {
    return keyOf(assignment).starts_with(kInputs);
}

/// Where each input is: given by its name, given as its setting, or else beside the YAML.
QString filledYaml(const Rerun& rerun, const Document& document,
                   const std::vector<std::string>& overrides) {
    PortableYaml yaml{document.text};
    std::vector<Problem> problems;
    for (const auto& wanted : rerun.inputs) {
        const std::string& name = wanted.first;
        const std::string& key = wanted.second;
        QString path =
            resolvePath(QString::fromStdString(PortableYaml::placeholder(name)), document.folder);
        const bool isOnlyOne = std::ranges::count_if(rerun.inputs, [&](const auto& input) {
                                   return input.second == key;
                               }) == 1;
        for (const std::string& assignment : overrides)
            if (keyOf(assignment) == std::string(kInputs) + name ||
                (isOnlyOne && findSetting(keyOf(assignment)) == findSetting(key)))
                path =
                    resolvePath(QString::fromStdString(assignment).section('=', 1).trimmed(), {});
        if (!QFile::exists(path))
            problems.push_back({Message::tr("A bundle holds no data or weights, and there is no "
                                            "%1. Say where '%2' is, with --set inputs.%2=PATH")
                                    .arg(verbatim(path))
                                    .arg(name),
                                key});
        yaml.fill(name, path);
    }
    if (!problems.empty())
        throw InputError(problems);
    return yaml.text;
}

void requireCells(const Study& study, const std::vector<Expectation>& expectations) {
    std::vector<RunSummary> runs;
    runs.reserve(study.cells.size());
    for (const Study::Cell& cell : study.cells)
        runs.push_back(
            {.place = StudyPlace{{}, cell.variant, cell.point}, .status = Status::Completed});
    const Comparison planned = Comparison::of(std::move(runs), {}); // labelled as results are
    for (const Expectation& expectation : expectations)
        if (std::ranges::count(planned.cells, expectation.label, &Cell::label) == 0)
            throw InputError(Message::tr("The bundle expects '%1', which the study would not run. "
                                         "Remove the --set that changes its variants or axes.")
                                 .arg(expectation.label));
}

} // namespace

Json Rerun::toJson(const std::vector<Rerun>& reruns) {
    Json list = Json::array();
    for (const Rerun& rerun : reruns) {
        Json figures = Json::array();
        for (const Expectation& one : rerun.expectations)
            figures.push_back({{"label", one.label},
                               {"key", one.key},
                               {"expected", one.expected},
                               {"lowest", one.lowest},
                               {"highest", one.highest}});
        list.push_back({{"id", rerun.id},
                        {"configuration", rerun.configuration},
                        {"study", rerun.isStudy},
                        {"inputs", rerun.inputs},
                        {"figures", figures}});
    }
    return {{"format_version", kFormatVersion}, {"reruns", list}};
}

std::vector<Rerun> Rerun::listedIn(const QString& bundle) {
    const QString file = QDir(bundle).filePath(kFile);
    if (!QFile::exists(file))
        throw InputError(Message::tr("%1 is not a bundle: it has no expected.json. `privacybench "
                                     "report` writes one.")
                             .arg(verbatim(bundle)));
    const Json json = readJson(file);
    requireKnownVersion(json, file);
    std::vector<Rerun> reruns;
    try {
        for (const Json& entry : json.at("reruns")) {
            Rerun& rerun = reruns.emplace_back(entry.at("id"), entry.at("configuration"),
                                               entry.at("study"), entry.at("inputs"));
            for (const Json& one : entry.at("figures"))
                rerun.expectations.push_back({one.at("label"), one.at("key"), one.at("expected"),
                                              one.at("lowest"), one.at("highest")});
        }
    } catch (const Json::exception&) {
        throw damaged(file);
    }
    std::erase_if(reruns, [](const Rerun& rerun) { return rerun.expectations.empty(); });
    if (reruns.empty())
        throw InputError(Message::tr("%1 expects no figures, so there is nothing to verify.")
                             .arg(verbatim(file)));
    return reruns;
}

Experiment Rerun::experiment(const QString& bundle,
                             const std::vector<std::string>& overrides) const {
    Document document =
        Document::open(QDir(bundle).filePath(QString::fromStdString(configuration)));
    document.text = filledYaml(*this, document, overrides);
    // A bundle does not choose where on this machine its rerun is written.
    std::vector<std::string> settings = {"experiment.output_dir=null"};
    if (!isStudy)
        settings.push_back("study.variants={" + toYaml(expectations.front().label) + ": {}}");
    std::ranges::copy_if(overrides, std::back_inserter(settings), std::not_fn(givesInput));
    Experiment experiment = Experiment::read(document, settings);
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    if (!experiment.study)
        throw damaged(document.name);
    requireCells(*experiment.study, expectations);
    return experiment;
}

void requireKnownInputs(const std::vector<Rerun>& reruns,
                        const std::vector<std::string>& overrides) {
    std::set<std::string> known;
    for (const Rerun& rerun : reruns)
        for (const auto& [name, key] : rerun.inputs)
            known.insert(std::string(kInputs) + name);
    for (const std::string& assignment : overrides)
        if (givesInput(assignment) && !known.contains(keyOf(assignment)))
            throw InputError(known.empty() ? Message::tr("This bundle needs no inputs.")
                                           : Message::tr("The bundle's inputs are %1.")
                                                 .arg(join({known.begin(), known.end()})),
                             keyOf(assignment));
}

} // namespace pb
