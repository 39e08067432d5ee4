#include "config/grid.h"

#include "base/text.h"
#include "config/schema.h"
#include "config/tasks.h"
#include "config/writer.h"
#include "tuning/options.h"

namespace pb {
namespace {

constexpr auto kGrid = "tuner.grid";

std::string textOf(const Json& scalar) {
    if (!scalar.is_primitive() || scalar.is_null())
        throw InputError(Message::tr("Give a list of values, or {lower, upper}."));
    return scalar.is_string() ? scalar.get<std::string>() : scalar.dump();
}

/// By its key, or by the end of it, as in C_x_clip.
const SettingSpec& settingNamed(const std::string& name) {
    const SettingSpec* named = findSetting(name);
    for (const SettingSpec& spec : schema())
        if (lowerCase(spec.key).ends_with('.' + lowerCase(name)) &&
            (named == nullptr || !isTunable(*named)))
            named = &spec;
    if (named == nullptr)
        throw InputError(
            Message::tr("There is no such setting. The nearest is %1.").arg(nearestKey(name)));
    if (!isTunable(*named))
        throw InputError(Message::tr("Only the algorithm's numbers and choices can be tuned, not "
                                     "the budget, the data or switches."));
    return *named;
}

Dimension rangeOf(const SettingSpec& spec, double lower, double upper, Scale scale) {
    return {.key = spec.key,
            .lower = lower,
            .upper = upper,
            .scale = scale,
            .isInteger = spec.kind == Kind::Integer};
}

Dimension parseRange(const SettingSpec& spec, const Json& written) {
    Json range = Json::object();
    for (const auto& [name, value] : written.items())
        range[lowerCase(name)] = value;
    const auto isKnown = [&](const char* name) { return range.contains(name); };
    if (spec.kind == Kind::Choice)
        throw InputError(Message::tr("A choice has no range. Give a list."));
    if (!isKnown("lower") || !isKnown("upper") ||
        std::ranges::count_if(std::array{"lower", "upper", "scale", "points"}, isKnown) !=
            std::ssize(written))
        throw InputError(
            Message::tr("A range has lower and upper, and may have scale and points."));
    const auto end = [&](const char* name) {
        return parseNumber(toText(spec.parse(textOf(range[name])))).value_or(0);
    };
    Dimension dimension = rangeOf(spec, end("lower"), end("upper"), spec.scale);
    if (isKnown("scale")) {
        const SettingSpec scale{.key = kGrid,
                                .kind = Kind::Choice,
                                .label = {},
                                .help = {},
                                .choices = {"linear", "log"}};
        dimension.scale =
            scale.parse(textOf(range["scale"])) == Value("log") ? Scale::Log : Scale::Linear;
    }
    if (dimension.lower > dimension.upper)
        throw InputError(Message::tr("lower is above upper. Swap them."));
    if (dimension.scale == Scale::Log && dimension.lower <= 0)
        throw InputError(Message::tr(
            "A logarithmic range must start above 0. Raise lower, or add scale: linear."));
    if (!isKnown("points"))
        return dimension;
    return dimension.asList(
        std::get<std::int64_t>(findSetting("tuner.n_points")->parse(textOf(range["points"]))));
}

Dimension parseList(const SettingSpec& spec, const Json& list) {
    Dimension dimension{.key = spec.key, .scale = spec.scale};
    std::set<Value> seen;
    for (const Json& item : list)
        if (const Value value = spec.parse(textOf(item)); seen.insert(value).second)
            dimension.values.push_back(value);
    if (dimension.values.empty())
        throw InputError(Message::tr("The list is empty. Give it a value, or remove it."));
    return dimension;
}

/// Keys may be dotted, or nested as in the rest of the file.
void addEntries(const Json& grid, const std::string& prefix, SearchSpace& space) {
    for (const auto& [name, entry] : grid.items()) {
        const std::string key = prefix + name;
        if (entry.is_object() && isSection(lowerCase(key))) {
            addEntries(entry, key + '.', space);
            continue;
        }
        try {
            const SettingSpec& spec = settingNamed(key);
            if (std::ranges::count(space.dimensions, spec.key, &Dimension::key) > 0)
                throw InputError(Message::tr("This setting is in the grid twice. Keep one."));
            space.dimensions.push_back(
                entry.is_object()
                    ? parseRange(spec, entry)
                    : parseList(spec, entry.is_array() ? entry : Json::array({entry})));
        } catch (const InputError& error) {
            throw InputError(Message::tr("%1: %2").arg(key).arg(error.problems().front().message),
                             kGrid);
        }
    }
}

} // namespace

bool isTunable(const SettingSpec& spec) {
    static const std::set<std::string> fixed = {"model.num_classes",
                                                "training.device",
                                                "training.precision",
                                                "federated.num_clients",
                                                "federated.data_partition",
                                                "federated.alpha",
                                                "federated.dropout_rate",
                                                "differential_privacy.epsilon",
                                                "differential_privacy.delta",
                                                "differential_privacy.rho",
                                                "differential_privacy.unit",
                                                "differential_privacy.strategy",
                                                "differential_privacy.accountant",
                                                "differential_privacy.mechanism"};
    constexpr std::array sections = {"model.",
                                     "training.",
                                     "federated.",
                                     "differential_privacy.",
                                     "dataset.augmentation.",
                                     "dataset.batch_size",
                                     "dataset.normalization",
                                     "secure_mpc.clipping_range",
                                     "secure_mpc.quantization"};
    return (spec.kind == Kind::Integer || spec.kind == Kind::Real || spec.kind == Kind::Choice) &&
           !fixed.contains(spec.key) && std::ranges::any_of(sections, [&](const char* start) {
               return spec.key.starts_with(start);
           });
}

SearchSpace defaultGrid(const Settings& settings, std::int64_t points) {
    SearchSpace space;
    for (const SettingSpec& spec : schema())
        if (spec.searchRange && spec.isUsed(settings) && settings.has(spec.key))
            space.dimensions.push_back(
                rangeOf(spec, spec.searchRange->lower, spec.searchRange->upper, spec.scale)
                    .asList(points));
    return space;
}

SearchSpace searchSpaceOf(const Settings& settings) {
    SearchSpace space;
    const std::int64_t points = settings.integer("tuner.n_points");
    if (!settings.has(kGrid))
        space = defaultGrid(settings, points);
    else if (const Json grid = Json::parse(settings.text(kGrid)); grid.is_object())
        addEntries(grid, "", space);
    if (space.dimensions.empty())
        throw InputError(
            Message::tr("There is nothing to tune. Give a grid, such as {%1: [0.1, 1]}.")
                .arg(isRegression(settings) ? "C_x_clip" : "training.learning_rate"),
            kGrid);
    if (TunerOptions::methodIn(settings) == TunerOptions::Grid)
        for (Dimension& dimension : space.dimensions)
            dimension = dimension.asList(points);
    if (space.combinationCount() > SearchSpace::kMostCombinations)
        throw InputError(
            Message::tr("The grid has %1 combinations, and the limit is %2. Shorten its "
                        "lists, or give ranges, which count as two values.")
                .arg(space.combinationCount())
                .arg(SearchSpace::kMostCombinations),
            kGrid);
    for (const Dimension& dimension : space.dimensions)
        if (!unusedIn(space, {findSetting(dimension.key)}, settings).empty())
            throw InputError(
                Message::tr("%1 has no effect in this experiment. Remove it from the grid.")
                    .arg(dimension.key),
                kGrid);
    return space;
}

Value gridValueOf(const SearchSpace& space) {
    Json grid = Json::object();
    for (const Dimension& dimension : space.dimensions) {
        Json& entry = grid[dimension.key];
        for (const Value& value : dimension.values)
            entry.push_back(toJson(value));
        if (dimension.isList())
            continue;
        entry = {{"lower", toJson(dimension.valueAt(dimension.lower))},
                 {"upper", toJson(dimension.valueAt(dimension.upper))}};
        if (dimension.scale != findSetting(dimension.key)->scale)
            entry["scale"] = dimension.scale == Scale::Log ? "log" : "linear";
    }
    return grid.dump();
}

bool isTunedIn(const Experiment& experiment, const SettingSpec& spec) {
    return std::ranges::count(experiment.space.dimensions, spec.key, &Dimension::key) > 0;
}

std::set<const SettingSpec*> unusedIn(const SearchSpace& space, std::set<const SettingSpec*> specs,
                                      Settings settings) {
    for (const Point& point : space.combinations()) {
        for (const auto& [key, value] : space.candidateAt(point))
            settings.set(key, value);
        std::vector<Problem> ignored; // the plan reports them
        checkTask(settings, ignored);
        std::erase_if(specs, [&](const SettingSpec* spec) { return spec->isUsed(settings); });
        if (specs.empty())
            break;
    }
    return specs;
}

} // namespace pb
