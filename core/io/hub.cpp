#include "io/hub.h"

#include "base/text.h"
#include "io/exhaustion.h"
#include "io/files.h"
#include "io/http.h"
#include "io/json.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <filesystem>

namespace pb {
namespace {

QString variable(const char* name, const QString& otherwise) {
    return qEnvironmentVariableIsEmpty(name) ? otherwise : qEnvironmentVariable(name);
}

QString hubHome() {
    return resolvePath(
        variable("HF_HOME", QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                                "/huggingface"),
        {});
}

QByteArray firstLineOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine(4096).trimmed() : QByteArray();
}

QByteArray token() {
    const QString stored =
        firstLineOf(resolvePath(variable("HF_TOKEN_PATH", hubHome() + "/token"), {}));
    return variable("HF_TOKEN", variable("HUGGING_FACE_HUB_TOKEN", stored)).trimmed().toUtf8();
}

bool isOffline() {
    return QStringList{"1", "true", "yes", "on"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE"),
                                                          Qt::CaseInsensitive);
}

/// Hashes become file names, so nothing else may pass for one.
bool isHash(const QString& text) {
    static const QRegularExpression hex(R"(\A([0-9a-f]{40}|[0-9a-f]{64})\z)");
    return hex.match(text).hasMatch();
}

/// A large file is named by its SHA-256, and a small one by git's SHA-1.
bool matchesHash(const QString& path, const QString& expected) {
    if (expected.size() == 64)
        return hashOfFile(path) == expected.toStdString();
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData("blob " + QByteArray::number(file.size()) + '\0');
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) &&
           hash.result().toHex() == expected.toUtf8();
}

Error notTheHub(const QString& endpoint) {
    return Error(
        Message::tr(
            "%1 did not answer as the Hugging Face Hub does. Check HF_ENDPOINT and any proxy.")
            .arg(verbatim(QUrl(endpoint).host())));
}

QString header(const Http::Response& response, const char* preferred, const char* otherwise) {
    QString text =
        response.headers.value(preferred, response.headers.value(otherwise)).toByteArray();
    return text.remove("W/").remove('"');
}

} // namespace

