#include "base/hash.h"
#include "store/checkpoints.h"
#include "tests/command.h"

#include <QImage>
#include <QtEndian>

namespace pb::tests {
namespace {

double latest(const RunFolder& folder, const std::string& name) {
    double value = 0;
    for (const Event& event : folder.reader(Visibility::Public).readNew())
        value = event.value(name).value_or(value);
    return value;
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void trainsOnImageFolders() {
        const Scratch scratch;
        for (int i = 0; i < 20; ++i) {
            for (const QString split : {"train", "test"}) {
                scratch.writeImage(QString("data/%1/red/%2.jpg").arg(split).arg(i),
                                   {200 + i, 40, 40});
                scratch.writeImage(QString("data/%1/blue/%2.png").arg(split).arg(i),
                                   {40, 40, 200 + i});
            }
        }
        QCOMPARE(Command(scratch, "inspect data --json").json().at("classes"),
                 Json({{"blue", 40}, {"red", 40}}));

        Command run(
            scratch,
            "run tiny.yaml --json --set dataset.data_path=data --set training.epochs=15 --out out "
            "--set monitoring.energy_tracker=codecarbon --set monitoring.grid_intensity=100");
        const Json result = run.json();
        QCOMPARE(run.status(), 0);
        const Json& results = result.at("results");
        QCOMPARE(results.at("split"), "test");
        QCOMPARE(results.at("confusion_matrix"), Json::parse("[[20, 0], [0, 20]]"));
        QCOMPARE(result.at("data").at("validation_count"), 4);
        QCOMPARE(result.at("privacy").at("guarantee"), false);
        QVERIFY(result.at("privacy").at("epsilon").is_null() &&
                results.at("training_loss").is_number());
        QVERIFY(results.at("energy_kwh") > 0 && results.at("training_time") > 0 &&
                results.at("peak_cpu_memory_bytes") > 1e7);
        QCOMPARE(results.at("co2_kg").get<double>(), results.at("energy_kwh").get<double>() / 10);
        QCOMPARE(QDir(scratch.filePath("out"))
                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                     .join(' '),
                 "config.yaml emissions.csv events.jsonl model.safetensors private result.json "
                 "run.json");

        // The resolved YAML repeats the run.
        QCOMPARE(Command(scratch, "run out/config.yaml --json").json().at("reproducibility"),
                 result.at("reproducibility"));
    }

    void modelFileHoldsTheHashedWeights() {
        const Scratch scratch;
        const Json result = Command(scratch, "run tiny.yaml --json --out out").json();
        const QByteArray file = readBytes(scratch.filePath("out/model.safetensors"), 1 << 24);
        const auto length = qFromLittleEndian<qint64>(file.constData());
        Json header = Json::parse(file.mid(8, length).toStdString());
        QCOMPARE(header.at("conv1.weight").at("shape"), Json({16, 3, 5, 5}));
        header.erase("__metadata__");
        Sha256 hash;
        for (const auto& [name, entry] : header.items()) {
            const auto [first, last] = entry.at("data_offsets").get<std::pair<qint64, qint64>>();
            hash.addText(name).addBytes(
                std::as_bytes(std::span(file).subspan(8 + length + first, last - first)));
        }
        QCOMPARE(result.at("reproducibility").at("weights_hash"), hash.finishAsHex());
    }

    void aGuaranteedRunPublishesOnlyWhatIsCovered() {
        const Scratch scratch;
        const QString arguments = "run tiny.yaml --json --set privacy.differential_privacy=true";
        const Json result = Command(scratch, arguments + " --out out").json();
        QVERIFY(result.at("privacy").at("guarantee") == true &&
                result.at("privacy").at("epsilon") <= 1);
        QCOMPARE(result.at("results").at("training_loss"), "withheld");
        QCOMPARE(result.at("data").at("class_counts"), "withheld");
        QCOMPARE_NE(Command(scratch, arguments).json().at("reproducibility"),
                    result.at("reproducibility"));

        const Json released = Command(scratch, "resume out --json --include-private").json();
        QCOMPARE(released.at("data").at("class_counts"), Json({50, 50, 50, 50}));
        QCOMPARE(released.at("not_covered_by_epsilon").size(), 3);
        const auto dataHash =
            QByteArray::fromStdString(released.at("reproducibility").at("data_hash"));
        for (const QFileInfo& file : QDir(scratch.filePath("out")).entryInfoList(QDir::Files)) {
            const QByteArray bytes = readBytes(file.filePath(), 1 << 24);
            QVERIFY2(!bytes.contains(dataHash) && !bytes.contains("gradient_norm") &&
                         !bytes.contains(R"("type":"training")"),
                     qPrintable(file.fileName()));
        }
        const QDir secrets(scratch.filePath("out/private"));
        QVERIFY(readBytes(secrets.filePath("events.jsonl"), 1 << 24).contains("gradient_norm"));
        for (const QFileInfo& file : secrets.entryInfoList(QDir::AllEntries | QDir::NoDotDot))
            QVERIFY2(!file.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther),
                     qPrintable(file.fileName()));
    }

