#include "config/schema.h"

#include "audit/options.h"
#include "base/text.h"
#include "config/grid.h"
#include "config/prior_tuning.h"
#include "config/study.h"
#include "config/tasks.h"
#include "federated/options.h"
#include "federated/secagg/options.h"
#include "io/data_source.h"
#include "io/regression_source.h"
#include "monitor/options.h"
#include "training/dp_options.h"
#include "training/options.h"
#include "tuning/options.h"

#include <filesystem>
#include <set>

namespace pb {
namespace {

SettingSpecs experimentSettings() {
    return {
        {.key = "experiment.name",
         .kind = Kind::Text,
         .label = Message::tr("Name"),
         .help = Message::tr("Names the run in lists, plots and its folder."),
         .fallback = "experiment"},
        {.key = "experiment.description",
         .kind = Kind::Text,
         .label = Message::tr("Description"),
         .help = Message::tr("Your own words, kept with the result.")},
        taskSetting(),
        {.key = "experiment.seed",
         .kind = Kind::Integer,
         .label = Message::tr("Seed"),
         .help = Message::tr("Fixes the split, partition, initial weights, shuffling and "
                             "augmentation. It does not fix secret noise."),
         .fallback = 42,
         .range = {0, 4294967295}},
        {.key = "experiment.output_dir",
         .kind = Kind::Folder,
         .label = Message::tr("Output folder"),
         .help = Message::tr("Each run gets a new folder here. By default, results in the current "
                             "folder, or the window's workspace.")},
        {.key = "monitoring.metrics",
         .kind = Kind::Text,
         .label = Message::tr("Metrics"),
         .help = Message::tr(
             "A list, as in the paper's files. It is unused: every metric is always computed."),
         .usedWhen = [](const Settings&) { return false; },
         .takesList = true},
        {.key = "monitoring.comprehensive",
         .kind = Kind::Flag,
         .label = Message::tr("Comprehensive"),
         .help = Message::tr(
             "As in the paper's files. It is unused: time and memory are always recorded."),
         .fallback = true,
         .usedWhen = [](const Settings&) { return false; }},
        {.key = "monitoring.save_checkpoints",
         .kind = Kind::Flag,
         .label = Message::tr("Save checkpoints"),
         .help = Message::tr("Save the training state about every 30 seconds and on cancelling, so "
                             "that the run can be resumed."),
         .fallback = true,
         .usedWhen = std::not_fn(isRegression)},
    };
}

std::string_view sectionOf(std::string_view key) {
    return key.substr(0, key.find('.'));
}

std::string_view lastPartOf(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

/// Such as "training.lr".
std::string withInitials(const std::string& key) {
    std::string shortened = key.substr(0, key.rfind('.') + 1);
    for (std::size_t i = shortened.size(); i < key.size(); ++i)
        if (i == 0 || key[i - 1] == '.' || key[i - 1] == '_')
            shortened += key[i];
    return shortened;
}

/// Keys and aliases, in lower case.
const std::map<std::string, const SettingSpec*, std::less<>>& spellings() {
    static const auto spellings = [] {
        std::map<std::string, const SettingSpec*, std::less<>> map;
        for (const SettingSpec& spec : schema()) {
            std::vector<std::string> keys = spec.aliases;
            keys.push_back(spec.key);
            for (const std::string& key : keys)
                if (!map.emplace(lowerCase(key), &spec).second)
                    throw std::logic_error("declared twice: " + key);
        }
        return map;
    }();
    return spellings;
}

} // namespace

const SettingSpecs& schema() {
    static const SettingSpecs specs = [] {
        const auto joined = [](std::initializer_list<SettingSpecs> parts) {
            SettingSpecs whole;
            for (const SettingSpecs& part : parts)
                whole.insert(whole.end(), part.begin(), part.end());
            return whole;
        };
        const SettingSpecs forImages =
            joined({ModelOptions::settings(), DataSource::settings(), TrainingOptions::settings(),
                    Augmentation::settings(), Hardware::settings(), FederatedOptions::settings(),
                    FederatedOptions::secureSettings(), DpOptions::settings(), Strategy::settings(),
                    Watchdog::Options::settings(), Clipping::settings(), AuditOptions::settings()});
        SettingSpecs all =
            joined({withRegression(forImages), TunerOptions::settings(), priorTuningSettings(),
                    Study::settings(), MonitorOptions::settings(), experimentSettings()});
        static constexpr std::array<std::string_view, 12> sections = {
            "experiment", "model", "dataset", "training", "federated",  "differential_privacy",
            "secure_mpc", "audit", "tuner",   "tuned_by", "monitoring", "study"};
        std::ranges::stable_sort(all, {}, [](const SettingSpec& spec) {
            return std::ranges::find(sections, sectionOf(spec.key));
        });
        return all;
    }();
    return specs;
}

const SettingSpec* findSetting(std::string_view key) {
    const auto found = spellings().find(lowerCase(key));
    return found != spellings().end() ? found->second : nullptr;
}

bool isSection(std::string_view key) {
    const std::string prefix = std::string(key) + '.';
    const auto next = spellings().lower_bound(prefix);
    return next != spellings().end() && next->first.starts_with(prefix);
}

std::string nearestKey(std::string_view unknownKey) {
    unknownKey = unknownKey.substr(0, 100);
    std::set<std::string> known;
    for (const auto& entry : spellings())
        known.insert({entry.first == lowerCase(entry.second->key) ? entry.second->key : entry.first,
                      entry.first.substr(0, entry.first.rfind('.'))});
    known.erase(std::string(unknownKey.substr(0, unknownKey.rfind('.')))); // its own section
    // A right name in the wrong section counts as two slips, and so does a shortened name.
    return std::ranges::min(known, {}, [&](const std::string& key) {
        const std::size_t whole = editDistance(unknownKey, key);
        const bool isShortened = key.starts_with(unknownKey) || withInitials(key) == unknownKey;
        return std::pair(std::min({whole, isShortened ? 2 : whole,
                                   2 + 2 * editDistance(lastPartOf(unknownKey), lastPartOf(key))}),
                         whole);
    });
}

void completeAndCheck(Settings& settings, std::vector<Problem>& problems) {
    checkTask(settings, problems);
    std::error_code ignored;
    for (const SettingSpec& spec : schema())
        if (spec.kind == Kind::File && settings.has(spec.key) &&
            !std::filesystem::is_regular_file(settings.text(spec.key), ignored))
            problems.push_back(
                {Message::tr("There is no file %1.").arg(settings.text(spec.key)), spec.key});
    DpOptions::completeBudget(settings, problems);
    if (isRegression(settings)) {
        RegressionSource::check(settings, problems);
    } else {
        ModelOptions::complete(settings, problems);
        DataSource::check(settings, problems);
        FederatedOptions::complete(settings, problems);
        SecureAggregationOptions::complete(settings, problems);
        DpOptions::complete(settings, problems);
        AuditOptions::complete(settings, problems);
    }
    TunerOptions::complete(settings, problems);
    const auto check = [&](const auto& read) {
        try {
            read(settings);
        } catch (const InputError& error) {
            problems.push_back(error.problems().front());
        }
    };
    check(MonitorOptions::from);
    if (TunerOptions::methodIn(settings))
        check(searchSpaceOf);
}

std::string settingsReference() {
    std::string page = "# Settings\n\nThis page is the output of `privacybench list --settings`. "
                       "[Experiments](experiments.md) explains\nhow a file is read.\n";
    std::string_view section;
    for (const SettingSpec& spec : schema()) {
        if (sectionOf(spec.key) != section) {
            section = sectionOf(spec.key);
            page += "\n## " + std::string(section) +
                    "\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n";
        }
        const std::string fallback = toText(spec.fallback);
        page +=
            "| `" + spec.key.substr(section.size() + 1) + "` | " +
            (fallback.empty() ? "" : "`" + fallback + "`") + " | " + spec.allowedValues().text() +
            " | " + spec.help.text() +
            (spec.aliases.empty() ? "" : " Also written `" + join(spec.aliases, "` or `") + "`.") +
            " |\n";
    }
    return page;
}

} // namespace pb
