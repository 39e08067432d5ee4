#pragma once

#include <QDir>
#include <memory>
#include <thread>

namespace pb {

/// Keeps other processes from running a folder's work, also those on other machines that share it.
/// It is a lock of the file system, so it ends with its process. Some shared file systems do not
/// pass locks between machines, so the holder also signs the file and keeps its time fresh.
class FolderLock {
public:
    /// Another machine's signature counts for this long after it was last refreshed.
    static constexpr std::chrono::seconds kSilence{60};

    /// Throws InputError if another process has it.
    explicit FolderLock(const QDir& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// It only looks, so it never gets in a holder's way.
    static bool isHeld(const QDir& folder);

private:
    bool tryToTake();
    void keepFresh();

    QFile m_file;
    QByteArray m_signature;
    std::jthread m_heartbeat;
};

} // namespace pb