    void aFrozenBackboneIsComputedOnce_data() {
        QTest::addColumn<QString>("trainable");
        QTest::newRow("head") << "head";
        QTest::newRow("last block") << "1";
    }

    void aFrozenBackboneIsComputedOnce() {
        QFETCH(QString, trainable);
        const Scratch scratch;
        QCOMPARE(Command(scratch, "run tiny.yaml --out first").status(), 0);
        const auto cachedBytes = [&] {
            return Command(scratch, "cache --json").json().at("bytes").get<qint64>();
        };
        QCOMPARE(Command(scratch, "cache --clear").status(), 0);
        const QString tuning = "run tiny.yaml --json --set training.precision=fp32 --set "
                               "model.weights=first/model.safetensors --set model.trainable=" +
                               trainable;
        const QString unaugmented = tuning + " --set dataset.augmentation.rotation=0";

        // A turn too small to see makes every step compute the backbone afresh.
        const Json afresh =
            Command(scratch, tuning + " --set dataset.augmentation.rotation=1e-12").json();
        QCOMPARE(cachedBytes(), 0);
        const Json cached = Command(scratch, unaugmented).json();
        QCOMPARE_LT(std::abs(cached.at("results").at("loss").get<double>() -
                             afresh.at("results").at("loss").get<double>()),
                    1e-4);
        const qint64 bytes = cachedBytes();
        QCOMPARE_GE(bytes, 200 * 64 * 4);

        QCOMPARE(Command(scratch, unaugmented).json().at("reproducibility"),
                 cached.at("reproducibility"));
        for (const char* technique : {"federated", "differential_privacy"})
            QCOMPARE(
                Command(scratch, unaugmented + " --set privacy." + technique + "=true").status(),
                0);
        QCOMPARE(cachedBytes(), bytes);
        QCOMPARE(Command(scratch, unaugmented + " --set dataset.normalization=none").status(), 0);
        QCOMPARE(cachedBytes(), 2 * bytes);
        VERIFY_CONTAINS(
            Command(scratch, unaugmented + " --set model.architecture=resnet18").errors(),
            "does not hold weights for resnet18");
    }

    void aSimulationClaimsNothing() {
        const Scratch scratch;
        const Json result =
            Command(scratch, "run tiny.yaml --json --set differential_privacy.enabled=true "
                             "--set differential_privacy.secure_rng=false")
                .json();
        const Json& privacy = result.at("privacy");
        QVERIFY(privacy.at("guarantee") == false && privacy.at("epsilon").is_null() &&
                privacy.at("simulation") == true);
        QVERIFY(result.at("results").at("training_loss").is_number());
    }

    void resumesToTheSameWeights_data() {
        QTest::addColumn<QString>("technique");
        QTest::addColumn<int>("signal");
        const QString federated = "--set federated.enabled=true --set federated.num_rounds=40";
        QTest::newRow("plain, Ctrl-C") << "--set training.epochs=40" << SIGINT;
        QTest::newRow("federated, terminated") << federated << SIGTERM;
        QTest::newRow("federated, killed") << federated << SIGKILL;
    }

    void resumesToTheSameWeights() {
        QFETCH(QString, technique);
        QFETCH(int, signal);
        const Scratch scratch;
        const QString arguments = "run tiny.yaml --json --set dataset.batch_size=8 " + technique;
        Command stopped(scratch, arguments + " --out out");
        QVERIFY(stopped.signalAfter(" 2: validation", signal));
        QCOMPARE(stopped.status(), signal == SIGKILL ? -1 : 130);
        const RunFolder folder = RunFolder::open(scratch.filePath("out"));
        QCOMPARE(folder.summary().status,
                 signal == SIGKILL ? Status::Interrupted : Status::Cancelled);
        QCOMPARE(readCheckpoint(folder) != nullptr, signal != SIGKILL);

        const Json resumed = Command(scratch, "resume out --json").json();
        QCOMPARE(resumed.at("reproducibility"),
                 Command(scratch, arguments).json().at("reproducibility"));
    }

