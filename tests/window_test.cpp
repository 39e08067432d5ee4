#include "config/schema.h"
#include "io/cache.h"
#include "store/run_folder.h"
#include "tests/desk.h"
#include "widgets/export_dialog.h"

#include <QAbstractItemModelTester>
#include <csignal>

namespace pb::tests {
namespace {

constexpr auto kSmall =
    "# my note\nmodel: {architecture: small_cnn}\n"
    "dataset: {name: phantoms, n_samples: 400, image_size: 16}\ntraining:\n  epochs: 2 # few\n";

constexpr auto kFederated =
    "model: {architecture: small_cnn}\ndataset: {name: phantoms, n_samples: 400, image_size: 16}\n"
    "federated: {enabled: true, num_rounds: 4, local_epochs: 2}\n";

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void editRunWatchCancelRerunExport() {
        Desk desk;
        const QAbstractItemModelTester tester(desk.find<QTreeView>("runs").model());
        desk.window.open(desk.scratch.write("small.yaml", kSmall));

        desk.type("training.epochs", "2000");
        desk.tick("differential_privacy.enabled");
        desk.type("differential_privacy.epsilon", "4");
        VERIFY_CONTAINS(desk.yaml(), "epochs: 2000 # few");
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 4, δ = 1e-5"));

        desk.press("run");
        for (const char* plot : {"loss", "accuracy", "epsilon", "energy", "memory"})
            WAIT_UNTIL(desk.points(plot) > 1);
        const int pointsSoFar = desk.points("loss");
        WAIT_UNTIL(desk.points("loss") > pointsSoFar);
        QCOMPARE(desk.find<FigureView>("loss").graph(0)->name(), "training (private)");

        desk.press("pause");
        WAIT_UNTIL(desk.statuses() == "paused");
        desk.press("pause");
        WAIT_UNTIL(desk.statuses() == "running");
        desk.press("cancel");
        WAIT_UNTIL(desk.statuses() == "cancelled");

        desk.press("arrangement0");
        desk.type("training.epochs", "3", false); // Run must take typing that was not confirmed
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "completed cancelled");
        QCOMPARE(desk.find<FigureView>("loss").graph(1)->dataCount(), 3);

        desk.press("exportMonitorPlot");
        desk.type("path", desk.scratch.filePath("loss.png"));
        QCOMPARE(QImage(desk.scratch.filePath("loss.png")).width(), 2025);
        WAIT_UNTIL(desk.window.findChild<ExportDialog*>() == nullptr);

        desk.press("arrangement2");
        auto& scatter = desk.find<FigureView>("tradeoff");
        WAIT_UNTIL(scatter.figure().markers.size() == 1);
        desk.press("exportTradeoff");
        desk.type("path", desk.scratch.filePath("scatter.pdf"));
        QVERIFY(readBytes(desk.scratch.filePath("scatter.pdf"), 1 << 24).startsWith("%PDF"));

        for (const QString action : {"exportDesign", "exportRun"}) {
            desk.chooseFile(action, desk.scratch.filePath(action + ".yaml"));
            const Experiment exported =
                Experiment::read(Document::open(desk.scratch.filePath(action + ".yaml")));
            QCOMPARE(exported.settings.integer("training.epochs"), 3);
            QVERIFY(exported.given.contains("differential_privacy.max_grad_norm"));
        }

        scatter.replot();
        QTest::mouseClick(&scatter, Qt::LeftButton, {},
                          scatter.positionOf(scatter.figure().markers[0]));
        QVERIFY(desk.find<FigureView>("loss").isVisible());
    }

    void formAndTextStayInStep() {
        Desk desk;
        desk.window.open(desk.scratch.write("small.yaml", kSmall));
        desk.tick("federated.enabled");
        QVERIFY(desk.find<QLineEdit>("federated.num_rounds").isVisible() &&
                !desk.find<QLineEdit>("training.epochs").isVisible());
        desk.find<QAction>("undo").trigger();
        QCOMPARE(desk.yaml(), kSmall);

        auto& editor = desk.find<QPlainTextEdit>("yaml");
        editor.moveCursor(QTextCursor::End);
        QTest::keyClicks(&editor, "  optimizer: sgd");
        WAIT_UNTIL(desk.find<QComboBox>("training.optimizer").currentText() == "sgd");

        desk.tick("differential_privacy.enabled");
        QTest::keyClick(&desk.find<QComboBox>("family"), Qt::Key_Down);
        WAIT_UNTIL(desk.label("statement").contains("ρ ≤ 1"));

        desk.find<QAction>("save").trigger();
        QCOMPARE(readText(desk.scratch.filePath("small.yaml"), Document::kLargest), desk.yaml());
        QVERIFY(desk.yaml().startsWith("# my note"));
    }

