#pragma once

#include "io/task.h"

#include <QNetworkAccessManager>
#include <QUrl>

namespace pb {

/// Blocking requests, for worker threads. It follows redirects itself, so that the token goes to
/// its own origin and to no other.
class Http {
public:
    struct Response {
        int status = 0;
        QHttpHeaders headers = {};
    };
    /// Gets each piece of a successful response's body.
    using Sink = std::function<void(const Response&, const QByteArray&)>;

    Http(QUrl origin, QByteArray token, const Task& task)
        : m_origin(std::move(origin)), m_token(std::move(token)), m_task(task) {}

    /// Stops at a redirect to another origin, since the headers that matter are on that redirect.
    Response head(const QUrl& url) { return follow(url, 0, {}); }
    /// From byte `offset`, if the server agrees. Throws Error if the connection fails.
    Response get(const QUrl& url, qint64 offset, const Sink& sink) {
        return follow(url, offset, sink);
    }

private:
    Response follow(QUrl url, qint64 offset, const Sink& sink);
    Response send(const QUrl& url, qint64 offset, const Sink& sink);
    [[nodiscard]] bool isOwnOrigin(const QUrl& url) const;

    QUrl m_origin;
    QByteArray m_token;
    const Task& m_task;
    QNetworkAccessManager m_network;
};

} // namespace pb
