#include "io/cache.h"

#include "base/text.h"
#include "io/exhaustion.h"
#include "io/files.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

namespace pb::cache {
namespace {

constexpr auto kSuffix = ".entry";

struct Mapping {
    explicit Mapping(const QFile& file) {
        const auto size = static_cast<std::size_t>(file.size());
        void* address = mmap(nullptr, size, PROT_READ, MAP_SHARED, file.handle(), 0);
        if (address == MAP_FAILED)
            throw std::bad_alloc();
        bytes = {static_cast<const std::byte*>(address), size};
    }
    Mapping(const Mapping&) = delete;
    Mapping& operator=(const Mapping&) = delete;
    ~Mapping() { munmap(const_cast<std::byte*>(bytes.data()), bytes.size()); }

    std::span<const std::byte> bytes;
    std::jthread saving;
};

QString pathOf(const std::string& key) {
    return folder() + '/' + QString::fromStdString(key) + kSuffix;
}

/// The most recently used first.
QFileInfoList entries() {
    return QDir(folder()).entryInfoList({QString('*') + kSuffix}, QDir::Files, QDir::Time);
}

void shrinkTo(qint64 bytes) {
    for (const QFileInfo& entry : entries()) {
        bytes -= entry.size();
        if (bytes < 0)
            QFile::remove(entry.filePath());
    }
}

Error unwritable(const QString& cause) {
    return Error(Message::tr("The cache in %1 cannot be written (%2). Free some space, or set "
                             "PRIVACYBENCH_CACHE to another folder.")
                     .arg(verbatim(folder()))
                     .arg(verbatim(cause)));
}

} // namespace

Entry find(const std::string& key) {
    QFile file(pathOf(key));
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
        return nullptr;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    const auto mapping = std::make_shared<Mapping>(file);
    return {mapping, &mapping->bytes};
}

Entry store(const std::string& key, const std::function<void(const Append&)>& fill) {
    QDir().mkpath(folder());
    QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    // It has no name until it is whole, so a process that is killed leaves nothing behind.
    const auto file = std::make_shared<QTemporaryFile>(folder() + "/XXXXXX");
    if (!file->open())
        throw unwritable(file->errorString());
    fill([&](std::span<const std::byte> bytes) {
        if (const std::error_code cause = tryToWrite(*file, bytes))
            throw unwritable(QString::fromStdString(cause.message()));
    });

    const auto mapping = std::make_shared<Mapping>(*file);
    if (const qint64 room = limitInBytes() - file->size(); room >= 0) {
        shrinkTo(room);
        // Training need not wait for the disk, but the name must, or a power cut could leave zeros.
        mapping->saving = std::jthread([file, path = pathOf(key)] {
            QFile::remove(path);
            if (fdatasync(file->handle()) == 0 && file->rename(path))
                file->setAutoRemove(false);
        });
    }
    return {mapping, &mapping->bytes};
}

QString folder() {
    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/privacybench";
    return qEnvironmentVariable("PRIVACYBENCH_CACHE", usual) + "/data";
}

qint64 limitInBytes() {
    const QString text = qEnvironmentVariable("PRIVACYBENCH_CACHE_GB", "20");
    const double gigabytes = parseNumber(text.toStdString()).value_or(-1);
    if (gigabytes < 0 || gigabytes > 1e9)
        throw InputError(Message::tr("PRIVACYBENCH_CACHE_GB is '%1'. Give a number, such as 20.")
                             .arg(verbatim(text)));
    return static_cast<qint64>(gigabytes * 1e9);
}

qint64 sizeInBytes() {
    qint64 total = 0;
    for (const QFileInfo& entry : entries())
        total += entry.size();
    return total;
}

void clear() {
    shrinkTo(-1);
}

} // namespace pb::cache
