#include "store/folders.h"

#include <QDateTime>
#include <QRegularExpression>
#include <filesystem>
#include <unistd.h>

namespace pb {

namespace {

// Without QDir, which is several times slower over thousands of runs.
void search(const std::string& folder, int depth, const char* manifest, const char* boundary,
            QStringList& found) {
    const auto holds = [&](const char* name) {
        return name != nullptr && ::access((folder + '/' + name).c_str(), F_OK) == 0;
    };
    if (holds(boundary))
        return;
    if (holds(manifest)) {
        found << QFile::decodeName(folder.c_str());
        return;
    }
    if (depth == 0)
        return;
    std::error_code error; // what cannot be listed holds nothing
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (entry->is_directory(ignored) && !entry->path().filename().native().starts_with('.'))
            search(entry->path(), depth - 1, manifest, boundary, found);
}

} // namespace

QStringList findFolders(const QString& root, int depth, const char* manifest,
                        const char* boundary) {
    QStringList found;
    search(QFile::encodeName(QDir(root).absolutePath()).toStdString(), depth, manifest, boundary,
           found);
    found.sort();
    return found;
}

InputError damaged(const QString& path) {
    return InputError(Message::tr("%1 is damaged. Restore it from a copy, or start a new run.")
                          .arg(verbatim(path)));
}

Json readJson(const QString& path) {
    const QByteArray bytes = readBytes(path, kLargestJson);
    Json json = Json::parse(bytes.begin(), bytes.end(), nullptr, false);
    if (!json.is_object())
        throw damaged(path);
    return json;
}

void requireKnownVersion(const Json& manifest, const QString& path) {
    const Json version = manifest.value("format_version", Json());
    if (!version.is_number_integer())
        throw damaged(path);
    if (version > kFormatVersion)
        throw InputError(Message::tr("%1 was written by a later PrivacyBench. Upgrade to open it.")
                             .arg(verbatim(path)));
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path) || !QFileInfo(path).isWritable())
        throw InputError(Message::tr("The folder %1 cannot be created or written. Choose another "
                                     "with --out or experiment.output_dir.")
                             .arg(verbatim(path)));
}

QString safeName(const std::string& name) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]+|^-)");
    return QString::fromStdString(name).replace(unsafe, "_").left(48);
}

QString newId(const std::string& name) {
    return safeName(name) + QDateTime::currentDateTime().toString("_yyyyMMdd_HHmmss");
}

QString makeNewFolder(const QString& parent, const std::string& name) {
    makeFolder(parent);
    const QString stem = newId(name);
    QString id = stem;
    // mkdir fails if the folder exists, so two processes never get the same one.
    for (int copy = 2; !QDir(parent).mkdir(id); ++copy) {
        if (!QDir(parent).exists(id))
            throw Error(Message::tr("No folder can be created in %1.").arg(verbatim(parent)));
        id = stem + '_' + QString::number(copy);
    }
    return id;
}

std::string timeNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
}

} // namespace pb