    void slidersMoveTheBudgetAndItsCurves() {
        Desk desk;
        desk.window.open(desk.scratch.write("small.yaml", kSmall));
        desk.tick("differential_privacy.enabled");
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 1, δ = 1e-5, by the pld"));
        const QString before = desk.yaml();
        const QString noise = desk.label("noise");

        // In one drag, plans arrive while the handle is held, and the last move is the one that
        // counts.
        auto& epsilon = desk.find<QSlider>("differential_privacy.epsilon");
        epsilon.setSliderDown(true);
        epsilon.setValue(epsilon.value() + 3);
        QCOMPARE(desk.label("statement"), "Planning…");
        QCOMPARE_GT(desk.points("planned_epsilon"), 1);
        epsilon.setValue(epsilon.value() + 2);
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 3,"));
        for (int move = 0; move < 4; ++move)
            epsilon.setValue(epsilon.value() + 1);
        epsilon.setSliderDown(false);
        VERIFY_CONTAINS(desk.yaml(), "epsilon: 8");
        WAIT_UNTIL(desk.label("statement") != "Planning…");
        VERIFY_CONTAINS(desk.label("statement"), "ε ≤ 8,");
        QCOMPARE_NE(desk.label("noise"), noise);
        const double stated = desk.curve("planned_epsilon").y.back();
        QVERIFY(stated > 7.99 && stated <= 8);
        const Series profile = desk.curve("privacy_profile");
        QVERIFY(profile.y.front() > 8 && profile.y.back() < 7);
        QCOMPARE(profile.y.at(profile.y.size() / 2), stated);
        desk.find<QAction>("undo").trigger();
        QCOMPARE(desk.yaml(), before);
        WAIT_UNTIL(desk.label("noise") == noise);

        QTest::keyClick(&desk.find<QSlider>("training.epochs"), Qt::Key_Right);
        VERIFY_CONTAINS(desk.yaml(), "epochs: 3 # few");
        QTest::keyClick(&desk.find<QSlider>("differential_privacy.lot_size"), Qt::Key_End);
        WAIT_UNTIL(desk.label("noise").endsWith("3 steps at rate 1"));
        QCOMPARE(desk.curve("planned_epsilon").x.back(), 3);

        QVERIFY(!desk.find<QLabel>("weakDelta").isVisible());
        QTest::keyClick(&desk.find<QSlider>("differential_privacy.delta"), Qt::Key_End);
        WAIT_UNTIL(desk.find<QLabel>("weakDelta").isVisible());
        VERIFY_CONTAINS(desk.label("weakDelta"), "δ = 0.01 is not well below 1 / 368");

        QTest::keyClick(&desk.find<QSlider>("differential_privacy.noise_multiplier"),
                        Qt::Key_Right);
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 1,")); // a floor leaves the ceiling
    }

    void aPureBudgetSaysWhyItIsRefused() {
        Desk desk;
        auto& family = desk.find<QComboBox>("family");
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 3"));
        QTest::keyClick(&family, Qt::Key_Up);
        QCOMPARE(family.currentText(), "Pure (ε)");
        QVERIFY(!desk.yaml().contains("delta"));
        QVERIFY(desk.says("cannot meet a pure budget"));
        QCOMPARE(desk.label("statement"), "");
        QCOMPARE(desk.points("planned_epsilon"), 0);
        QTest::keyClick(&family, Qt::Key_Down);
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 3, δ = 1e-5"));
    }

