#include "config/experiment.h"
#include "io/exhaustion.h"
#include "io/image_file.h"
#include "store/checkpoints.h"
#include "store/run_index.h"
#include "store/study_folder.h"
#include "tests/command.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QtEndian>
#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <functional>
#include <linux/capability.h>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <thread>
#include <vector>

namespace pb::tests {
namespace {

constexpr auto kSamples = SOURCE_FOLDER "/tests/fixtures/format-1";

/// A second or so of training, with an event at every step.
constexpr auto kKilled = "model: {architecture: small_cnn, dropout: 0.1}\n"
                         "dataset: {name: phantoms, n_samples: 130, image_size: 8, batch_size: 8}\n"
                         "training: {epochs: 14}\n"
                         "federated: {num_rounds: 14}\n"
                         "differential_privacy: {epsilon: 8, delta: 1e-5, accountant: rdp}\n"
                         "monitoring: {log_interval: 1}\n";

/// Its second run is the one that a test spoils.
QByteArray studyWith(const QByteArray& spoilt) {
    return QByteArray(kTiny) +
           "study:\n  variants:\n    first: {model.architecture: scattering}\n    spoilt: " +
           spoilt + "\n    last: {model.architecture: scattering, training.epochs: 1}\n";
}

QString statusesIn(const QString& study) {
    QStringList statuses;
    for (const RunSummary& run : StudyFolder::open(study).runs())
        statuses << qs(describe(run.status).text()).toLower();
    return statuses.join(' ');
}

/// The real program under a restriction that it cannot lift.
class Confined : public QProcess {
public:
    Confined(const Scratch& folder, const QString& arguments,
             const std::function<void()>& restriction) {
        setWorkingDirectory(folder.path());
        setChildProcessModifier(restriction);
        start(QCoreApplication::applicationDirPath() + "/privacybench", splitCommand(arguments));
        waitForFinished(kPatience);
    }

    [[nodiscard]] int status() const { return exitStatus() == NormalExit ? exitCode() : -1; }
};

std::function<void()> limit(int resource, rlim_t most) {
    return [=] {
        const rlimit both{most, most};
        setrlimit(resource, &both);
    };
}

void sendSignal(const QProcess& process, int signal) {
    if (process.processId() > 0)
        ::kill(static_cast<pid_t>(process.processId()), signal);
}

/// Follows both logs of a run over all its attempts.
class Logs {
public:
    explicit Logs(const RunFolder& folder)
        : m_public(folder.reader(Visibility::Public)),
          m_private(folder.reader(Visibility::Private)) {}

    /// How many steps and trials have been logged since the last call.
    int readNew() {
        int count = 0;
        for (EventReader* reader : {&m_public, &m_private})
            for (const Event& event : reader->readNew())
                count += static_cast<int>(event.type == "training" || event.type == "trial");
        return count;
    }

    /// Signals the process a seeded number of steps from now, and a seeded time into the next.
    void signalSoon(QProcess& process, int signal, QRandomGenerator& moments) {
        const QDeadlineTimer patience(kPatience);
        for (int left = moments.bounded(1, 16); left > 0 && !patience.hasExpired();
             left -= readNew())
            if (process.waitForFinished(1))
                return;
        std::this_thread::sleep_for(std::chrono::microseconds(moments.bounded(5000)));
        sendSignal(process, signal);
        process.waitForFinished(kPatience);
        readNew();
    }

private:
    EventReader m_public;
    EventReader m_private;
};

/// The releases charged to each ledger.
std::vector<std::int64_t> chargedIn(const RunFolder& folder) {
    std::vector<std::int64_t> counts;
    for (const Charges& ledger : readLedgers(folder)) {
        counts.push_back(0);
        for (const auto& charge : ledger)
            counts.back() += charge.count;
    }
    return counts;
}

std::vector<double> published(const RunFolder& folder, const std::string& name) {
    std::vector<double> values;
    for (const Event& event : folder.reader(Visibility::Public).readNew())
        if (const auto value = event.value(name); value && event.type == "progress")
            values.push_back(*value);
    return values;
}

QByteArray safetensors(const QByteArray& header, const QByteArray& data = {}) {
    QByteArray length(8, 0);
    qToLittleEndian<quint64>(header.size(), length.data());
    return length + header + data;
}

QByteArray numbered(const QString& pattern, int count) {
    QStringList items;
    for (int number = 1; number <= count; ++number)
        items << pattern.arg(number);
    return items.join(',').toUtf8();
}

} // namespace

class RobustnessTest : public QObject {
    Q_OBJECT

private slots:
    /// For the children. Tiny models gain nothing from threads, whose stacks count against a limit.
    void initTestCase() { qputenv("OMP_NUM_THREADS", "1"); }