HubRepository::HubRepository(Type type, const QString& id, Task& task)
    : m_type(type), m_id(id), m_task(task),
      m_endpoint(variable("HF_ENDPOINT", "https://huggingface.co")) {
    static const QRegularExpression ownerAndName(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    if (!ownerAndName.match(id).hasMatch())
        throw InputError(
            Message::tr("'%1' is not a Hub repository. Write owner/name.").arg(verbatim(id)));
    if (m_endpoint.endsWith('/'))
        m_endpoint.chop(1);
    const QString cache =
        variable("HF_HUB_CACHE", variable("HUGGINGFACE_HUB_CACHE", hubHome() + "/hub"));
    m_folder.setPath(resolvePath(cache, {}) + (type == Type::Model ? "/models--" : "/datasets--") +
                     QString(id).replace('/', "--"));
    if (const QString commit = firstLineOf(m_folder.filePath("refs/main")); isHash(commit))
        m_commit = commit;
}

QString HubRepository::fetch(const QString& file) {
    if (const QFileInfo cached(snapshotPath(file)); !m_commit.isEmpty() && cached.isFile()) {
        const QString name = QFileInfo(cached.canonicalFilePath()).fileName();
        // A preview only lists; the run that follows it checks.
        if (!isHash(name) || !m_task.mayDownload() || matchesHash(cached.filePath(), name))
            return cached.filePath();
    }
    Http http = connect();
    const auto urlAt = [&](const QString& revision) {
        return QUrl(m_endpoint + (m_type == Type::Model ? "/" : "/datasets/") + m_id + "/resolve/" +
                    revision + '/' + QUrl::toPercentEncoding(file, "/"));
    };
    const Http::Response facts = http.head(urlAt(m_isPinned ? m_commit : "main"));
    requireSuccess(facts.status, file);
    m_commit = header(facts, "x-repo-commit", "x-repo-commit");
    const QString hash = header(facts, "x-linked-etag", "etag");
    if (!isHash(m_commit) || !isHash(hash))
        throw notTheHub(m_endpoint);

    const QString blob = m_folder.filePath("blobs/" + hash);
    const QFileInfo link(snapshotPath(file));
    for (const QString& folder :
         {m_folder.filePath("blobs"), m_folder.filePath("refs"), link.path()})
        QDir().mkpath(folder);
    download(http, urlAt(m_commit), blob,
             header(facts, "x-linked-size", "content-length").toLongLong());
    QFile::remove(link.filePath());
    if (!QFile::link(link.dir().relativeFilePath(blob), link.filePath()) &&
        !QFile::copy(blob, link.filePath()) && !QFile::exists(link.filePath()))
        throw Error(Message::tr("%1 cannot be written.").arg(verbatim(link.filePath())));
    writeFile(m_folder.filePath("refs/main"), m_commit.toStdString());
    return link.filePath();
}

QStringList HubRepository::listRemoteFiles() {
    Http http = connect();
    QByteArray body;
    const QUrl url(m_endpoint + (m_type == Type::Model ? "/api/models/" : "/api/datasets/") + m_id +
                   "/revision/main");
    requireSuccess(
        http.get(url, 0, [&](const Http::Response&, const QByteArray& piece) { body += piece; })
            .status,
        {});
    QStringList files;
    try {
        const Json listing = Json::parse(body.toStdString());
        m_commit = QString::fromStdString(listing.at("sha"));
        for (const Json& sibling : listing.at("siblings"))
            files << QString::fromStdString(sibling.at("rfilename"));
    } catch (const Json::exception&) {
        m_commit.clear();
    }
    const auto leavesItsFolder = [](const QString& file) { return file.split('/').contains(".."); };
    if (!isHash(m_commit) || std::ranges::any_of(files, leavesItsFolder))
        throw notTheHub(m_endpoint);
    m_isPinned = true;
    return files;
}

QStringList HubRepository::listCachedFiles() const {
    QStringList files;
    const QDir snapshot(snapshotPath({}));
    for (QDirIterator file(snapshot.path(), QDir::Files, QDirIterator::Subdirectories);
         !m_commit.isEmpty() && file.hasNext();)
        files << snapshot.relativeFilePath(file.next());
    return files;
}

Http HubRepository::connect() const {
    if (isOffline())
        throw InputError(Message::tr("%1 is not whole in %2, and HF_HUB_OFFLINE forbids "
                                     "downloading it. Unset that, or give a local copy.")
                             .arg(verbatim(m_id))
                             .arg(verbatim(m_folder.path())));
    if (!m_task.mayDownload())
        throw DownloadNeeded(
            Message::tr("%1 will be downloaded from the Hugging Face Hub when you run.")
                .arg(verbatim(m_id)));
    return {m_endpoint, token(), m_task};
}

QString HubRepository::snapshotPath(const QString& file) const {
    return m_folder.filePath("snapshots/" + m_commit + '/' + file);
}

void HubRepository::requireSuccess(int status, const QString& file) const {
    const Message what = verbatim((m_id + ' ' + file).trimmed());
    if (status == 401 || status == 403 || status == 404)
        throw InputError(Message::tr("The Hub has no %1 that you may read (HTTP %2). Check the "
                                     "name, and set HF_TOKEN if it is private or gated.")
                             .arg(what)
                             .arg(status));
    if (status >= 400)
        throw Error(Message::tr("The Hub could not send %1 (HTTP %2). Try again later.")
                        .arg(what)
                        .arg(status));
}

void HubRepository::download(Http& http, const QUrl& url, const QString& blob, qint64 size) {
    QLockFile lock(blob + ".privacybench.lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(std::chrono::milliseconds(200)) &&
           lock.error() == QLockFile::LockFailedError)
        m_task.throwIfCancelled();
    const QString hash = QFileInfo(blob).fileName();
    if (QFile::exists(blob) && matchesHash(blob, hash))
        return;

    QFile partial(blob + ".privacybench.incomplete");
    if (!partial.open(QIODevice::Append | QIODevice::Unbuffered))
        throw writeError(partial);
    const Message activity = Message::tr("Downloading %1 (%2 MB)")
                                 .arg(verbatim(m_id))
                                 .arg(formatNumber(static_cast<double>(size) / 1e6, 3));
    bool isFirstPiece = true;
    const auto keep = [&](const Http::Response& response, const QByteArray& piece) {
        if (std::exchange(isFirstPiece, false) && response.status != 206) // the range was ignored
            partial.resize(0);
        writeWhole(partial, std::as_bytes(std::span(piece.constData(), piece.size())));
        m_task.advance(activity, static_cast<double>(partial.size()), static_cast<double>(size));
    };
    constexpr int nothingLeft = 416;
    if (const int status = http.get(url, partial.size(), keep).status; status != nothingLeft)
        requireSuccess(status, {});
    partial.close();
    if (!matchesHash(partial.fileName(), hash)) {
        partial.remove();
        throw Error(
            Message::tr(
                "The download of %1 does not match its checksum, and was discarded. Try again.")
                .arg(verbatim(m_id)));
    }
    std::filesystem::rename(partial.fileName().toStdString(), blob.toStdString());
}

} // namespace pb
