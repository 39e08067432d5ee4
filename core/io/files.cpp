#include "io/files.h"

#include "base/hash.h"
#include "io/exhaustion.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>
#include <fcntl.h>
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

std::string hashOfFile(const QString& path) {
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

QString readText(const QString& path, qint64 limit) {
    const QByteArray bytes = readBytes(path, limit);
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    QString text = decode(bytes);
    if (decode.hasError() || text.contains(QChar::Null))
        refuse(path, Message::tr("This is not UTF-8 text. Save the file as UTF-8."));
    return text;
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
