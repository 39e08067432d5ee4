#include "config/study.h"

#include "base/text.h"
#include "config/grid.h"
#include "config/schema.h"
#include "config/study_axes.h"
#include "config/writer.h"
#include "training/dp_options.h"
#include <set>

namespace pb {
namespace {

constexpr auto kSeeds = "study.seeds";
constexpr auto kInstanceSeeds = "study.instance_seeds";
constexpr auto kSweep = "study.sweep";
constexpr auto kVariants = "study.variants";
constexpr auto kBudgets = "study.budgets";
constexpr auto kBaseline = "study.baseline";
constexpr auto kComparisons = "study.comparisons";

std::string textOf(const Json& scalar) {
    return scalar.is_string() ? scalar.get<std::string>() : scalar.dump();
}

std::vector<std::int64_t> seedsIn(const Settings& settings, const char* key) try {
    if (!settings.has(key))
        return {};
    const Json written = Json::parse(settings.text(key));
    const auto seedOf = [](const Json& scalar) {
        return std::get<std::int64_t>(findSetting("experiment.seed")->parse(textOf(scalar)));
    };
    std::vector<std::int64_t> seeds;
    if (written.is_array())
        std::ranges::transform(written, std::back_inserter(seeds), seedOf);
    else if (written.size() == 2 && written.contains("from") && written.contains("to"))
        for (std::int64_t seed = seedOf(written["from"]), last = seedOf(written["to"]);
             seed <= last && seeds.size() <= Study::kMostRuns; ++seed)
            seeds.push_back(seed);
    if (seeds.empty())
        throw InputError(Message::tr("Give a list of seeds, or a range such as {from: 0, to: 9}."));
    if (std::set(seeds.begin(), seeds.end()).size() < seeds.size())
        throw InputError(
            Message::tr("A seed appears twice, and would count as two runs. Keep one."));
    return seeds;
} catch (const InputError& error) {
    throw InputError(error.problems().front().message, key);
}

void readComparisons(const Settings& settings, const StudyAxis& variants, Study& study) {
    std::vector<std::string> names;
    std::ranges::transform(variants.levels, std::back_inserter(names), &StudyAxis::Level::label);
    const auto known = [&](const std::string& name, const char* key) {
        if (std::ranges::count(names, name) == 0)
            throw InputError(
                Message::tr("'%1' is not a variant. Use one of %2.").arg(name).arg(join(names)),
                key);
        return name;
    };
    study.baseline =
        settings.has(kBaseline) ? known(settings.text(kBaseline), kBaseline) : names.front();
    for (const Json& pair :
         settings.has(kComparisons) ? Json::parse(settings.text(kComparisons)) : Json()) {
        if (!pair.is_array() || pair.size() != 2 || pair[0] == pair[1])
            throw InputError(Message::tr("Give pairs of different variants, as in [[fl, fl_dp]]."),
                             kComparisons);
        study.comparisons.emplace_back(known(textOf(pair[0]), kComparisons),
                                       known(textOf(pair[1]), kComparisons));
    }
}

/// Expands variants and axes into cells.
class Expansion {
public:
    Expansion(Experiment base, StudyAxis variants, std::vector<StudyAxis> axes)
        : m_base(std::move(base)), m_variants(std::move(variants)), m_axes(std::move(axes)) {
        for (const SettingSpec& spec : Study::settings()) {
            m_base.settings.set(spec.key, {});
            m_base.given.erase(spec.key);
        }
    }

    std::vector<Study::Cell> cells() {
        std::size_t points = 1;
        for (const StudyAxis& axis : m_axes)
            points = std::min(points * axis.levels.size(), Study::kMostCells + 1);
        if (points * m_variants.levels.size() > Study::kMostCells)
            throw InputError(
                Message::tr("The variants and axes give over %1 combinations. Divide the study.")
                    .arg(Study::kMostCells),
                kSweep);
        std::vector<Study::Cell> cells;
        for (const StudyAxis::Level& variant : m_variants.levels) {
            std::set<decltype(Study::Cell::point)> seen;
            for (std::size_t number = 0; number < points; ++number)
                if (Study::Cell cell = cellAt(variant, number, points);
                    seen.insert(cell.point).second)
                    cells.push_back(std::move(cell));
        }
        if (!m_problems.empty())
            throw InputError(m_problems);
        return cells;
    }

private:
    Study::Cell cellAt(const StudyAxis::Level& variant, std::size_t number, std::size_t stride) {
        Study::Cell cell{variant.label, {}, m_base};
        std::vector<const StudyAxis::Level*> levels;
        for (const StudyAxis& axis : m_axes) {
            stride /= axis.levels.size();
            levels.push_back(&axis.levels[number / stride % axis.levels.size()]);
            levels.back()->patch.applyTo(cell.experiment, axis.origin);
        }
        variant.patch.applyTo(cell.experiment, m_variants.origin);
        cell.experiment.complete();
        for (std::size_t index = 0; index < m_axes.size(); ++index)
            if (matters(m_axes[index], variant.patch, cell.experiment))
                cell.point.emplace_back(m_axes[index].name, labelOf(m_axes[index], *levels[index],
                                                                    cell.experiment.settings));
        for (Problem problem : cell.experiment.problems) {
            if (!m_reported.insert(problem.key + problem.message.text()).second)
                continue;
            if (m_variants.levels.size() > 1)
                problem.message = Message::tr("In %1: %2").arg(variant.label).arg(problem.message);
            m_problems.push_back(std::move(problem));
        }
        return cell;
    }

