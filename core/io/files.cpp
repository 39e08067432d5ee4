#include "io/files.h"

#include "base/hash.h"
#include "io/exhaustion.h"

#include <QCoreApplication>
#include <QDir>
#include <QHash>
#include <QSaveFile>
#include <QStringDecoder>
#include <fcntl.h>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace pb {
namespace {

[[noreturn]] void refuseUnreadable(const QFile& file) {
    refuse(file.fileName(),
           Message::tr("The file cannot be read (%1). Check its path and permissions.")
               .arg(verbatim(file.errorString())));
}

/// A rename survives a power cut only once its folder is on the disk too.
void syncFolderOf(const QString& path) {
    const int folder =
        open(QFile::encodeName(QFileInfo(path).absolutePath()), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

std::string hashOfContents(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        refuseUnreadable(file);
    Sha256 hash;
    thread_local std::vector<char> buffer(1 << 18);
    while (const qint64 count = file.read(buffer.data(), std::ssize(buffer))) {
        if (count < 0)
            refuseUnreadable(file);
        hash.addBytes(std::as_bytes(std::span(buffer).first(count)));
    }
    return hash.finishAsHex();
}

} // namespace

QString translated(const Message& message) {
    return QString::fromStdString(message.text([](const std::string& pattern) {
        return QCoreApplication::translate("pb::Message", pattern.c_str()).toStdString();
    }));
}

void refuse(const QString& path, Message message) {
    throw InputError({Problem{.message = std::move(message), .source = path.toStdString()}});
}

QByteArray readBytes(const QString& path, qint64 limit) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        refuseUnreadable(file);
    const qint64 size = file.size();
    // A pipe or device has no size to go by.
    QByteArray bytes = size > limit ? QByteArray() : file.read(size > 0 ? size : limit + 1);
    if (std::max<qint64>(size, bytes.size()) > limit)
        refuse(path, Message::tr("The file is larger than the limit of %1 MB for its kind.")
                         .arg(static_cast<double>(limit) / 0x1p20));
    return bytes;
}

QString readText(const QString& path, qint64 limit) {
    return QString::fromUtf8(readUtf8(path, limit));
}

QByteArray readUtf8(const QString& path, qint64 limit) {
    QByteArray bytes = readBytes(path, limit);
    bool isValid = true;
    if (const auto marked = QStringDecoder::encodingForData(bytes)) {
        QStringDecoder decode(*marked);
        bytes = QString(decode(bytes)).toUtf8();
        isValid = !decode.hasError();
    }
    if (!isValid || !bytes.isValidUtf8() || bytes.contains('\0'))
        refuse(path, Message::tr("This is not UTF-8 text. Save the file as UTF-8."));
    return bytes;
}

std::optional<FileStamp> FileStamp::of(const QString& path) {
    using namespace std::chrono;
    const nanoseconds now = system_clock::now().time_since_epoch();
    struct stat status{};
    if (stat(QFile::encodeName(path), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    const auto changed = seconds(status.st_ctim.tv_sec) + nanoseconds(status.st_ctim.tv_nsec);
    // Two changes within one tick of the file system's clock get the same time.
    const nanoseconds tick = status.st_ctim.tv_nsec == 0 ? 2s : 20ms;
    if (now - changed < tick)
        return std::nullopt;
    return FileStamp{status.st_ino, status.st_size, changed};
}

std::string hashOfFile(const QString& path) {
    static std::mutex mutex;
    static QHash<QString, std::pair<FileStamp, std::string>> known;
    const auto stamp = FileStamp::of(path); // first, so that a change during the reading shows
    if (!stamp)
        return hashOfContents(path);
    {
        const std::scoped_lock lock(mutex);
        if (const auto found = known.constFind(path);
            found != known.cend() && found->first == stamp)
            return found->second;
    }
    std::string hash = hashOfContents(path);
    const std::scoped_lock lock(mutex);
    known.insert(path, {*stamp, hash});
    return hash;
}

void writeFile(const QString& path, std::span<const std::span<const std::byte>> parts,
               Access access) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw writeError(file);
    if (access == Access::OwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    for (const auto part : parts)
        writeWhole(file, part);
    if (!file.commit())
        throw writeError(file);
    syncFolderOf(path);
}

void writeFile(const QString& path, std::string_view text, Access access) {
    writeFile(path, std::array{std::as_bytes(std::span(text))}, access);
}

Error writeError(const QFileDevice& file) {
    return Error(Message::tr("%1 cannot be written (%2).")
                     .arg(verbatim(file.fileName()))
                     .arg(verbatim(file.errorString())));
}

QString resolvePath(const QString& path, const QString& base) {
    const QString expanded = path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
    return QDir::cleanPath(QDir(base).absoluteFilePath(expanded));
}

} // namespace pb