    void aSliderDoesNotListTheDataAgain() {
        Desk desk;
        const auto addImages = [&](int from, int to) {
            for (int i = from; i < to; ++i)
                desk.scratch.writeImage(QString("data/%1/%2.png").arg(i % 2).arg(i));
        };
        addImages(0, 8);
        const QString file = desk.scratch.write(
            "own.yaml", "dataset: {data_path: data}\ndifferential_privacy: {enabled: true}");
        desk.window.open(file);
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 1,"));
        addImages(8, 10);
        QTest::keyClick(&desk.find<QSlider>("differential_privacy.epsilon"), Qt::Key_Right);
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 1.2,"));
        const DataGlimpse& glimpse = desk.find<DataPreview>().glimpse();
        QCOMPARE(glimpse.classes.at(0).count, 4);
        desk.type("experiment.seed", "7");
        WAIT_UNTIL(glimpse.classes.at(0).count == 5);
    }

    void oneClickRemediesARunThatCannotLearn() {
        Desk desk;
        desk.window.open(desk.scratch.write(
            "paper.yaml",
            "dataset: {name: phantoms, n_samples: 4000}\nfederated: {enabled: true}\n"
            "differential_privacy:\n  enabled: true\n  strategy: centralized_dp_server_fixed\n"));
        WAIT_UNTIL(desk.label("diagnosis").startsWith("This run cannot learn"));
        QVERIFY(desk.find<QListWidget>("problems").findItems("to 1", Qt::MatchContains).isEmpty());
        const QString before = desk.yaml();
        auto& remedy = desk.find<QPushButton>("remedy");
        VERIFY_CONTAINS(remedy.toolTip(), "strategy=distributed_dp");
        QTest::mouseClick(&remedy, Qt::LeftButton);
        QVERIFY(!remedy.isEnabled());
        WAIT_UNTIL(desk.label("diagnosis").startsWith("Noise against"));
        QVERIFY(!remedy.isVisible());
        VERIFY_CONTAINS(desk.yaml(), "strategy: distributed_dp");
        desk.find<QAction>("undo").trigger();
        QCOMPARE(desk.yaml(), before);

        desk.tick("differential_privacy.enabled");
        WAIT_UNTIL(!desk.find<QLabel>("diagnosis").isVisible());
    }

    void everySettingWithAChoiceHasAField() {
        Desk desk;
        for (const SettingSpec& spec : schema())
            QVERIFY2(spec.choices.size() == 1 ||
                         desk.window.findChild<QWidget*>(qs(spec.key)) != nullptr,
                     spec.key.c_str());

        auto& secure = desk.find<QCheckBox>("secure_mpc.enabled");
        QVERIFY(!secure.isVisible());
        desk.window.open(desk.scratch.write("small.yaml", kFederated));
        desk.tick("secure_mpc.enabled");
        desk.type("secure_mpc.secret_sharing.threshold", "3");
        QCOMPARE(
            Experiment::read({desk.yaml()}).settings.integer("secure_mpc.secret_sharing.threshold"),
            3);
        desk.tick("secure_mpc.enabled");
        desk.tick("differential_privacy.enabled");
        QVERIFY(secure.isVisible() && !secure.isChecked() && secure.isEnabled()); // and refused
        desk.tick("secure_mpc.enabled");
        QVERIFY(secure.isChecked() && !secure.isEnabled());
        desk.choose("differential_privacy.strategy", "centralized_dp_server_adaptive");
        desk.tick("secure_mpc.enabled");

        QVERIFY(!secure.isChecked() && secure.isEnabled());
        QVERIFY(desk.find<QLineEdit>("differential_privacy.target_quantile").isVisible());
    }

