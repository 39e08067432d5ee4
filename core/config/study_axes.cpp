#include "config/study_axes.h"

#include "base/text.h"
#include "config/schema.h"
#include "config/study.h"
#include "training/dp_options.h"
#include <QFileInfo>

namespace pb {
namespace {

/// Reads the axes of one setting of the study.
class AxisReader {
public:
    AxisReader(const Experiment& base, std::string key)
        : m_base(base), m_key(std::move(key)),
          m_origin(base.given.contains(m_key) ? base.given.at(m_key) : Experiment::Origin()) {}

    [[nodiscard]] Json written() const {
        return m_base.settings.has(m_key) ? Json::parse(m_base.settings.text(m_key)) : Json();
    }

    [[nodiscard]] InputError refusal(Message message) const {
        return InputError(std::move(message), m_key);
    }

    [[nodiscard]] StudyAxis named(const std::string& name, const Json& levels) const {
        StudyAxis axis{.name = name, .origin = m_origin};
        for (const auto& [label, settings] : levels.items())
            add(axis, label, settings);
        return checked(axis);
    }

    [[nodiscard]] StudyAxis ofSetting(const std::string& key, const Json& values) const {
        const SettingSpec* spec = findSetting(key);
        StudyAxis axis{.name = spec != nullptr ? spec->key : key, .origin = m_origin};
        for (const Json& value : values)
            add(axis, {}, Json::object({{key, value}}));
        return checked(axis);
    }

    [[nodiscard]] StudyAxis ofBudgets(const Json& budgets) const {
        StudyAxis axis{.name = "budget", .origin = m_origin};
        for (const Json& budget : budgets) {
            Json whole = {{"epsilon", nullptr}, {"delta", nullptr}, {"rho", nullptr}};
            if (budget.is_object())
                whole.update(budget);
            if (whole.size() != 3 || whole["epsilon"].is_null() == whole["rho"].is_null())
                throw refusal(Message::tr(
                    "Give a list of budgets, each {epsilon}, {epsilon, delta} or {rho}."));
            const Json settings = {{"differential_privacy", whole}};
            Experiment offered = m_base;
            patchOf({}, settings).applyTo(offered, m_origin);
            add(axis,
                describe(DpOptions::budgetFrom(offered.settings).value_or(PureBudget(1))).text(),
                settings);
        }
        return checked(axis);
    }

private:
    [[nodiscard]] Patch patchOf(const std::string& label, const Json& settings) const try {
        return Patch::read(settings);
    } catch (const InputError& error) {
        const Message& cause = error.problems().front().message;
        throw refusal(label.empty() ? cause : Message::tr("%1: %2").arg(label).arg(cause));
    }

    /// Without a label, the one value is the label.
    void add(StudyAxis& axis, std::string label, const Json& settings) const {
        if (axis.levels.size() == Study::kMostCells)
            throw refusal(Message::tr("%1 has over %2 values. Divide the study.")
                              .arg(axis.name)
                              .arg(Study::kMostCells));
        Patch patch = patchOf(label, settings);
        if (label.empty() && patch.changes.size() == 1) {
            const auto& [spec, value] = patch.changes.front();
            label = spec->isPath()
                        ? QFileInfo(QString::fromStdString(toText(value))).fileName().toStdString()
                        : toText(value);
        }
        if (label.empty())
            label = "default";
        if (std::ranges::count(axis.levels, label, &StudyAxis::Level::label) > 0)
            throw refusal(Message::tr("%1 has '%2' twice. Keep one, or name its levels.")
                              .arg(axis.name)
                              .arg(label));
        std::erase_if(patch.changes, [&](const auto& change) { // --set wins over the file
            const auto given = m_base.given.find(change.first->key);
            return given != m_base.given.end() && given->second.source == "--set";
        });
        axis.levels.push_back({std::move(label), std::move(patch)});
    }

    [[nodiscard]] StudyAxis checked(StudyAxis axis) const {
        if (axis.levels.empty())
            throw refusal(Message::tr("%1 is empty. Fill it, or remove it.").arg(axis.name));
        return axis;
    }

    const Experiment& m_base;
    std::string m_key;
    Experiment::Origin m_origin;
};

/// One of them would win, and the other would label runs with values that they do not have.
void requireSeparate(const std::vector<StudyAxis>& axes) {
    std::map<const SettingSpec*, const StudyAxis*> owners;
    for (const StudyAxis& axis : axes)
        for (const StudyAxis::Level& level : axis.levels)
            for (const auto& [spec, value] : level.patch.changes)
                if (const StudyAxis* owner = owners.try_emplace(spec, &axis).first->second;
                    owner != &axis)
                    throw InputError(Message::tr("The axes %1 and %2 both set %3. Keep it in one.")
                                         .arg(owner->name)
                                         .arg(axis.name)
                                         .arg(spec->key),
                                     "study.sweep");
}

void addSwept(const AxisReader& reader, const Json& sweep, const std::string& prefix,
              std::vector<StudyAxis>& axes) {
    const auto isNamed = [](const Json& entry) {
        return std::ranges::all_of(
            entry, [](const Json& level) { return level.is_object() || level.is_null(); });
    };
    if (!sweep.is_object())
        throw reader.refusal(
            Message::tr("Give a list for each setting, as in {training.epochs: [1, 2]}."));
    for (const auto& [name, entry] : sweep.items()) {
        if (!entry.is_object())
            axes.push_back(
                reader.ofSetting(prefix + name, entry.is_array() ? entry : Json::array({entry})));
        else if (isNamed(entry))
            axes.push_back(reader.named(prefix + name, entry));
        else
            addSwept(reader, entry, prefix + name + '.', axes);
        if (std::ranges::count(axes, axes.back().name, &StudyAxis::name) > 1)
            throw reader.refusal(Message::tr("%1 is swept twice. Keep one.").arg(axes.back().name));
    }
}

} // namespace

StudyAxis StudyAxis::variantsOf(const Experiment& base) {
    const AxisReader reader(base, "study.variants");
    const Json written = reader.written();
    if (written.is_array())
        throw reader.refusal(Message::tr(
            "Give each variant a name, as in {plain: {}, fl: {federated.enabled: true}}."));
    return reader.named("study.variants",
                        written.is_null()
                            ? Json::object({{base.settings.text("experiment.name"), nullptr}})
                            : written);
}

std::vector<StudyAxis> StudyAxis::sweptIn(const Experiment& base) {
    std::vector<StudyAxis> axes;
    if (const AxisReader reader(base, "study.budgets"); !reader.written().is_null())
        axes.push_back(reader.ofBudgets(reader.written()));
    if (const AxisReader reader(base, "study.sweep"); !reader.written().is_null())
        addSwept(reader, reader.written(), "", axes);
    requireSeparate(axes);
    return axes;
}

Json StudyAxis::toJson() const {
    Json json = Json::object();
    for (const Level& level : levels)
        json[level.label] = level.patch.toJson();
    return json;
}

} // namespace pb