    void aKilledRunLosesNothing_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("seed");
        int seed = 0;
        const auto row = [&](const char* name, const QStringList& settings) {
            QTest::newRow(name) << "--set " + settings.join(" --set ") << ++seed;
        };
        // Private steps are slower, so fewer leave as much time for the kills.
        const QString dp = "differential_privacy.enabled=true --set training.epochs=8 --set "
                           "federated.num_rounds=8";
        const QString simulated = "differential_privacy.secure_rng=false";
        const QString federated = "federated.enabled=true";
        const QString strategy = "differential_privacy.strategy=";
        const QString lots = "differential_privacy.lot_size=8";
        const QString grid = "tuner.grid.training.learning_rate=[1e-3,1e-2]";
        const QStringList tuned = {dp, grid, "tuner.method=papernot_steinke", "tuner.mu=15"};
        row("central", {"training.scheduler=cosine"});
        row("central DP", {dp});
        row("central DP, simulated", {dp, simulated});
        row("federated", {federated});
        row("federated, local DP-SGD", {federated, dp, strategy + "local_dp_privacy_engine"});
        row("federated, client DP", {federated, dp, strategy + "centralized_dp_server_fixed"});
        row("federated, distributed DP, simulated",
            {federated, dp, simulated, lots, "federated.num_rounds=70"});
        row("tuned", tuned);
        row("tuned, simulated", tuned + QStringList(simulated));
        row("searched", {grid, "tuner.method=tpe", "tuner.num_trials=2"});
    }

    /// Each row is killed twice: before any checkpoint was asked for, and after one.
    void aKilledRunLosesNothing() {
        QFETCH(QString, settings);
        QFETCH(int, seed);
        QRandomGenerator moments(seed);
        const Scratch scratch;
        scratch.write("killed.yaml", kKilled);
        const QString start = "run killed.yaml --json " + settings + " --out ";
        Command undisturbed(scratch, start + "whole");
        QVERIFY2(undisturbed.status() == 0, qPrintable(undisturbed.errors()));
        const RunFolder whole(scratch.filePath("whole"));
        const bool isGuaranteed = whole.summary().privacy.guarantee;

        const RunFolder folder(scratch.filePath("workspace/run"));
        Logs logs(folder);
        std::optional<TuningState> firstDraw;
        for (const int signal : {SIGKILL, SIGINT, SIGKILL}) {
            Command attempt(scratch, firstDraw ? "resume workspace/run" : start + "workspace/run");
            logs.signalSoon(attempt, signal, moments);
            QCOMPARE(attempt.status(), signal == SIGKILL ? -1 : 130);

            const RunIndex::Changes seen = RunIndex(scratch.filePath("workspace")).scan({});
            QVERIFY(seen.failures.empty());
            QCOMPARE(seen.runs.at(0).status,
                     signal == SIGKILL ? Status::Interrupted : Status::Cancelled);
            QVERIFY(!firstDraw || hasCheckpoint(folder));
            const TuningState tuning = readTuningState(folder);
            firstDraw = firstDraw.value_or(tuning);
            QVERIFY(tuning.drawn == firstDraw->drawn && tuning.slices == firstDraw->slices);
        }

        Command last(scratch, "resume workspace/run --json --include-private");
        QVERIFY2(last.status() == 0, qPrintable(last.errors()));
        const Json result = last.json();
        const Json expected = undisturbed.json();
        QCOMPARE(result.at("privacy"), expected.at("privacy"));
        if (settings.contains("papernot_steinke"))
            QCOMPARE(result.at("tuning").at("trials").size(),
                     firstDraw.value_or(TuningState()).drawn.size());
        if (!isGuaranteed) {
            QCOMPARE(result.at("reproducibility").at("weights_hash"),
                     expected.at("reproducibility").at("weights_hash"));
            return;
        }
        // A ledger that forgot a charge would show as an ε that falls, or a step that is repeated.
        const std::vector<double> spent = published(folder, "epsilon");
        QVERIFY(!spent.empty() && std::ranges::is_sorted(spent));
        QCOMPARE_LE(spent.back(), result.at("privacy").at("epsilon").get<double>());
        QCOMPARE_LE(spent.back(), 8.0);
        QVERIFY(std::ranges::equal(chargedIn(folder), chargedIn(whole), std::less_equal()));
        if (!settings.contains("federated")) { // where not every logged step is a charge
            constexpr std::size_t reportsOnResuming = 3;
            QCOMPARE_LE(spent.size(), published(whole, "epsilon").size() + reportsOnResuming);
        }
    }