    void theBudgetFollowsTheStrategy() {
        Desk desk;
        desk.window.open(desk.scratch.write("small.yaml", kFederated));
        desk.tick("differential_privacy.enabled");
        QVERIFY(!desk.find<QSlider>("training.epochs").isVisible());
        QTest::keyClick(&desk.find<QSlider>("federated.num_rounds"), Qt::Key_Right);
        WAIT_UNTIL(desk.label("noise").endsWith("5 steps at rate 1"));
        const auto& lot = desk.find<QSlider>("differential_privacy.lot_size");
        QCOMPARE(lot.value(), lot.maximum());
        QCOMPARE(desk.find<QLineEdit>("differential_privacy.lot_size").placeholderText(), "all");

        for (const auto& [strategy, noise] : {std::pair("local_dp_privacy_engine", "largest ε"),
                                              std::pair("local_dp_mod", "for 5 rounds")}) {
            desk.choose("differential_privacy.strategy", strategy);
            WAIT_UNTIL(desk.label("noise").contains(noise));
            const Series& planned = desk.curve("planned_epsilon");
            QCOMPARE(planned.x.front(), 0);
            QCOMPARE(planned.x.back(), 5);
        }

        // 0.01 is weak for 368 records, but not for 3 clients.
        desk.type("differential_privacy.delta", "0.01");
        WAIT_UNTIL(desk.label("statement").contains("δ = 0.01"));
        QCOMPARE(desk.label("weakDelta"), "");
        desk.type("differential_privacy.delta", "0.05");
        WAIT_UNTIL(desk.label("weakDelta").contains("1 / 3, one over the number of clients"));
    }

    void anotherStrategyCanCountOtherUnits() {
        Desk desk;
        QByteArray table = "path,label,patient\n";
        for (int i = 0; i < 40; ++i) {
            desk.scratch.writeImage(QString("data/%1.png").arg(i));
            table += QString("%1.png,%2,p%3\n").arg(i).arg(i / 20).arg(i / 2).toUtf8();
        }
        desk.scratch.write("labels.csv", table);
        const QString file = desk.scratch.write(
            "own.yaml", "dataset: {data_path: data, labels: labels.csv, group_column: patient, "
                        "validation_split: 0.1}\n"
                        "federated: {enabled: true}\n"
                        "differential_privacy: {enabled: true, unit: group, strategy: "
                        "local_dp_privacy_engine}");
        desk.window.open(file);
        const auto planSays = [&](const char* text) {
            return !desk.find<QListWidget>("problems").findItems(text, Qt::MatchContains).isEmpty();
        };
        WAIT_UNTIL(planSays("18 training groups"));
        desk.choose("differential_privacy.strategy", "local_dp_mod");
        WAIT_UNTIL(planSays("training images"));
        QVERIFY(planSays("36 training images"));
    }

    void showsWhyAFederatedRunEnded() {
        Desk desk;
        desk.window.open(desk.scratch.write("small.yaml", kFederated));
        desk.tick("differential_privacy.enabled");
        desk.choose("differential_privacy.strategy", "centralized_dp_server_fixed");
        desk.tick("monitoring.early_failure_detection");
        desk.type("monitoring.convergence_threshold", "0.9");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "collapsed");
        WAIT_UNTIL(desk.label("headline").contains("Bytes sent"));
        VERIFY_CONTAINS(desk.label("headline"),
                        ": collapsed\nphantoms (synthetic); client-level ε");
        VERIFY_CONTAINS(desk.find<QLabel>("headline").toolTip(), "held-out MCC");
        const QAbstractItemModel& runs = *desk.find<QTreeView>("runs").model();
        QCOMPARE(runs.index(0, RunsModel::Technique).data(), "FL+DP (collapsed)");

        auto& pages = desk.find<QTabBar>("pages");
        QTest::mouseClick(&pages, Qt::LeftButton, {}, pages.tabRect(1).center());
        for (const char* plot :
             {"norms", "clipped_share", "signal_to_noise", "client_loss", "client_accuracy"}) {
            QCOMPARE(desk.points(plot), 3);
            QVERIFY(desk.curve(plot).isPrivate);
        }
        QCOMPARE(desk.find<FigureView>("client_loss").graphCount(), 3);

