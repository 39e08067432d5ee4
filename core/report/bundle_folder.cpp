#include "report/bundle_folder.h"

#include "store/folders.h"

#include <QDirIterator>

namespace pb {
namespace {

constexpr auto kManifest = "bundle.json";

bool isThere(const QFileInfo& file) {
    return file.exists() || file.isSymLink();
}

InputError inTheWay(const QString& path) {
    return InputError(
        Message::tr("%1 is not a file that `report` wrote, or has been changed since. "
                    "Move it, or choose another folder.")
            .arg(verbatim(path)));
}

/// The earlier bundle's files that are still there.
QStringList ownFilesIn(const QDir& out) {
    const QString manifest = out.filePath(kManifest);
    if (!isThere(QFileInfo(manifest)))
        return {};
    const Json hashes = readJson(manifest).value("privacybench_files", Json());
    if (!hashes.is_object())
        throw inTheWay(manifest);
    QStringList files;
    for (const auto& [name, hash] : hashes.items()) {
        const QString relative = QString::fromStdString(name);
        const QFileInfo file(out.filePath(relative));
        if (!isThere(file))
            continue;
        if (!file.canonicalFilePath().startsWith(out.canonicalPath() + '/') || !file.isFile() ||
            hash != hashOfFile(file.filePath()))
            throw inTheWay(file.filePath());
        files << relative;
    }
    return files;
}

void requireRoomFor(const QString& name, const QDir& out) {
    if (isThere(QFileInfo(out.filePath(name))))
        throw inTheWay(out.filePath(name));
    for (QString folder = QFileInfo(name).path(); folder != "."; folder = QFileInfo(folder).path())
        if (const QFileInfo there(out.filePath(folder));
            there.isSymLink() || (there.exists() && !there.isDir()))
            throw inTheWay(there.filePath());
}

} // namespace

QStringList replaceBundle(const QString& staged, const QString& out) {
    const QDir source(staged);
    const QDir target(out);
    QStringList files;
    for (QDirIterator file(staged, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        files << source.relativeFilePath(file.next());
    files.sort();

    const QStringList earlier = ownFilesIn(target);
    const QSet<QString> replaceable(earlier.begin(), earlier.end());
    std::map<std::string, std::string> hashes;
    for (const QString& name : files) {
        if (!replaceable.contains(name))
            requireRoomFor(name, target);
        hashes[name.toStdString()] = hashOfFile(source.filePath(name));
    }

    // In this order, a crash leaves no file that the manifest does not list.
    makeFolder(out);
    for (const QString& name : earlier) {
        if (QFile file(target.filePath(name)); !file.remove())
            throw writeError(file);
        for (QString folder = QFileInfo(name).path(); folder != "." && target.rmdir(folder);)
            folder = QFileInfo(folder).path();
    }
    writeFile(target.filePath(kManifest),
              dump({{"format_version", kFormatVersion}, {"privacybench_files", hashes}}, 2));
    for (const QString& name : files) {
        makeFolder(QFileInfo(target.filePath(name)).path());
        if (QFile file(source.filePath(name)); !file.rename(target.filePath(name)))
            throw Error(Message::tr("%1 cannot be written: %2")
                            .arg(verbatim(target.filePath(name)))
                            .arg(verbatim(file.errorString())));
    }
    return files << kManifest;
}

} // namespace pb