    void aKilledPrivateRunKeepsItsCharges() {
        const Scratch scratch;
        Command killed(scratch, "run tiny.yaml --out out --set differential_privacy.enabled=true "
                                "--set training.epochs=60");
        QVERIFY(killed.signalAfter("Epoch 2:", SIGKILL));
        QCOMPARE(killed.status(), -1);
        const RunFolder folder = RunFolder::open(scratch.filePath("out"));
        const std::int64_t charged = readLedgers(folder).at(0).at(0).count;
        QCOMPARE_GE(static_cast<double>(charged), latest(folder, "step"));

        QVERIFY(QFile::rename(folder.privateFile("ledger.json"), scratch.filePath("kept")));
        VERIFY_CONTAINS(Command(scratch, "resume out").errors(), "budget that is left is unknown");
        QVERIFY(QFile::rename(scratch.filePath("kept"), folder.privateFile("ledger.json")));

        Command resumed(scratch, "resume out --json");
        const Json result = resumed.json();
        const Json& privacy = result.at("privacy");
        QCOMPARE(result.at("results").at("steps_lost"), charged);
        VERIFY_CONTAINS(resumed.errors(), QString("and so are lost: %1.").arg(charged));
        QCOMPARE(privacy.at("steps"), readLedgers(folder).at(0).at(0).count);
        QCOMPARE(privacy.at("epsilon"), latest(folder, "epsilon"));
    }

    void aPrivateRunSurvivesAFailureToPublish() {
        const Scratch scratch;
        Command blocked(scratch, "run tiny.yaml --json --out out --set "
                                 "differential_privacy.enabled=true --set training.epochs=30");
        QVERIFY(blocked.signalAfter("Epoch 1:", SIGSTOP));
        QVERIFY(QDir().mkdir(scratch.filePath("out/private/result.json")));
        ::kill(static_cast<pid_t>(blocked.processId()), SIGCONT);
        QCOMPARE(blocked.status(), 1);
        QCOMPARE(blocked.json().at("error"), "withheld");
        const QByteArray model = readBytes(scratch.filePath("out/model.safetensors"), 1 << 24);

        QDir().rmdir(scratch.filePath("out/private/result.json"));
        QCOMPARE(Command(scratch, "resume out --json").json().at("results").at("steps_lost"), 0);
        QVERIFY(readBytes(scratch.filePath("out/model.safetensors"), 1 << 24) == model);
    }

    void resumeRefusesChangedInput() {
        const Scratch scratch;
        for (const char* name : {"data/a/1.png", "data/a/2.png", "data/b/1.png", "data/b/2.png"})
            scratch.writeImage(name);
        Command stopped(
            scratch,
            "run tiny.yaml --out out --set dataset.data_path=data --set training.epochs=100000");
        QVERIFY(stopped.signalAfter("Epoch 1:", SIGINT));
        QCOMPARE(stopped.status(), 130);
        scratch.writeImage("data/a/1.png", Qt::red);
        VERIFY_CONTAINS(Command(scratch, "resume out").errors(), "The data has changed");
        scratch.write("out/config.yaml", kTiny);
        VERIFY_CONTAINS(Command(scratch, "resume out").errors(), "config.yaml has changed");
        QVERIFY(readCheckpoint(RunFolder::open(scratch.filePath("out"))));
    }

    void badInputLeavesNothingBehind_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no file") << "run absent.yaml" << "absent.yaml is neither";
        QTest::newRow("bad value")
            << "run tiny.yaml --set training.epochs=0" << "--set: training.epochs";
        QTest::newRow("damaged image") << "run tiny.yaml --out out --set dataset.data_path=data"
                                       << "b/2.png: The image is damaged";
        QTest::newRow("not a run") << "resume data" << "not a run folder";
        QTest::newRow("no data") << "inspect absent" << "absent is not a folder";
        QTest::newRow("unwritable") << "run tiny.yaml --out tiny.yaml/out" << "cannot be created";
    }