    /// A variant or --set can change a part of a budget, and a label must say what is spent.
    static std::string labelOf(const StudyAxis& axis, const StudyAxis::Level& level,
                               const Settings& settings) {
        const auto isOfBudget = [](const auto& change) {
            const std::string& key = change.first->key;
            return key == "differential_privacy.epsilon" || key == "differential_privacy.delta" ||
                   key == "differential_privacy.rho";
        };
        const Allowance budget = DpOptions::budgetFrom(settings);
        return axis.name == "budget" && budget &&
                       std::ranges::all_of(level.patch.changes, isOfBudget)
                   ? describe(*budget).text()
                   : level.label;
    }

    /// Whether the axis changes a setting that the cell uses and that its variant leaves open.
    static bool matters(const StudyAxis& axis, const Patch& variant, const Experiment& experiment) {
        for (const StudyAxis::Level& level : axis.levels)
            for (const auto& [spec, value] : level.patch.changes)
                if (!variant.sets(spec) && !isTunedIn(experiment, *spec) &&
                    (experiment.uses(*spec) || spec->key == "tuner.method"))
                    return true;
        return false;
    }

    Experiment m_base;
    StudyAxis m_variants;
    std::vector<StudyAxis> m_axes;
    std::vector<Problem> m_problems;
    std::set<std::string> m_reported;
};

std::string standaloneYaml(Experiment base, const StudyAxis& variants,
                           const std::vector<StudyAxis>& axes) {
    Json sweep = Json::object();
    for (const StudyAxis& axis : axes)
        sweep[axis.name] = axis.toJson();
    base.settings.set(kBudgets, {});
    base.settings.set(kSweep, axes.empty() ? Value() : sweep.dump());
    base.settings.set(kVariants, variants.toJson().dump());
    return yamlOf(base.settings, [&](const SettingSpec& spec) {
        return base.given.contains(spec.key) || spec.key.starts_with("study.");
    });
}

void requireRunnable(const Study& study) {
    const auto regressions = std::ranges::count_if(study.cells, [](const Study::Cell& cell) {
        return isRegression(cell.experiment.settings);
    });
    if (regressions > 0 && regressions < std::ssize(study.cells))
        throw InputError(
            Message::tr("A study has one task. Put the regressions in a study of their own."),
            kVariants);
    if (const std::size_t most = regressions > 0 ? Study::kMostRuns : Study::kMostImageRuns;
        study.runCount() > most)
        throw InputError(
            Message::tr("The study has over %1 runs. Use fewer seeds, or divide it.").arg(most),
            kSeeds);
    const auto isGenerated = [](const Study::Cell& cell) {
        return findSetting("dataset.instance_seed")->isUsed(cell.experiment.settings);
    };
    if (!study.instanceSeeds.empty() && !std::ranges::all_of(study.cells, isGenerated))
        throw InputError(Message::tr("Only generated regression data has instances. Remove this."),
                         kInstanceSeeds);
}

} // namespace

SettingSpecs Study::settings() {
    const auto structure = [](const char* key, Message label, Message help) {
        return SettingSpec{key, Kind::Structure, std::move(label), std::move(help)};
    };
    return {
        structure(kSeeds, Message::tr("Seeds"),
                  Message::tr("Each configuration runs once for each: a list, or {from: 0, to: 9}. "
                              "By default, experiment.seed.")),
        structure(
            kInstanceSeeds, Message::tr("Data seeds"),
            Message::tr(
                "For generated regression data: each seed runs on the data of each of these.")),
        structure(kVariants, Message::tr("Variants"),
                  Message::tr("Names, each with the settings that it changes, such as {fl: "
                              "{federated.enabled: true}}.")),
        structure(
            kSweep, Message::tr("Sweep"),
            Message::tr("Axes: a setting with a list of values, or any name with named groups of "
                        "settings. An axis multiplies only the variants that use it.")),
        structure(
            kBudgets, Message::tr("Budgets"),
            Message::tr(
                "An axis of whole budgets, such as [{epsilon: 1, delta: 1e-5}, {rho: 0.5}].")),
        {kBaseline, Kind::Text, Message::tr("Baseline"),
         Message::tr("The variant that the others are measured against. By default, the first.")},
        structure(kComparisons, Message::tr("Comparisons"),
                  Message::tr("The pairs of variants to test, such as [[fl, fl_dp]]. By default, "
                              "each against the baseline."))};
}

bool Study::isAskedFor(const Settings& settings) {
    return std::ranges::any_of(
        std::array{kSeeds, kInstanceSeeds, kVariants, kSweep, kBudgets, kBaseline, kComparisons},
        [&](const char* key) { return settings.has(key); });
}

Study Study::of(const Experiment& base) {
    Study study{.seeds = seedsIn(base.settings, kSeeds),
                .instanceSeeds = seedsIn(base.settings, kInstanceSeeds)};
    if (study.seeds.empty())
        study.seeds = {base.settings.integer("experiment.seed")};
    const StudyAxis variants = StudyAxis::variantsOf(base);
    const std::vector<StudyAxis> axes = StudyAxis::sweptIn(base);
    readComparisons(base.settings, variants, study);
    study.cells = Expansion(base, variants, axes).cells();
    requireRunnable(study);
    study.yaml = standaloneYaml(base, variants, axes);
    return study;
}

std::vector<std::string> Study::unusedKeys() const {
    std::vector<std::string> keys;
    for (const SettingSpec& spec : schema()) {
        const auto gives = [&](const Cell& cell) {
            return cell.experiment.given.contains(spec.key);
        };
        const auto uses = [&](const Cell& cell) {
            return gives(cell) && cell.experiment.uses(spec) && !isTunedIn(cell.experiment, spec);
        };
        if (std::ranges::any_of(cells, gives) && std::ranges::none_of(cells, uses))
            keys.push_back(spec.key);
    }
    return keys;
}

} // namespace pb
