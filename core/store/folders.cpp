#include "store/folders.h"

#include <QDateTime>
#include <QRegularExpression>

namespace pb {

InputError damaged(const QString& path) {
    return InputError(Message::tr("%1 is damaged. Restore it from a copy, or start a new run.")
                          .arg(verbatim(path)));
}

Json readJson(const QString& path) {
    const QByteArray bytes = readBytes(path, 256 << 20);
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
