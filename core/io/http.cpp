#include "io/http.h"

#include "io/files.h"

#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>

namespace pb {

Http::Response Http::follow(QUrl url, qint64 offset, const Sink& sink) {
    for (int hops = 0; hops < 10; ++hops) {
        Response response = send(url, offset, sink);
        if (response.status / 100 != 3)
            return response;
        const QUrl next =
            url.resolved(QUrl::fromEncoded(response.headers.value("location").toByteArray()));
        if (!sink && (!isOwnOrigin(next) || response.headers.contains("x-linked-etag")))
            return response;
        if (next.scheme() != "https" && next.scheme() != url.scheme())
            break;
        url = next;
    }
    throw Error(Message::tr("%1 redirects endlessly, or to a less secure address.")
                    .arg(verbatim(url.host())));
}

Http::Response Http::send(const QUrl& url, qint64 offset, const Sink& sink) {
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(std::chrono::minutes(2));
    request.setRawHeader("User-Agent", "privacybench");
    request.setRawHeader("Accept-Encoding",
                         "identity"); // so that sizes and ranges count the file's bytes
    if (offset > 0)
        request.setRawHeader("Range", "bytes=" + QByteArray::number(offset) + '-');
    if (!m_token.isEmpty() && isOwnOrigin(url))
        request.setRawHeader("Authorization", "Bearer " + m_token);

    const std::unique_ptr<QNetworkReply> reply(sink ? m_network.get(request)
                                                    : m_network.head(request));
    QEventLoop wait;
    QTimer tick;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &wait, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &wait, &QEventLoop::quit);
    QObject::connect(&tick, &QTimer::timeout, &wait, &QEventLoop::quit);
    tick.start(100);
    Response response;
    // The sink runs outside the event loop, so that it may throw.
    do {
        wait.exec();
        m_task.throwIfCancelled();
        response = {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(),
                    reply->headers()};
        if (sink && response.status / 100 == 2 && reply->bytesAvailable() > 0)
            sink(response, reply->readAll());
    } while (!reply->isFinished());

    if (reply->error() != QNetworkReply::NoError && response.status < 300)
        throw Error(Message::tr("The connection to %1 failed (%2). Check the network and try "
                                "again; a download goes on from where it stopped.")
                        .arg(verbatim(url.host()))
                        .arg(verbatim(reply->errorString().remove(url.toString()))));
    return response;
}

bool Http::isOwnOrigin(const QUrl& url) const {
    const int usualPort = url.scheme() == "https" ? 443 : 80;
    return url.scheme() == m_origin.scheme() && url.host() == m_origin.host() &&
           url.port(usualPort) == m_origin.port(usualPort);
}

} // namespace pb
