#include "config/experiment.h"

#include "base/text.h"
#include "config/grid.h"
#include "config/schema.h"
#include "config/structure.h"
#include "config/study.h"
#include "config/tasks.h"
#include "config/yaml_events.h"
#include "io/files.h"
#include "tuning/options.h"

#include <QDir>
#include <set>
#include <sstream>
#include <utility>
#include <yaml-cpp/emitfromevents.h>
#include <yaml-cpp/yaml.h>

namespace pb {
namespace {

constexpr std::size_t kMostProblems = 50;
constexpr qsizetype kLongestKeyShown = 100;

/// At a comma outside brackets, yaml-cpp reads empty documents without end, so this looks first.
std::vector<YAML::Node> documentsIn(const std::string& text) {
    struct Starts : YAML::EmitFromEvents {
        using EmitFromEvents::EmitFromEvents;
        void OnDocumentStart(const YAML::Mark& mark) override {
            if (std::exchange(position, mark.pos) == mark.pos)
                throw YAML::ParserException(mark, "stray comma or bracket");
        }
        int position = -1;
    };
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    YAML::Emitter unused;
    Starts starts(unused);
    while (parser.HandleNextDocument(starts)) {
    }
    return YAML::LoadAll(text);
}

bool isFlatList(const YAML::Node& node) {
    constexpr std::size_t longest = 100; // aliases could otherwise repeat a long text without end
    if (!node.IsSequence() || node.size() > longest)
        return false;
    return std::ranges::all_of(node.as<std::vector<YAML::Node>>(), &YAML::Node::IsScalar);
}

Value structureValue(const Json& structure) {
    if (!structure.is_structured())
        throw InputError(Message::tr("Give a mapping or a list, as in {name: [1, 2]}."));
    return structure.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// `path` is dotted, and follows the mappings that are there.
Json withMember(const Json& before, const std::string& path, const Json& value) {
    Json after = Json::object();
    bool isPlaced = value.is_null();
    for (const auto& [name, member] : (before.is_object() ? before : after).items()) {
        const bool isAbove =
            member.is_object() && lowerCase(path).starts_with(lowerCase(name) + '.');
        const bool isSame = lowerCase(name) == lowerCase(path);
        if (isAbove)
            after[name] = withMember(member, path.substr(name.size() + 1), value);
        else if (!isSame || !value.is_null())
            after[name] = isSame ? value : member;
        isPlaced = isPlaced || isAbove || isSame;
    }
    if (!isPlaced)
        after[path] = value;
    return after;
}

/// Makes the paths among a study's settings absolute, since --set can add to what the file gave.
Json withResolvedPaths(Json structure, const std::string& key, const QString& folder) {
    const auto namesPath = [&](const SettingSpec& spec) {
        return spec.isPath() && lowerCase(key).ends_with('.' + spec.key);
    };
    if (structure.is_string() && key.starts_with("study.") &&
        std::ranges::any_of(schema(), namesPath))
        return resolvePath(QString::fromStdString(structure), folder).toStdString();
    if (structure.is_structured())
        for (const auto& [name, member] : structure.items())
            member = withResolvedPaths(
                std::move(member),
                structure.is_object() ? std::string(key).append(".").append(name) : key, folder);
    return structure;
}

const SettingSpec* structureAbove(const std::string& key) {
    const auto found = std::ranges::find_if(schema(), [&](const SettingSpec& spec) {
        return spec.kind == Kind::Structure && key.starts_with(spec.key + '.');
    });
    return found != schema().end() ? &*found : nullptr;
}

class Reader {
public:
    explicit Reader(Experiment& experiment) : m_experiment(experiment) {}

    void readDocument(const Document& document) {
        try {
            // Text pasted from a page or a PDF is often indented with no-break spaces.
            const std::string text = QString(document.text)
                                         .replace(QChar::Nbsp, ' ')
                                         .replace("\r\n", "\n")
                                         .replace('\r', '\n')
                                         .toStdString();
            if (const auto excess = firstExcessIn(text)) {
                refuseDocument(excess->line - 1, excess->message);
                return;
            }
            std::vector<YAML::Node> roots = documentsIn(text);
            std::erase_if(roots, [](const YAML::Node& root) { return root.IsNull(); });
            if (roots.size() > 1)
                refuseDocument(roots[1].Mark().line,
                               Message::tr("A file holds one experiment. Remove "
                                           "the --- and what follows it."));
            else if (!roots.empty() && !roots.front().IsMap())
                refuseDocument(roots.front().Mark().line,
                               Message::tr("An experiment is a set of sections, such as "
                                           "'dataset: {name: phantoms}'."));
            else if (!roots.empty())
                readSection(roots.front(), "", document.folder);
        } catch (const YAML::Exception& error) {
            refuseDocument(error.mark.line, Message::tr("This is not valid YAML (%1). Check the "
                                                        "indentation, colons and brackets, and use "
                                                        "spaces instead of tabs.")
                                                .arg(error.msg));
        }
    }

    void readOverride(const std::string& assignment) {
        const Experiment::Origin origin{"--set"};
        const QString text = QString::fromStdString(assignment);
        const std::string key = lowerCase(text.section('=', 0, 0).trimmed().toStdString());
        QString value = text.section('=', 1).trimmed();
        const SettingSpec* spec = findSetting(key);
        if (!text.contains('=')) {
            report(origin, {}, Message::tr("'%1' has no value. Write key=value.").arg(assignment));
        } else if (const SettingSpec* owner = structureAbove(key)) {
            const std::string member =
                text.section('=', 0, 0).trimmed().toStdString().substr(owner->key.size() + 1);
            assignMember(*owner, member, value.toStdString(), origin);
        } else if (spec == nullptr) {
            reportUnknown(origin, key);
        } else {
            // What the file got wrong for this key no longer matters.
            std::erase_if(m_experiment.problems, [&](const Problem& problem) {
                return findSetting(problem.key) == spec && problem.source != origin.source;
            });
            m_experiment.given.erase(spec->key);
            m_experiment.settings.set(spec->key, spec->fallback);
            if (value == "null")
                return;
            if (value.size() > 1 && value.front() == value.back() &&
                QString("'\"").contains(value.front()))
                value = value.mid(1, value.size() - 2);
            assign(*spec, key, value.toStdString(), origin, {});
        }
    }

private:
    // Only known sections are entered, and each only once, so aliases cannot multiply the work.
    void readSection(const YAML::Node& section, const std::string& prefix, const QString& folder) {
        std::set<std::string> seen;
        for (const auto& entry : section) {
            if (m_experiment.problems.size() >= kMostProblems)
                return;
            const Experiment::Origin origin{m_experiment.source, entry.first.Mark().line + 1};
            const std::string key = prefix + lowerCase(entry.first.Scalar());
            const YAML::Node& value = entry.second;
            const SettingSpec* spec = findSetting(key);
            if (!seen.insert(key).second)
                report(origin, key, Message::tr("This key appears twice. Keep one."));
            else if (spec == nullptr && !(isSection(key) && (value.IsMap() || value.IsNull())))
                reportUnknown(origin, key);
            else if (spec != nullptr && spec->kind == Kind::Structure && !value.IsNull())
                assign(*spec, key, origin, [&] {
                    return structureValue(withResolvedPaths(structureOf(value), key, folder));
                });
            else if (spec != nullptr && value.IsScalar())
                assign(*spec, key, value.Scalar(), origin, folder);
            else if (spec != nullptr && spec->takesList && isFlatList(value))
                assign(*spec, key, join(value.as<std::vector<std::string>>()), origin, folder);
            else if (spec != nullptr && !value.IsNull())
                report(origin, key,
                       Message::tr("Give a single value: %1.").arg(spec->allowedValues()));
            else if (value.IsMap())
                readSection(value, key + '.', folder);
        }
    }

    void assign(const SettingSpec& spec, const std::string& writtenKey, const std::string& text,
                const Experiment::Origin& origin, const QString& folder) {
        assign(spec, writtenKey, origin, [&]() -> Value {
            Value value = spec.parse(text);
            if (text.empty())
                return spec.fallback;
            if (spec.kind == Kind::Structure)
                return structureValue(withResolvedPaths(parseStructure(text), spec.key, folder));
            return spec.isPath() ? resolvePath(QString::fromStdString(text), folder).toStdString()
                                 : value;
        });
    }

    /// Changes one entry of a mapping, or with null removes it, and keeps the rest.
    void assignMember(const SettingSpec& spec, const std::string& member, const std::string& text,
                      const Experiment::Origin& origin) {
        m_experiment.given.erase(spec.key);
        assign(spec, spec.key, origin, [&] {
            const Json before =
                Json::parse(toText(m_experiment.settings.value(spec.key)), nullptr, false);
            const Json after =
                withMember(before, member,
                           withResolvedPaths(parseStructure(text), spec.key + '.' + member, {}));
            return structureValue(after);
        });
    }

    void assign(const SettingSpec& spec, const std::string& writtenKey,
                const Experiment::Origin& origin, const std::function<Value()>& read) {
        try {
            const Value value = read();
            const auto [earlier, isFirst] = m_experiment.given.emplace(spec.key, origin);
            if (isFirst)
                m_experiment.settings.set(spec.key, value);
            else if (value != m_experiment.settings.value(spec.key))
                report(origin, writtenKey,
                       Message::tr("Line %1 gives the same setting another value. Keep one.")
                           .arg(earlier->second.line));
        } catch (const InputError& error) {
            report(origin, writtenKey, error.problems().front().message);
        }
    }

    void reportUnknown(const Experiment::Origin& origin, const std::string& key) {
        const auto first = std::ranges::find_if(
            schema(), [&](const SettingSpec& spec) { return spec.key.starts_with(key + '.'); });
        if (first != schema().end())
            report(origin, key,
                   Message::tr("This is a section. Give the keys inside it, such as %1.")
                       .arg(first->key));
        else
            report(origin, QString::fromStdString(key).left(kLongestKeyShown).toStdString(),
                   Message::tr("Unknown key. The nearest known one is %1.").arg(nearestKey(key)));
    }

    void refuseDocument(int linesBefore, Message message) {
        m_experiment.isWellFormed = false;
        report({m_experiment.source, linesBefore + 1}, {}, std::move(message));
    }

    void report(const Experiment::Origin& origin, const std::string& key, Message message) {
        m_experiment.problems.push_back({std::move(message), key, origin.source, origin.line});
    }

    Experiment& m_experiment;
};

} // namespace

Document Document::open(const QString& fileOrPreset) {
    const QFileInfo file(fileOrPreset);
    if (!file.isFile() && presetNames().contains(fileOrPreset))
        return {readText(":/presets/" + fileOrPreset + ".yaml", kLargest), fileOrPreset};
    if (!file.exists() || file.isDir())
        throw InputError(Message::tr("%1 is neither a YAML file nor a preset (%2).")
                             .arg(verbatim(fileOrPreset))
                             .arg(verbatim(presetNames().join(", "))));
    return {readText(fileOrPreset, kLargest), fileOrPreset, file.absolutePath()};
}

QStringList presetNames() {
    return QDir(":/presets").entryList().replaceInStrings(".yaml", "");
}

QStringList demoPresets() {
    return {"demo-plain", "demo-dp", "demo-fl"};
}

Experiment Experiment::read(const Document& document, const std::vector<std::string>& overrides) {
    Experiment experiment;
    experiment.source = document.name.toStdString();
    for (const SettingSpec& spec : schema())
        experiment.settings.set(spec.key, spec.fallback);
    Reader reader(experiment);
    reader.readDocument(document);
    for (const std::string& assignment : overrides)
        reader.readOverride(assignment);
    const Experiment base = experiment;
    experiment.complete();
    if (experiment.isWellFormed && !Study::isAskedFor(base.settings))
        return experiment;
    experiment.problems = base.problems; // a study's base need not be whole
    try {
        if (base.problems.empty())
            experiment.study = std::make_shared<Study>(Study::of(base));
    } catch (const InputError& error) {
        for (const Problem& problem : error.problems())
            experiment.problems.push_back(experiment.locate(problem));
    }
    return experiment;
}

void Experiment::complete() {
    applyTaskDefaults(settings, [&](const std::string& key) { return given.contains(key); });
    asGiven = settings;
    // The checks see which settings were meant but not read, so as not to take them as left out.
    std::vector<Problem> conflicts;
    for (const Problem& problem : problems)
        if (!problem.key.empty())
            conflicts.push_back({problem.message, nearestKey(problem.key)});
    const auto unread = std::ssize(conflicts);
    constexpr auto secure = "secure_mpc.enabled";
    const bool isDeclined = given.contains(secure) && !settings.flag(secure);
    completeAndCheck(settings, conflicts);
    if (isDeclined && settings.flag(secure)) {
        settings.set(secure, false);
        conflicts.push_back(
            {Message::tr("distributed_dp cannot do without secure aggregation, since no client "
                         "adds enough noise alone. Turn it on, or choose another strategy."),
             secure});
    }
    conflicts.erase(conflicts.begin(), conflicts.begin() + unread);
    for (const Problem& conflict : conflicts) {
        // A misspelt key is one mistake, not also a missing key.
        const bool isExplained = std::ranges::any_of(problems, [&](const Problem& problem) {
            return !problem.key.empty() && !given.contains(conflict.key) &&
                   conflict.key.starts_with(nearestKey(problem.key));
        });
        if (!isExplained)
            problems.push_back(locate(conflict));
    }
    if (!problems.empty() || !TunerOptions::methodIn(settings))
        return;
    space = searchSpaceOf(settings);
    std::set<const SettingSpec*> specs;
    for (const SettingSpec& spec : schema())
        specs.insert(&spec);
    unusedInSpace = unusedIn(space, std::move(specs), settings);
}

Settings Experiment::with(const Candidate& candidate) const {
    Settings own = asGiven;
    own.set("tuner.method", "none");
    for (const auto& [key, value] : candidate)
        own.set(key, value);
    std::vector<Problem> conflicts;
    completeAndCheck(own, conflicts);
    if (!conflicts.empty())
        throw InputError(conflicts);
    return own;
}

bool Experiment::uses(const SettingSpec& spec) const {
    return spec.isUsed(settings) || (!space.dimensions.empty() && !unusedInSpace.contains(&spec));
}

std::vector<std::string> Experiment::unusedKeys() const {
    if (study)
        return study->unusedKeys();
    std::vector<std::string> keys;
    for (const SettingSpec& spec : schema())
        if (given.contains(spec.key) && (!uses(spec) || isTunedIn(*this, spec)))
            keys.push_back(spec.key);
    return keys;
}

Problem Experiment::locate(Problem problem) const {
    if (!problem.source.empty() || problem.key.empty())
        return problem;
    const auto origin = given.find(problem.key);
    problem.source = origin != given.end() ? origin->second.source : source;
    problem.line = origin != given.end() ? origin->second.line : 0;
    return problem;
}

} // namespace pb
