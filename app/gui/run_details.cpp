#include "app/gui/run_details.h"

#include "base/text.h"
#include "config/experiment.h"
#include "store/run_folder.h"
#include "tuning/options.h"

namespace pb {
namespace {

std::optional<std::int64_t> mostTrialsIn(const Experiment& experiment) {
    const auto method = TunerOptions::methodIn(experiment.settings);
    if (!method || TunerOptions::stopsAtRandom(*method) || !experiment.problems.empty())
        return std::nullopt;
    const std::int64_t asked = TunerOptions::from(experiment.settings, {}).trials;
    if (TunerOptions::takesRanges(*method))
        return asked;
    const auto all = static_cast<std::int64_t>(experiment.space.combinationCount());
    return method == TunerOptions::Grid ? std::min(asked, all) : all;
}

Message winnerIn(const Json& tuning) {
    if (tuning.at("winner").is_null())
        return {};
    std::vector<std::string> settings;
    for (const auto& [key, value] : tuning.at("winner").items())
        settings.push_back(key.substr(key.rfind('.') + 1) + " = " +
                           shortened(value.is_string() ? value.get<std::string>() : value.dump()));
    return Message::tr("Winner: %1. Score: %2, by %3.")
        .arg(join(settings))
        .arg(formatNumber(tuning.at("score").get<double>(), 4))
        .arg(tuning.at("scored_by").get<std::string>());
}

} // namespace

RunDetails RunDetails::of(const RunSummary& run) {
    const RunFolder folder(QString::fromStdString(run.folder));
    RunDetails details;
    if (!run.tuner.empty())
        details.mostTrials =
            mostTrialsIn(Experiment::read(Document::open(folder.configurationFile())));
    if (run.status != Status::Completed || (run.tuner.empty() && !run.isRegression))
        return details;
    const Json result = folder.result(false);
    if (result.contains("tuning"))
        details.winner = winnerIn(result.at("tuning"));
    if (result.contains("model")) {
        for (const auto& [name, value] : result.at("model").at("coefficients").items())
            details.coefficients.emplace_back(name, value.get<double>());
        details.intercept = result.at("model").at("intercept").get<double>();
    }
    return details;
}

std::string shortened(const std::string& value) {
    const auto number = parseNumber(value);
    const bool isWhole = value.find_first_of(".e") == std::string::npos;
    return number && !isWhole ? formatNumber(*number, 4) : value;
}

} // namespace pb