    void badInputLeavesNothingBehind() {
        QFETCH(QString, arguments);
        QFETCH(QString, expected);
        const Scratch scratch;
        for (const char* name : {"data/a/1.png", "data/a/2.png", "data/b/1.png"})
            scratch.writeImage(name);
        scratch.write("data/b/2.png", "not an image");
        Command command(scratch, arguments + " --json");
        QCOMPARE(command.status(), 2);
        QCOMPARE(command.json().at("status"), "invalid");
        VERIFY_CONTAINS(command.errors(), expected);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"data"});
    }

    void refusedPrivatePlanWithholdsItsCause() {
        const Scratch scratch;
        for (const char* name : {"data/a.png", "data/b.png", "data/c.png"})
            scratch.writeImage(name);
        scratch.write("labels.csv", "image,label\na,x\nb,y\nc,x,diagnosis\n");
        const QString plain =
            " tiny.yaml --json --set dataset.data_path=data --set dataset.labels=labels.csv";
        const QString dp =
            plain + " --set differential_privacy.enabled=true --set differential_privacy.epsilon=1 "
                    "--set differential_privacy.delta=1e-5";
        for (const QString name : {"run", "validate"}) {
            Command command(scratch, name + dp);
            QCOMPARE(command.status(), 2);
            const QString output = qs(command.json().dump());
            VERIFY_CONTAINS(output, "withheld");
            QVERIFY(!output.contains("diagnosis"));
            VERIFY_CONTAINS(command.errors(), "c,x,diagnosis");
        }
        for (const QString& arguments : {plain, dp + " --include-private"})
            VERIFY_CONTAINS(qs(Command(scratch, "run" + arguments).json().dump()), "c,x,diagnosis");
    }

    void divergenceEndsWithItsReason() {
        const Scratch scratch;
        Command run(
            scratch,
            "run tiny.yaml --json --set training.optimizer=sgd --set training.learning_rate=1000 "
            "--set training.weight_decay=10");
        QCOMPARE(run.status(), 0);
        const Json result = run.json();
        QCOMPARE(result.at("status"), "collapsed");
        VERIFY_CONTAINS(qs(result.at("reason")), "Lower the learning rate");
    }

    void aDoomedPlanOffersOneThatLearns() {
        const Scratch scratch;
        const QString doomed =
            "tiny.yaml --json --set federated.enabled=true --set differential_privacy.enabled=true "
            "--set dataset.n_samples=2000 --set dataset.augmentation.rotation=0 --set "
            "monitoring.early_failure_detection=true "
            "--set differential_privacy.strategy=centralized_dp_server_fixed";
        const Json plan = Command(scratch, "validate " + doomed).json();
        QCOMPARE(plan.at("diagnosis").at("can_learn"), false);
        const double expected =
            plan.at("privacy").at("noise_multiplier").get<double>() * std::sqrt(61'716) / 3;
        QVERIFY(std::abs(plan.at("diagnosis").at("noise_to_signal").get<double>() - expected) <
                1e-6);
        QString remedy;
        for (const Json& assignment : plan.at("diagnosis").at("remedy"))
            remedy += " --set " + qs(assignment);
        const Json result =
            Command(scratch, "run " + doomed + remedy + " --set dataset.image_size=32").json();
        QCOMPARE(result.at("technique"), "FL+DP+SMPC");
        QCOMPARE(result.at("status"), "completed");
        QVERIFY(result.at("privacy").at("epsilon") <= 1 && result.at("results").at("mcc") > 0.15);

        // Whatever a client's own records say stays in the private log.
        const RunFolder folder = RunFolder::open(qs(result.at("folder")));
        for (const Visibility log : {Visibility::Public, Visibility::Private})
            QCOMPARE(std::ranges::count(folder.reader(log).readNew(), "client", &Event::type),
                     log == Visibility::Private ? 300 : 0);
    }

    void aGroupRunWithholdsItsImageCount() {
        const Scratch scratch;
        QString table = "path,label,patient\n";
        for (int image = 0; image < 60; ++image) {
            const QString name = QString("scans/%1.png").arg(image);
            QDir(scratch.path()).mkpath("scans");
            QImage picture(16, 16, QImage::Format_Grayscale8);
            picture.fill(4 * image);
            QVERIFY(picture.save(scratch.filePath(name)));
            table += QString("%1.png,%2,p%3\n")
                         .arg(image)
                         .arg(image < 30 ? "ill" : "well")
                         .arg(image / 3);
        }
        scratch.write("labels.csv", table.toUtf8());
        scratch.write("groups.yaml",
                      "model: {architecture: small_cnn}\n"
                      "dataset: {data_path: scans, labels: labels.csv, group_column: patient, "
                      "image_size: 16, validation_split: 0.2}\n"
                      "training: {epochs: 3}\ndifferential_privacy: {enabled: true, unit: group, "
                      "lot_size: 4}\n");
        const Json result = Command(scratch, "run groups.yaml --json").json();
        QCOMPARE(result.at("privacy").at("unit"), "group");
        QCOMPARE(result.at("privacy").at("sample_rate"), 0.25);
        QCOMPARE(result.at("privacy").at("steps"), 12);
        QCOMPARE(result.at("data").at("training_groups"), 16);
        QCOMPARE(result.at("data").at("training_count"), "withheld");
    }

    void accountsBothWays() {
        const Scratch scratch;
        const QString paper =
            "account --sample-rate 0.005434782608695652 --steps 9200 --delta 1e-5 ";
        const Json found = Command(scratch, paper + "--epsilon 1 --json").json();
        QCOMPARE(found.at("accountant"), "pld");
        QVERIFY(found.at("epsilon") <= 1 && found.at("epsilon") > 0.9999);
        QVERIFY(found.at("noise_multiplier") > 2.08 && found.at("noise_multiplier") < 2.08241);
        const QString noise = "--noise-multiplier " + qs(found.at("noise_multiplier").dump());
        QCOMPARE(Command(scratch, paper + noise + " --json").json(), found);

        Command text(scratch, paper + "--noise-multiplier 1 --accountant rdp");
        QCOMPARE(text.status(), 0);
        QCOMPARE(text.readAllStandardOutput(),
                 "epsilon: 3.21126\ndelta: 1e-5\nnoise_multiplier: 1\naccountant: rdp\n");
        QCOMPARE(Command(scratch, paper + "--noise-multiplier 0.01 --json").json().at("accountant"),
                 "rdp");
    }

    void accountRefuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        const QString steps = "--sample-rate 0.1 --steps 10 ";
        QTest::newRow("neither") << steps + "--delta 1e-5" << "Exactly 1 option";
        QTest::newRow("both") << steps + "--delta 1e-5 --epsilon 1 --noise-multiplier 1"
                              << "Exactly 1 option";
        QTest::newRow("pure") << steps + "--epsilon 1" << "--delta is required";
        QTest::newRow("not a number") << steps + "--delta 1e-5 --epsilon nan" << "--epsilon: ";
        QTest::newRow("certain failure") << steps + "--delta 1 --epsilon 1" << "--delta: ";
        QTest::newRow("accountant")
            << steps + "--delta 1e-5 --epsilon 1 --accountant gdp" << "pld, rdp";
        QTest::newRow("rate") << "--sample-rate 2 --steps 1 --delta 1e-5 --epsilon 1"
                              << "--sample-rate: ";
        QTest::newRow("no steps") << "--sample-rate 1 --steps 0 --delta 1e-5 --epsilon 1"
                                  << "--steps: ";
        QTest::newRow("out of reach")
            << "--sample-rate 1 --steps 100 --delta 1e-99 --epsilon 1e-6" << "--epsilon: No noise";
    }

    void accountRefuses() {
        QFETCH(QString, arguments);
        QFETCH(QString, expected);
        const Scratch scratch;
        Command command(scratch, "account --json " + arguments);
        QCOMPARE(command.status(), 2);
        QCOMPARE(command.json().at("status"), "invalid");
        VERIFY_CONTAINS(command.errors(), expected);
    }

    void describesWithoutRunning() {
        const Scratch scratch;
        const Json plan =
            Command(scratch,
                    "validate demo-dp --json --set differential_privacy.noise_multiplier=0.1 "
                    "--set federated.alpha=1")
                .json();
        QVERIFY(plan.at("privacy").at("noise_multiplier") > 1);
        QCOMPARE(plan.at("unused"), Json::array({"federated.alpha"}));
        QCOMPARE(plan.at("configuration").at("dataset").at("image_size"), 48);
        QCOMPARE(Command(scratch, "inspect phantoms --json --set dataset.n_samples=10")
                     .json()
                     .at("count"),
                 10);
        QCOMPARE(Command(scratch, "list --json").json().at("models").at(0), "resnet18");
        QCOMPARE(Command(scratch, "frobnicate --json").json().at("status"), "invalid");
        QVERIFY(!QDir(scratch.path()).exists("results"));
    }
};

std::unique_ptr<QObject> commandLineSuite() {
    return std::make_unique<CommandLineTest>();
}

} // namespace pb::tests

#include "command_line_test.moc"
