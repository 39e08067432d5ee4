#pragma once

#include "io/task.h"

#include <QDir>
#include <QUrl>

namespace pb {

class Http;

/// The main branch of a Hugging Face Hub repository, read through the cache that the Hub's own
/// libraries use. A file that is in the cache is used without asking the network.
class HubRepository {
public:
    enum class Type : std::uint8_t { Model, DataSet };

    /// Throws InputError if `id` is not of the form owner/name.
    HubRepository(Type type, const QString& id, Task& task);

    /// The path of a whole, verified copy of a file.
    QString fetch(const QString& file);
    /// Asks the Hub, and makes later fetches keep to the commit that it names.
    QStringList listRemoteFiles();
    [[nodiscard]] QStringList listCachedFiles() const;

private:
    [[nodiscard]] Http connect() const;
    [[nodiscard]] QString snapshotPath(const QString& file) const;
    void requireSuccess(int status, const QString& file) const;
    void download(Http& http, const QUrl& url, const QString& blob, qint64 size);

    Type m_type;
    QString m_id;
    Task& m_task;
    QString m_endpoint;
    QDir m_folder;
    QString m_commit; ///< Empty until the cache or the Hub gives one.
    bool m_isPinned = false;
};

} // namespace pb
