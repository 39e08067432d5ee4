#include "config/patch.h"

#include "base/text.h"
#include "config/schema.h"
#include "config/writer.h"

namespace pb {
namespace {

Value valueOf(const SettingSpec& spec, const Json& written) {
    const auto textOf = [](const Json& scalar) {
        return scalar.is_string() ? scalar.get<std::string>() : scalar.dump();
    };
    if (written.is_null())
        return {};
    if (spec.takesList && written.is_array()) {
        std::vector<std::string> items;
        std::ranges::transform(written, std::back_inserter(items), textOf);
        return join(items);
    }
    if (written.is_structured() != (spec.kind == Kind::Structure))
        throw InputError(Message::tr("Give %1.").arg(spec.allowedValues()));
    return spec.parse(textOf(written));
}

} // namespace

Patch Patch::read(const Json& mapping, const std::string& prefix) {
    if (!mapping.is_object() && !mapping.is_null())
        throw InputError(Message::tr("Give settings, as in {federated.enabled: true}."));
    Patch patch;
    const auto add = [&](const SettingSpec* spec, const Value& value) {
        if (patch.sets(spec))
            throw InputError(Message::tr("%1 is given twice. Keep one.").arg(spec->key));
        patch.changes.emplace_back(spec, value);
    };
    for (const auto& [name, written] : mapping.items()) {
        const std::string key = prefix + name;
        const SettingSpec* spec = findSetting(key);
        if (spec == nullptr && written.is_object() && isSection(lowerCase(key))) {
            for (const auto& [inner, value] : read(written, key + '.').changes)
                add(inner, value);
            continue;
        }
        if (spec == nullptr)
            throw InputError(Message::tr("%1 is an unknown key. The nearest known one is %2.")
                                 .arg(key)
                                 .arg(nearestKey(key)));
        if (spec->key.starts_with("study.") || spec->key == "experiment.seed" ||
            spec->key == "experiment.name" || spec->key == "experiment.output_dir")
            throw InputError(
                Message::tr("%1 belongs to the whole study. Give seeds in study.seeds.").arg(key));
        try {
            add(spec, valueOf(*spec, written));
        } catch (const InputError& error) {
            throw InputError(Message::tr("%1: %2").arg(key).arg(error.problems().front().message));
        }
    }
    return patch;
}

bool Patch::sets(const SettingSpec* spec) const {
    return std::ranges::any_of(changes, [&](const auto& change) { return change.first == spec; });
}

void Patch::applyTo(Experiment& experiment, const Experiment::Origin& origin) const {
    for (const auto& [spec, value] : changes) {
        experiment.settings.set(spec->key, value.index() == 0 ? spec->fallback : value);
        experiment.given.erase(spec->key);
        if (value.index() != 0)
            experiment.given[spec->key] = origin;
    }
}

Json Patch::toJson() const {
    Json json = Json::object();
    for (const auto& [spec, value] : changes)
        json[spec->key] = pb::toJson(*spec, value);
    return json;
}

} // namespace pb
