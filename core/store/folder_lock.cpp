#include "store/folder_lock.h"

#include "base/periodic.h"
#include "io/files.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QUuid>
#include <fcntl.h>
#include <iostream>
#include <sys/stat.h>

namespace pb {
namespace {

using namespace std::chrono_literals;

constexpr auto kName = "run.lock";

QByteArray machineLine() {
    return QSysInfo::machineHostName().toUtf8() + '\n';
}

/// Opening it afresh makes a network file system fetch it.
QByteArray signatureIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(1024) : QByteArray();
}

/// `knowsThisMachine`: whether a lock has shown that no process here holds the file.
bool isFreshlySigned(const QString& path, bool knowsThisMachine) {
    const QByteArray signature = signatureIn(path);
    return !signature.isEmpty() && !(knowsThisMachine && signature.startsWith(machineLine())) &&
           QFileInfo(path).lastModified().secsTo(QDateTime::currentDateTime()) <
               FolderLock::kSilence.count();
}

struct flock wholeFile() {
    struct flock range{};
    range.l_type = F_WRLCK;
    return range;
}

/// A holder removes the file as it leaves, and a lock on a removed file excludes nobody.
bool isStillThere(const QFile& file) {
    struct stat opened{};
    struct stat named{};
    return fstat(file.handle(), &opened) == 0 &&
           stat(QFile::encodeName(file.fileName()), &named) == 0 && opened.st_ino == named.st_ino;
}

} // namespace

FolderLock::FolderLock(const QDir& folder)
    : m_file(folder.filePath(kName)),
      m_signature(machineLine() + QUuid::createUuid().toByteArray() + '\n') {
    for (const QDeadlineTimer patience(500ms); !tryToTake(); std::this_thread::sleep_for(20ms)) {
        m_file.close();
        if (patience.hasExpired())
            throw InputError(Message::tr("Another process is running %1. Wait for it or stop it. "
                                         "If it died on another machine, try again in a minute.")
                                 .arg(verbatim(folder.path())));
    }
    m_heartbeat = repeatEvery(2s, [this] { keepFresh(); });
}

FolderLock::~FolderLock() {
    m_heartbeat = {};
    if (signatureIn(m_file.fileName()) == m_signature)
        QFile::remove(m_file.fileName()); // while it is still locked
}

bool FolderLock::isHeld(const QDir& folder) {
    QFile file(folder.filePath(kName));
    if (!file.open(QIODevice::ReadOnly))
        return false;
    struct flock range = wholeFile();
    const bool hasLocks = fcntl(file.handle(), F_OFD_GETLK, &range) == 0;
    return (hasLocks && range.l_type != F_UNLCK) || isFreshlySigned(file.fileName(), hasLocks);
}

bool FolderLock::tryToTake() {
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw writeError(m_file);
    struct flock range = wholeFile();
    const bool isLocked = fcntl(m_file.handle(), F_OFD_SETLK, &range) == 0;
    if (!isLocked && (errno == EAGAIN || errno == EACCES))
        return false;
    if (!isStillThere(m_file) || isFreshlySigned(m_file.fileName(), isLocked))
        return false;
    // Resizing also sends what was written to the file's server.
    if (m_file.write(m_signature) != m_signature.size() || !m_file.resize(m_signature.size()))
        throw writeError(m_file);
    return true;
}

void FolderLock::keepFresh() {
    // Such as after a suspension. A clean stop would write over the new holder's files.
    const QByteArray found = signatureIn(m_file.fileName());
    const QFileInfo named(m_file.fileName());
    const bool wasRemoved = !named.exists() && !named.dir().isEmpty(); // by a holder that has left
    if (wasRemoved || (!found.isEmpty() && found != m_signature)) {
        std::cerr << translated(Message::tr("Another process has taken over %1.\n")
                                    .arg(verbatim(m_file.fileName())))
                         .toStdString();
        std::_Exit(EXIT_FAILURE);
    }
    futimens(m_file.handle(), nullptr);
}

} // namespace pb
