#include "report/portable_yaml.h"

#include "config/schema.h"
#include "config/structure.h"
#include "config/writer.h"

#include <QDir>
#include <QRegularExpression>

namespace pb {
namespace {

using Paths = std::vector<std::pair<std::string, std::string>>; // each with its setting's key

/// A setting is either under its section, or named in full by a variant or an axis.
void gatherPaths(const Json& mapping, const std::string& section, Paths& paths) {
    for (const auto& [name, value] : mapping.items()) {
        if (value.is_object())
            gatherPaths(value, name, paths);
        if (!value.is_string())
            continue;
        const SettingSpec* spec =
            findSetting(name.contains('.') ? name : std::string(section).append(".").append(name));
        const auto& path = value.get_ref<const std::string&>();
        if (spec != nullptr && spec->isPath() &&
            std::ranges::count(paths, path, &Paths::value_type::first) == 0)
            paths.emplace_back(path, spec->key);
    }
}

void replaceValue(QString& yaml, const std::string& before, const std::string& after) {
    const QRegularExpression value(
        "(?<=: )" + QRegularExpression::escape(QString::fromStdString(toYaml(before))) +
        "(?=[,}\n])");
    const QString replacement = QString::fromStdString(toYaml(after));
    for (auto match = value.match(yaml); match.hasMatch();
         match = value.match(yaml, match.capturedStart() + replacement.size()))
        yaml.replace(match.capturedStart(), match.capturedLength(), replacement);
}

/// It keeps the suffix, which tells a file's format.
std::string nameFor(const std::string& path, const std::map<std::string, std::string>& taken) {
    static const QRegularExpression unsafe(R"([^A-Za-z0-9._-]+|^\.+)");
    const QString whole = QDir::cleanPath(QString::fromStdString(path));
    const QString own = whole == QDir::homePath() ? QString() : QFileInfo(whole).fileName();
    const std::string stem =
        own.isEmpty() ? "data" : QString(own).replace(unsafe, "_").toStdString();
    std::string name = stem;
    for (int copy = 2; taken.contains(name); ++copy)
        name = std::to_string(copy) + '_' + stem;
    return name;
}

} // namespace

PortableYaml PortableYaml::of(const QString& yaml) {
    static const QRegularExpression outputFolder("^  output_dir: .*\n",
                                                 QRegularExpression::MultilineOption);
    PortableYaml portable{QString(yaml).remove(outputFolder)};
    Paths paths;
    gatherPaths(parseStructure(portable.text.toStdString()), "", paths);
    for (const auto& [path, key] : paths) {
        const std::string name = nameFor(path, portable.inputs);
        portable.inputs[name] = key;
        replaceValue(portable.text, path, placeholder(name));
    }
    // A description can name a path too.
    if (QDir::homePath() != QDir::rootPath())
        portable.text.replace(QDir::homePath() + '/', "HOME/");
    return portable;
}

void PortableYaml::fill(const std::string& name, const QString& path) {
    replaceValue(text, placeholder(name), path.toStdString());
}

} // namespace pb
