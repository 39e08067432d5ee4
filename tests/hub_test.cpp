#include "io/hub.h"
#include "tests/data_support.h"
#include "tests/support.h"

#include <QCryptographicHash>
#include <QTcpServer>
#include <QTcpSocket>

namespace pb::tests {
namespace {

const QByteArray& commit() {
    static const QByteArray hash(40, 'c');
    return hash;
}

QByteArray sha256(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// A web server on the loopback address that answers each request once and hangs up.
class Server : public QTcpServer {
public:
    explicit Server(const std::function<QByteArray(const QByteArray& path,
                                                   const QByteArray& request)>& answer) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, answer] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, answer, socket] {
                if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                    return;
                const QByteArray request = socket->readAll();
                requests += request.toLower();
                socket->write(answer(request.split(' ').at(1), request.toLower()));
                socket->disconnectFromHost();
            });
        });
    }

    [[nodiscard]] QByteArray url() const {
        return "http://127.0.0.1:" + QByteArray::number(serverPort());
    }

    QByteArray requests; ///< All so far, in lower case.
};

QByteArray reply(const QByteArray& status, const QByteArray& headers, const QByteArray& body = {}) {
    return "HTTP/1.1 " + status +
           "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n" +
           headers + "\r\n" + body;
}

/// The Hub, which describes each file and redirects to a separate store for its bytes.
class FakeHub {
public:
    FakeHub() {
        qputenv("HF_ENDPOINT", hub.url());
        qputenv("HF_HUB_CACHE", cache.path().toUtf8());
        qputenv("HF_TOKEN", "secret");
        qputenv("HF_HUB_OFFLINE", "0");
    }

    QString fetch() {
        return HubRepository(HubRepository::Type::Model, "owner/name", task)
            .fetch("model.safetensors");
    }

    std::map<QByteArray, QByteArray> files = {
        {"model.safetensors", QByteArray(300'000, 'w') + "end"}};
    std::function<QByteArray(QByteArray)> spoil; ///< Applied once, to the store's next answer.
    Scratch cache;
    Control control;
    Task task{control, {}};
    Server store{[this](const QByteArray& path, const QByteArray& request) {
        const qsizetype offset =
            QRegularExpression(R"(range: bytes=(\d+)-)").match(request).captured(1).toInt();
        const QByteArray answer = reply(offset > 0 ? "206 Partial Content" : "200 OK", {},
                                        files.at(path.mid(1)).mid(offset));
        return spoil ? std::exchange(spoil, {})(answer) : answer;
    }};
    Server hub{[this](const QByteArray& path, const QByteArray&) {
        Json listing = {{"sha", commit().toStdString()}};
        for (const auto& [name, bytes] : files) {
            listing["siblings"].push_back({{"rfilename", name.toStdString()}});
            if (path.endsWith("/resolve/main/" + name) ||
                path.endsWith("/resolve/" + commit() + '/' + name))
                return reply(
                    "302 Found",
                    "Location: " + store.url() + '/' + name + "\r\nX-Repo-Commit: " + commit() +
                        "\r\nX-Linked-Etag: \"" + sha256(bytes) +
                        "\"\r\nX-Linked-Size: " + QByteArray::number(bytes.size()) + "\r\n");
        }
        return path == "/api/datasets/Falah/Alzheimer_MRI/revision/main"
                   ? reply("200 OK", {}, listing.dump().c_str())
                   : reply("404 Not Found", {});
    }};
};

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private slots:
    void downloadsIntoTheHubsOwnCache() {
        FakeHub fake;
        const QByteArray& bytes = fake.files.at("model.safetensors");
        const QString path = fake.fetch();
        QCOMPARE(path, fake.cache.filePath("models--owner--name/snapshots/" + commit() +
                                           "/model.safetensors"));
        QCOMPARE(QFileInfo(path).readSymLink(), "../../blobs/" + sha256(bytes));
        QVERIFY(readBytes(path, 1 << 20) == bytes);
        QVERIFY(fake.hub.requests.contains("authorization: bearer secret"));
        QVERIFY(fake.store.requests.startsWith("get ") && !fake.store.requests.contains("secret"));

        fake.hub.requests.clear();
        qputenv("HF_HUB_OFFLINE", "1");
        QCOMPARE(fake.fetch(), path);
        fake.cache.write("models--owner--name/blobs/" + sha256(bytes), "damaged");
        VERIFY_CONTAINS(refusal([&] { fake.fetch(); }), "HF_HUB_OFFLINE");
        QVERIFY(fake.hub.requests.isEmpty());
        qputenv("HF_HUB_OFFLINE", "0");
        QVERIFY(readBytes(fake.fetch(), 1 << 20) == bytes);
    }

    void resumesADroppedDownload() {
        FakeHub fake;
        fake.spoil = [](const QByteArray& answer) { return answer.chopped(1003); };
        QVERIFY_THROWS_EXCEPTION(Error, fake.fetch());
        QVERIFY(readBytes(fake.fetch(), 1 << 20) == fake.files.at("model.safetensors"));
        QVERIFY(fake.store.requests.contains("range: bytes="));
    }

    void discardsAWrongDownload() {
        FakeHub fake;
        fake.spoil = [](QByteArray answer) { return answer.replace("wend", "wEND"); };
        QVERIFY_THROWS_EXCEPTION(Error, fake.fetch());
        QVERIFY(QDir(fake.cache.filePath("models--owner--name/blobs")).isEmpty());
        QVERIFY(readBytes(fake.fetch(), 1 << 20).endsWith("wend"));
    }

    void canBeCancelledAndNamesWhatIsMissing() {
        FakeHub fake;
        VERIFY_CONTAINS(
            refusal([&] {
                HubRepository(HubRepository::Type::Model, "owner/name", fake.task).fetch("other");
            }),
            "no owner/name other");
        VERIFY_CONTAINS(
            refusal([&] { HubRepository(HubRepository::Type::Model, "../name", fake.task); }),
            "owner/name");
        fake.spoil = [&](const QByteArray& answer) {
            fake.control.cancel();
            return answer;
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, fake.fetch());
    }

    void opensANamedDataSet() {
        FakeHub fake;
        fake.files = {{"README.md", "text"},
                      {"data/train-00000-of-00001-c08a.parquet", hubParquet({0, 1, 1}, {0, 0, 0})},
                      {"data/test-00000-of-00001-4411.parquet", hubParquet({1}, {0})}};
        const Settings named = Experiment::read({"dataset: {name: alzheimer_mri}"}).settings;
        Task preview = Task::quiet();
        QVERIFY_THROWS_EXCEPTION(DownloadNeeded, DataSource::open(named, preview));
        QVERIFY(fake.hub.requests.isEmpty());

        QCOMPARE(classCounts(DataSource::open(named, fake.task)), "well 1, ill 3");
        QCOMPARE(DataSource::open(named, preview).catalogue.indicesWith(Role::Test).size(), 1);

        const Scratch local;
        local.writeImage("a/1.png");
        local.writeImage("b/1.png");
        QCOMPARE(classCounts(openData(local.path(), {"name=alzheimer_mri"})), "a 1, b 1");
    }
};

std::unique_ptr<QObject> hubSuite() {
    return std::make_unique<HubTest>();
}

} // namespace pb::tests

#include "hub_test.moc"