    void aFullDiskFailsOneRun_data() {
        QTest::addColumn<QByteArray>("spoilt");
        QTest::addColumn<QString>("file");
        QTest::newRow("the model") << QByteArray("{}") << "model.safetensors";
        QTest::newRow("the log") << QByteArray(
                                        "{model.architecture: scattering, training.epochs: 300}")
                                 << "events.jsonl";
    }

    /// A limit on file size cuts a write short in the way that a full disk does.
    void aFullDiskFailsOneRun() {
        QFETCH(QByteArray, spoilt);
        QFETCH(QString, file);
        const Scratch scratch;
        scratch.write("s.yaml", studyWith(spoilt));
        Confined study(scratch, "run s.yaml --out out", limit(RLIMIT_FSIZE, 40'000));
        VERIFY_CONTAINS(study.readAllStandardError(),
                        file + " cannot be written (File too large). Free some space");
        QCOMPARE(study.status(), 1);
        QCOMPARE(statusesIn(scratch.filePath("out")), "completed failed completed");
        QCOMPARE(Command(scratch, "resume out").status(), 0);
    }

    void aFullDiskIsNamed() {
        QFile full("/dev/full");
        QVERIFY(full.open(QIODevice::WriteOnly));
        QVERIFY(tryToWrite(full, std::as_bytes(std::span("text"))) ==
                std::errc::no_space_on_device);
    }

    void aReadOnlyFolderFailsOneRun() {
        const Scratch scratch;
        scratch.write("s.yaml", studyWith("{}"));
        Confined(scratch, "run s.yaml --out out", limit(RLIMIT_FSIZE, 40'000)).close();
        const QString spoilt = StudyFolder::open(scratch.filePath("out")).jobs().at(0);
        const QFile::Permissions usual = QFile::permissions(spoilt);
        QFile::setPermissions(spoilt, QFile::ReadOwner | QFile::ExeOwner);
        // So that permissions bind root too.
        Confined study(scratch, "resume out", [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
        QFile::setPermissions(spoilt, usual);
        VERIFY_CONTAINS(study.readAllStandardError(), "cannot be written (Permission denied)");
        QCOMPARE(study.status(), 1);
        QCOMPARE(Command(scratch, "resume out").status(), 0);
    }

    void aVanishedFolderFailsOneRun() {
        const Scratch scratch;
        scratch.write("s.yaml", studyWith("{training.epochs: 100000}"));
        Command study(scratch, "run s.yaml --out out");
        QVERIFY(study.signalAfter("Epoch 3:", SIGCONT));
        const QString spoilt = StudyFolder::open(scratch.filePath("out")).jobs().at(0);
        QVERIFY(QDir().rename(spoilt, scratch.filePath("moved")));
        VERIFY_CONTAINS(study.errors(), "has been moved or deleted");
        QCOMPARE(study.status(), 1);
        QCOMPARE(statusesIn(scratch.filePath("out")), "completed failed completed");
        QCOMPARE(RunFolder::open(scratch.filePath("moved")).summary().status, Status::Interrupted);
        VERIFY_CONTAINS(Command(scratch, "resume out").errors(), "count as failed: 1");
        VERIFY_CONTAINS(Command(scratch, "run s.yaml --out out").errors(), "cannot grow");
    }

    void aLoneRunThatVanishesSaysSoOnce() {
        const Scratch scratch;
        Command run(scratch, "run tiny.yaml --json --out out --set training.epochs=100000");
        QVERIFY(run.signalAfter("Epoch 1:", SIGCONT));
        QVERIFY(QDir().rename(scratch.filePath("out"), scratch.filePath("moved")));
        QCOMPARE(run.status(), 1);
        QVERIFY(run.errors().endsWith("use `resume` on it.\n"));
        run.setReadChannel(QProcess::StandardOutput);
        QCOMPARE(run.json().at("status"), "failed");
    }

    void runningOutOfMemoryFailsOneRun() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer reserves more memory than the limit allows.");
#endif
        const Scratch scratch;
        // One step wants more than the limit at once, so little memory is ever touched.
        scratch.write("s.yaml", studyWith("{model.architecture: resnet18, dataset: {n_samples: 40, "
                                          "image_size: 1024, batch_size: 40}}") +
                                    "training.device: cpu\ntraining.precision: fp32\n");
        Confined study(scratch, "run s.yaml --out out", limit(RLIMIT_DATA, 2'000'000'000));
        VERIFY_CONTAINS(study.readAllStandardError(), "Out of memory. Lower dataset.batch_size");
        QCOMPARE(study.status(), 1);
        QCOMPARE(statusesIn(scratch.filePath("out")), "completed failed completed");
    }

    void aFullGpuIsNamed() {
        for (const char* text :
             {"CUDA out of memory. Tried to allocate 2.00 GiB.", "CUDA error: out of memory",
              "CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"})
            VERIFY_CONTAINS(qs(memoryShortage(std::runtime_error(text)).value_or(Message()).text()),
                            "The GPU is out of memory");
        QVERIFY(!memoryShortage(std::runtime_error("shapes differ")));
    }

    void aDroppedDownloadFailsOneRun() {
        QTcpServer hub;
        QVERIFY(hub.listen(QHostAddress::LocalHost));
        connect(&hub, &QTcpServer::newConnection, &hub, [&] {
            QTcpSocket* socket = hub.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                const bool wantsBody = socket->readAll().startsWith("GET");
                socket->write("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 1000\r\n"
                              "X-Repo-Commit: " +
                              QByteArray(40, 'c') + "\r\nETag: " + QByteArray(64, 'e') +
                              "\r\n\r\n" + (wantsBody ? "only a part" : ""));
                socket->disconnectFromHost();
            });
        });
        const Scratch scratch;
        scratch.write("s.yaml", studyWith("{model: {architecture: resnet18, pretrained: true}}"));
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(hub.serverPort()));
        qputenv("HF_HUB_OFFLINE", "0");
        Command study(scratch, "run s.yaml --out out");
        qputenv("HF_HUB_OFFLINE", "1");
        qunsetenv("HF_ENDPOINT");
        QTRY_COMPARE_WITH_TIMEOUT(study.state(), QProcess::NotRunning, kPatience);
        VERIFY_CONTAINS(study.errors(), "The connection to 127.0.0.1 failed");
        QCOMPARE(statusesIn(scratch.filePath("out")), "completed failed completed");
    }

    void twoInstancesShareAWorkspace() {
        const Scratch scratch;
        const QString arguments = "run tiny.yaml --json --set experiment.output_dir=workspace";
        Command first(scratch, arguments);
        Command second(scratch, arguments);
        const Json one = first.json();
        const Json other = second.json();
        QCOMPARE_NE(one.at("folder"), other.at("folder"));
        QCOMPARE(one.at("reproducibility"), other.at("reproducibility"));

        Command holder(scratch, "run tiny.yaml --out workspace/held --set training.epochs=100000");
        QVERIFY(holder.signalAfter("Epoch 1:", SIGSTOP));
        const QString refused = Command(scratch, "resume workspace/held").errors();
        const RunIndex::Changes seen = RunIndex(scratch.filePath("workspace")).scan({});
        sendSignal(holder, SIGKILL);
        QCOMPARE(holder.status(), -1);
        VERIFY_CONTAINS(refused, "Another process is running");
        QCOMPARE(std::ranges::count(seen.runs, Status::Completed, &RunSummary::status), 2);
        QCOMPARE(std::ranges::count(seen.runs, Status::Running, &RunSummary::status), 1);
    }

    void yamlPastALimitIsRefused_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& rest, const char* expected) {
            QTest::newRow(name) << kTiny + rest << expected;
        };
        QByteArray multiplied = "study:\n  sweep:\n    a0: &a0 [1, 2]\n";
        for (int level = 1; level < 7; ++level)
            multiplied += QString("    a%1: &a%1 [%2]\n")
                              .arg(level)
                              .arg(QString("*a%1,").arg(level - 1).repeated(50))
                              .toUtf8();
        row("size", QByteArray(1 << 20, '#'), "limit of 1 MB");
        row("brackets", "a: " + QByteArray(1'000'000, '['), "nested over 32 deep");
        row("blocks", "a:\n" + QByteArray("- ").repeated(400'000), "nested over 32 deep");
        row("values", "a: [" + QByteArray("1,").repeated(400'000) + ']', "over 100000 keys");
        row("aliases", "a: &a 1\nb: [" + QByteArray("*a,").repeated(1001) + ']', "1000 aliases");
        row("aliases that multiply", multiplied, "holds over 1 MB");
        row("an alias in itself", "study: {sweep: &a {b: *a}}", "nested over 8 deep");
        row("a long key", "? " + QByteArray(500'000, 'k') + "\n: 1", "Unknown key");
        row("one axis", "study.sweep: {training.epochs: [" + numbered("%1", 40'000) + "]}",
            "over 2000 values");
        row("two axes",
            "study.sweep: {training.epochs: [" + numbered("%1", 50) + "], dataset.batch_size: [" +
                numbered("%1", 50) + "]}",
            "over 2000 combinations");
        row("runs", "study.seeds: {from: 0, to: 4000000000}", "over 10000 runs");
    }

    void yamlPastALimitIsRefused() {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, expected);
        const Scratch scratch;
        const QString message = refusal([&] {
            throw InputError(
                Experiment::read(Document::open(scratch.write("a.yaml", yaml))).problems);
        });
        VERIFY_CONTAINS(message, expected);
        QCOMPARE_LT(message.size(), 400);
    }

    void weightsPastALimitAreRefused_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("expected");
        const QString tensor = R"("%1":{"dtype":"F32","shape":[1],"data_offsets":[0,4]})";
        QTest::newRow("header") << safetensors(QByteArray((16 << 20) + 1, ' ')) << "limit of 16 MB";
        QTest::newRow("nesting") << safetensors(R"({"a":)" + QByteArray(400'000, '[') +
                                                QByteArray(400'000, ']') + R"(,"b":1,"c":1})")
                                 << "not a safetensors file";
        QTest::newRow("keys") << safetensors('{' + numbered(R"("%1":0)", 100'000) + '}')
                              << "not a safetensors file";
        QTest::newRow("overlap") << safetensors('{' + numbered(tensor, 2) + '}', "1234")
                                 << "not a safetensors file";
    }

    void weightsPastALimitAreRefused() {
        QFETCH(QByteArray, file);
        QFETCH(QString, expected);
        const Scratch scratch;
        scratch.write("private/checkpoint.safetensors", file);
        VERIFY_CONTAINS(refusal([&] { readCheckpoint(RunFolder(scratch.path())); }), expected);
    }

    void anImagePastTheLimitIsRefused() {
        VERIFY_CONTAINS(refusal([] { decodeImage("P5 8193 8192 255 ", "wide.pgm"); }),
                        "wide.pgm: The image is 8193 × 8192, which is over the limit");
    }

    void storedRunsOpenWhole_data() {
        QTest::addColumn<bool>("isGuaranteed");
        QTest::addColumn<bool>("isAudited");
        QTest::newRow("plain") << false << false;
        QTest::newRow("guaranteed") << true << false;
        QTest::newRow("audited") << true << true;
    }

    void storedRunsOpenWhole() {
        QFETCH(bool, isGuaranteed);
        QFETCH(bool, isAudited);
        const RunFolder folder = RunFolder::open(QDir(kSamples).filePath(QTest::currentDataTag()));
        const RunSummary run = folder.summary();
        QCOMPARE(run.status, Status::Completed);
        QCOMPARE(run.privacy.guarantee, isGuaranteed);
        QCOMPARE(!run.canaryType.empty(), isAudited);
        QVERIFY(run.result("accuracy"));
        folder.requireUnchangedConfiguration();
        QVERIFY(Experiment::read(Document::open(folder.configurationFile())).problems.empty());
        for (const Visibility log : {Visibility::Public, Visibility::Private})
            if (QFile::exists(folder.logFile(log)))
                QCOMPARE(std::ssize(folder.reader(log).readNew()),
                         readBytes(folder.logFile(log), 1 << 20).count('\n'));
        QCOMPARE(folder.result(false).at("results").at("training_loss").is_string(), isGuaranteed);
        const Json whole = folder.result(true);
        QVERIFY(whole.at("results").at("training_loss").is_number());
        QCOMPARE(whole.contains("audit") && whole.at("audit").at("membership_auc").is_number(),
                 isAudited);
        if (isGuaranteed)
            QCOMPARE(chargedIn(folder).at(0), run.privacy.steps.value_or(0));
    }

    void storedStudiesOpenWhole() {
        for (const char* name : {"image-study", "regression-study"}) {
            const StudyFolder study = StudyFolder::open(QDir(kSamples).filePath(name));
            study.requireUnchangedConfiguration();
            QCOMPARE(statusesIn(study.path()), "completed completed completed completed");
            QVERIFY(Experiment::read(Document::open(study.configurationFile())).study);
            std::set<std::string> ids;
            study.visitResults(true, [&](const RunSummary&, const Json& result) {
                if (result.at("reproducibility").at("data_hash") != "withheld")
                    ids.insert(result.at("experiment_id").get<std::string>());
            });
            QCOMPARE(ids.size(), study.summary().plannedRuns);
        }
    }

    void storedWorkGoesOn() {
        const Scratch scratch;
        std::filesystem::copy(kSamples, scratch.filePath("old").toStdString(),
                              std::filesystem::copy_options::recursive);
        const RunFolder folder = RunFolder::open(scratch.filePath("old/interrupted"));
        QCOMPARE(folder.summary().status, Status::Interrupted);
        QVERIFY(readCheckpoint(folder) != nullptr);
        const std::int64_t charged = chargedIn(folder).at(0);

        Command resumed(scratch, "resume old/interrupted --json");
        QVERIFY2(resumed.status() == 0, qPrintable(resumed.errors()));
        const Json result = resumed.json();
        const std::int64_t lost = result.at("results").at("steps_lost");
        QVERIFY(lost > 0 && lost < charged); // so the checkpoint's steps were kept
        QCOMPARE(result.at("privacy").at("steps"), chargedIn(folder).at(0));

        // An audit loads every model.
        for (const char* arguments :
             {"audit old", "resume old/image-study", "resume old/regression-study"}) {
            Command command(scratch, arguments);
            QVERIFY2(command.status() == 0, qPrintable(command.errors()));
        }
    }
};

std::unique_ptr<QObject> robustnessSuite() {
    return std::make_unique<RobustnessTest>();
}

} // namespace pb::tests

#include "robustness_test.moc"
