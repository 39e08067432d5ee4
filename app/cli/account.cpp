#include "app/cli/terminal.h"
#include "base/text.h"
#include "config/schema.h"
#include "privacy/calibration.h"

namespace pb::cli {
namespace {

constexpr auto kNoise = "--noise-multiplier";
constexpr auto kEpsilon = "--epsilon";
constexpr auto kDelta = "--delta";
constexpr auto kRate = "--sample-rate";
constexpr auto kSteps = "--steps";
constexpr auto kAccountant = "--accountant";

/// An option takes the same values as the experiment's setting, where there is one.
Settings readOptions(const Arguments& arguments) {
    const auto like = [](const std::string& name) {
        return *findSetting("differential_privacy." + name);
    };
    const auto number = [](Kind kind, Range range) {
        return SettingSpec{.key = {}, .kind = kind, .label = {}, .help = {}, .range = range};
    };
    const std::map<std::string, SettingSpec> specs = {
        {kNoise, like("noise_multiplier")},
        {kEpsilon, like("epsilon")},
        {kDelta, number(Kind::Real, {.lower = 1e-100, .upper = 1, .excludesUpper = true})},
        {kAccountant, like("accountant")},
        {kRate, number(Kind::Real, {1e-15, 1})},
        {kSteps, number(Kind::Integer, {1, 1e15})}};
    Settings options;
    std::vector<Problem> problems;
    for (const auto& [name, spec] : specs) {
        const auto given = arguments.values.find(name);
        try {
            options.set(name, given != arguments.values.end() ? spec.parse(given->second)
                                                              : spec.fallback);
        } catch (const InputError& error) {
            problems.push_back({error.problems().front().message, name});
        }
    }
    if (!problems.empty())
        throw InputError(problems);
    return options;
}

double noiseFrom(const Settings& options, const ChargesAtNoise& chargesAt,
                 Accountant accountant) try {
    if (options.has(kNoise))
        return options.real(kNoise);
    return calibrateNoise(ApproximateBudget(options.real(kEpsilon), options.real(kDelta)),
                          chargesAt, accountant);
} catch (const InputError& error) {
    throw InputError(error.problems().front().message, kEpsilon);
}

} // namespace

ExitStatus account(const Arguments& arguments) {
    const Settings options = readOptions(arguments);
    const auto chargesAt = [&](double noise) {
        return Charges{{{options.real(kRate), noise}, options.integer(kSteps)}};
    };
    const Accountant accountant = accountantNamed(options.text(kAccountant));
    const double noise = noiseFrom(options, chargesAt, accountant);
    const double delta = options.real(kDelta);
    const Spend spend = pb::account(chargesAt(noise), delta, accountant);
    if (arguments.json)
        print(Json{{"epsilon", spend.epsilon},
                   {"delta", delta},
                   {"noise_multiplier", noise},
                   {"sample_rate", options.real(kRate)},
                   {"steps", options.integer(kSteps)},
                   {"accountant", nameOf(spend.accountant)}});
    else
        print(Message::tr("epsilon: %1\ndelta: %2\nnoise_multiplier: %3\naccountant: %4")
                  .arg(formatRoundedUp(spend.epsilon, 6))
                  .arg(formatExactly(delta))
                  .arg(formatExactly(noise))
                  .arg(nameOf(spend.accountant)));
    return Done;
}

} // namespace pb::cli
