#include "widgets/grid_rows.h"

#include "base/text.h"
#include "config/grid.h"
#include "config/schema.h"
#include "config/structure.h"
#include "config/writer.h"

#include <QRegularExpression>

namespace pb {
namespace {

std::string textOf(const Json& value) {
    if (value.is_number_float())
        return formatNumber(value.get<double>());
    return value.is_string() ? value.get<std::string>() : toFlowYaml(value);
}

/// Three digits, since these values are written into the document once any row is edited.
std::vector<GridRow> defaultRows(const Settings& settings, std::int64_t points) {
    std::vector<GridRow> rows;
    for (const Dimension& dimension : defaultGrid(settings, points).dimensions) {
        Json values = Json::array();
        for (const Value& value : dimension.values) {
            const auto* real = std::get_if<double>(&value);
            values.push_back(real != nullptr
                                 ? Json(parseNumber(formatNumber(*real, 3)).value_or(*real))
                                 : toJson(value));
        }
        rows.push_back({dimension.key, values});
    }
    return rows;
}

void addRows(const Json& grid, const std::string& prefix, std::vector<GridRow>& rows) {
    for (const auto& [name, entry] : grid.items()) {
        if (entry.is_object() && isSection(lowerCase(prefix + name)))
            addRows(entry, prefix + name + '.', rows);
        else
            rows.push_back({prefix + name, entry});
    }
}

} // namespace

GridRow GridRow::startingWith(const SettingSpec& spec, const Settings& settings) {
    for (const GridRow& row : defaultRows(settings, 3))
        if (row.names(spec))
            return row;
    return {spec.key, settings.has(spec.key) ? Json::array({toJson(settings.value(spec.key))})
                                             : Json::array()};
}

bool GridRow::names(const SettingSpec& spec) const {
    return findSetting(name) == &spec || lowerCase(spec.key).ends_with('.' + lowerCase(name));
}

QString GridRow::text() const {
    const bool isRange = entry.contains("lower") && entry.contains("upper");
    if (!isRange && !entry.is_array())
        return QString::fromStdString(textOf(entry));
    std::vector<std::string> parts;
    if (isRange)
        parts.push_back(textOf(entry.at("lower")) + " .. " + textOf(entry.at("upper")));
    for (const auto& [key, value] : entry.items()) {
        if (!isRange)
            parts.push_back(textOf(value));
        else if (key != "lower" && key != "upper")
            parts.push_back(key + ": " + textOf(value));
    }
    return QString::fromStdString(join(parts));
}

void GridRow::setText(const QString& text) {
    static const QRegularExpression range(R"(\A([^,\s]+?)\s*\.\.\s*([^,\s]+)\s*(,.*)?\z)");
    const QString typed = text.trimmed();
    QString yaml = typed.startsWith('[') || typed.startsWith('{') ? typed : '[' + typed + ']';
    if (const auto ends = range.match(typed); ends.hasMatch())
        yaml = QString("{lower: %1, upper: %2%3}")
                   .arg(ends.captured(1), ends.captured(2), ends.captured(3));
    try {
        entry = parseStructure(yaml.toStdString());
    } catch (const InputError&) {
        entry = typed.toStdString();
    }
}

std::vector<GridRow> gridRowsOf(const Settings& settings) {
    if (!settings.has("tuner.grid"))
        return defaultRows(settings, settings.integer("tuner.n_points"));
    std::vector<GridRow> rows;
    if (const Json grid = Json::parse(settings.text("tuner.grid")); grid.is_object())
        addRows(grid, "", rows);
    return rows;
}

Value gridValueOf(const std::vector<GridRow>& rows) {
    Json grid = Json::object();
    for (const GridRow& row : rows)
        grid[row.name] = row.entry;
    return rows.empty() ? Value() : Value(dump(grid));
}

} // namespace pb
