#include "io/stated_columns.h"

#include "base/text.h"
#include "io/files.h"
#include "io/json.h"
#include "io/written_number.h"

#include <cmath>
#include <set>

namespace pb {
namespace {

constexpr auto kTarget = "dataset.target_column";
constexpr auto kBounds = "dataset.bounds";
constexpr auto kCategories = "dataset.categories";
constexpr double kLargestBound = 1e100; // squared errors in the user's units stay finite

QString textOf(const Json& value) {
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump())
        .trimmed();
}

double numberIn(const Json& value) {
    return parseNumber(textOf(value).toStdString()).value_or(NAN);
}

StatedColumn numericColumn(const QString& name, const Json& bounds) {
    StatedColumn column{name, NAN, NAN};
    if (bounds.is_array() && bounds.size() == 2)
        column = {name, numberIn(bounds[0]), numberIn(bounds[1])};
    else if (bounds.size() == 2 && bounds.contains("lower") && bounds.contains("upper"))
        column = {name, numberIn(bounds["lower"]), numberIn(bounds["upper"])};
    const bool isUsable = column.lower >= -kLargestBound && column.upper <= kLargestBound &&
                          column.halfWidth() >= 1 / kLargestBound; // NaN fails
    if (!isUsable)
        throw InputError(Message::tr("'%1' has the bounds %2. Give two numbers, the lower one "
                                     "first, such as [0, 10].")
                             .arg(verbatim(name))
                             .arg(verbatim(textOf(bounds).left(80))));
    return column;
}

StatedColumn categoricalColumn(const QString& name, const Json& categories) {
    if (!categories.is_array() || categories.empty() ||
        std::ranges::any_of(categories, &Json::is_structured))
        throw InputError(Message::tr("Give '%1' a list of categories, such as [red, white].")
                             .arg(verbatim(name)));
    StatedColumn column{name};
    std::set<std::string> keys;
    for (const Json& category : categories) {
        column.categories << textOf(category);
        if (!keys.insert(categoryKey(column.categories.back())).second)
            throw InputError(Message::tr("'%1' has the category '%2' twice. Remove one.")
                                 .arg(verbatim(name))
                                 .arg(verbatim(column.categories.back())));
    }
    return column;
}

void addColumns(const Settings& settings, const std::string& key,
                StatedColumn (*columnOf)(const QString&, const Json&),
                std::vector<StatedColumn>& columns, std::vector<Problem>& problems) {
    if (!settings.has(key))
        return;
    const Json mapping = Json::parse(settings.text(key), nullptr, false);
    if (!mapping.is_object()) {
        problems.push_back({Message::tr("Give a list for each column's name, such as {%1}.")
                                .arg(key == kBounds ? "age: [0, 120]" : "colour: [red, white]"),
                            key});
        return;
    }
    for (const auto& [text, value] : mapping.items()) {
        const QString name = QString::fromStdString(text).trimmed();
        try {
            if (std::ranges::count(columns, name, &StatedColumn::name) > 0)
                throw InputError(Message::tr("'%1' is given twice. A column has either bounds or "
                                             "categories.")
                                     .arg(verbatim(name)));
            columns.push_back(columnOf(name, value));
        } catch (const InputError& error) {
            problems.push_back({error.problems().front().message, key});
        }
    }
}

StatedColumn takeTarget(const QString& name, std::vector<StatedColumn>& columns) {
    auto found = std::ranges::find(columns, name, &StatedColumn::name);
    if (found == columns.end())
        found = std::ranges::find_if(columns, [&](const StatedColumn& column) {
            return column.name.compare(name, Qt::CaseInsensitive) == 0;
        });
    if (found == columns.end() || !found->isNumeric())
        throw InputError(Message::tr("The target must be a number with bounds. Add them, such as "
                                     "%1: [0, 10].")
                             .arg(verbatim(name)),
                         kBounds);
    StatedColumn target = *found;
    columns.erase(found);
    return target;
}

} // namespace

StatedColumns StatedColumns::from(const Settings& settings) {
    std::vector<Problem> problems;
    if (!settings.has(kTarget))
        problems.push_back({Message::tr("Name the column to predict."), kTarget});
    if (!settings.has(kBounds))
        problems.push_back(
            {Message::tr("Give the bounds of the target and of each numeric feature, such as {age: "
                         "[0, 120]}. Take them from what you know: bounds read off the table would "
                         "leak it."),
             kBounds});
    StatedColumns stated;
    addColumns(settings, kBounds, numericColumn, stated.features, problems);
    addColumns(settings, kCategories, categoricalColumn, stated.features, problems);
    if (!problems.empty())
        throw InputError(problems);

    stated.target =
        takeTarget(QString::fromStdString(settings.text(kTarget)).trimmed(), stated.features);
    if (stated.features.empty())
        throw InputError(Message::tr("There is nothing to predict from. Give the bounds or the "
                                     "categories of each feature."),
                         kBounds);
    if (stated.dimension() > RegressionSource::kMostFeatures)
        throw InputError(Message::tr("With the intercept and each category there are %1 features, "
                                     "and the limit is %2. Leave some out.")
                             .arg(stated.dimension())
                             .arg(RegressionSource::kMostFeatures),
                         settings.has(kCategories) ? kCategories : kBounds);
    return stated;
}

std::size_t StatedColumns::dimension() const {
    std::size_t count = 1;
    for (const StatedColumn& column : features)
        count += column.isNumeric() ? 1 : column.categories.size();
    return count;
}

Metadata StatedColumns::metadataFor(std::size_t trainingRows) const {
    // The intercept and each column add at most 1 to a row's squared norm.
    return {.nominalUnits = trainingRows,
            .dimension = dimension(),
            .featureRadius = std::sqrt(static_cast<double>(features.size() + 1)),
            .targetRadius = 1};
}

RegressionSource::Equation StatedColumns::equationOf(const LinearModel& model) const {
    std::size_t index = 0;
    const auto next = [&] { return model.coefficients.at(index++) * target.halfWidth(); };
    RegressionSource::Equation equation{.coefficients = {}, .intercept = target.middle() + next()};
    for (const StatedColumn& column : features) {
        if (column.isNumeric()) {
            const double slope = next() / column.halfWidth();
            equation.coefficients.emplace_back(column.name.toStdString(), slope);
            equation.intercept -= slope * column.middle();
        }
        for (const QString& category : column.categories)
            equation.coefficients.emplace_back((column.name + '=' + category).toStdString(),
                                               next());
    }
    return equation;
}

std::string categoryKey(const QString& text) {
    const std::string key =
        text.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded().toStdString();
    const auto number = WrittenNumber::read(key, DecimalMark::Unknown);
    // Longer codes would lose digits.
    return number && std::abs(number->value) < 0x1p53 ? formatExactly(number->value) : key;
}

} // namespace pb