        desk.find<QAction>("save").trigger();
        desk.window.open(desk.scratch.write("plain.yaml", kSmall));
        desk.type("training.epochs", "5000");
        desk.type("monitoring.max_runtime_hours", "0.0001");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "timed out collapsed");
        QVERIFY(!pages.isVisible() && desk.find<FigureView>("loss").isVisible());
        QVERIFY(!desk.label("headline").contains("Bytes sent"));
    }

    void previewsTheDataAndClearsTheCache() {
        Desk desk;
        desk.window.open(desk.scratch.write("small.yaml", kSmall));
        desk.tick("federated.enabled");
        const DataGlimpse& glimpse = desk.find<DataPreview>().glimpse();
        WAIT_UNTIL(glimpse.clients.size() == 3);
        QCOMPARE(glimpse.classes.at(2).count, 100);
        QCOMPARE(glimpse.classes.at(2).samples.size(), 3);
        QCOMPARE(glimpse.clients[0][2] + glimpse.clients[1][2] + glimpse.clients[2][2], 92);

        cache::store("key",
                     [](const cache::Append& append) { append(std::array<std::byte, 5>{}); });
        QCOMPARE_GT(cache::sizeInBytes(), 0);
        QTimer::singleShot(0, &desk.window,
                           [&] { desk.find<QMessageBox>().button(QMessageBox::Yes)->click(); });
        desk.find<QAction>("clearCache").trigger();
        QCOMPARE(cache::sizeInBytes(), 0);
    }

    void savingElsewhereKeepsPaths() {
        Desk desk;
        desk.window.open(desk.scratch.write("a/one.yaml", "dataset: {data_path: images}"));
        desk.chooseFile("saveAs", desk.scratch.prepare("b/two.yaml"));
        const Experiment saved =
            Experiment::read(Document::open(desk.scratch.filePath("b/two.yaml")));
        QCOMPARE(qs(saved.settings.text("dataset.data_path")), desk.scratch.filePath("a/images"));
    }

    void badInputLeavesTheWindowUp() {
        Desk desk;
        desk.window.open(desk.scratch.filePath("absent.yaml"));
        VERIFY_CONTAINS(desk.label("banner"), "absent.yaml");

        desk.window.open(desk.scratch.write("small.yaml", kSmall));
        desk.type("training.epochs", "many");
        VERIFY_CONTAINS(desk.find<QListWidget>("problems").item(0)->text(),
                        "Line 5: training.epochs: 'many'");
        desk.press("run");
        WAIT_UNTIL(desk.label("banner").contains("small.yaml:5: training.epochs"));
        QCOMPARE(desk.statuses(), "");

        for (const char* name : {"data/a/1.png", "data/a/2.png", "data/b/1.png"})
            desk.scratch.writeImage(name);
        desk.scratch.write("data/b/2.png", "not an image");
        desk.type("training.epochs", "1");
        desk.type("dataset.data_path", "data");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "failed" && desk.label("banner").contains("b/2.png"));

        desk.scratch.writeImage("data/b/2.png");
        desk.press("resume");
        WAIT_UNTIL(desk.statuses() == "completed");
    }

    void theQueueOutlivesACrash() {
        Desk desk;
        desk.window.open(desk.scratch.write("small.yaml", kSmall));
        desk.type("training.epochs", "5000");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "running");
        desk.press("arrangement0");
        desk.type("training.epochs", "1");
        desk.press("run");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "queued queued running");

        auto& list = desk.find<QTreeView>("runs");
        list.setCurrentIndex(list.model()->index(0, 0));
        desk.press("cancel");
        WAIT_UNTIL(desk.statuses() == "cancelled queued running");

        QCOMPARE(::kill(static_cast<pid_t>(desk.window.runner().processId()), SIGKILL), 0);
        WAIT_UNTIL(desk.statuses() == "cancelled completed interrupted");
        VERIFY_CONTAINS(desk.label("banner"), "ended unexpectedly");
    }

    void oneClickRunsTheDemo() {
        Desk desk;
        QTest::mouseClick(&desk.find<QPushButton>("demoButton"), Qt::LeftButton);
        const auto& scatter = desk.find<FigureView>("tradeoff");
        QTRY_VERIFY_WITH_TIMEOUT(scatter.isVisible() && scatter.figure().markers.size() == 3,
                                 2 * kPatience);
        std::map<std::string, double> accuracy;
        for (const Marker& marker : scatter.figure().markers)
            accuracy[marker.name] = marker.y.value;
        QCOMPARE_GT(accuracy.at("demo_plain"), accuracy.at("demo_dp") + 5);
        QCOMPARE_GT(accuracy.at("demo_fl"), 50);
        QCOMPARE_GT(accuracy.at("demo_dp"), 33);
    }
};

std::unique_ptr<QObject> windowSuite() {
    return std::make_unique<WindowTest>();
}

} // namespace pb::tests

#include "window_test.moc"
