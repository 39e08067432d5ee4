// The window around its panels: the start page, drafts, drops, the run list, the queue and closing.

#include "app/gui/drafts.h"
#include "app/gui/time_left.h"
#include "store/naming.h"
#include "store/trash.h"
#include "tests/desk.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace pb::tests {
namespace {

constexpr auto kImages =
    "model: {architecture: small_cnn}\n"
    "dataset: {name: phantoms, n_samples: 200, image_size: 16, split_seed: 0}\n"
    "monitoring: {early_failure_detection: false}\n";
constexpr int kEndless = 50'000;

void start(Desk& desk, const QString& name, int epochs = 1, const char* more = "") {
    const QString yaml =
        QString("experiment: {name: %1}\ntraining: {epochs: %2}\n").arg(name).arg(epochs);
    desk.window.open(desk.scratch.write(name + ".yaml", yaml.toUtf8() + kImages + more));
    desk.press("run");
}

/// Newest first.
QString names(Desk& desk) {
    const QAbstractItemModel& runs = *desk.find<QTreeView>("runs").model();
    QStringList texts;
    for (int row = 0; row < runs.rowCount(); ++row)
        texts << runs.index(row, RunsModel::Name).data().toString();
    return texts.join('|');
}

QString folderOf(const Desk& desk, const QString& name) {
    return QDir(desk.scratch.filePath("results")).entryInfoList({name + "_*"}).value(0).filePath();
}

void click(Desk& desk, int row, Qt::KeyboardModifiers keys = {}) {
    auto& list = desk.find<QTreeView>("runs");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, keys,
                      list.visualRect(list.model()->index(row, 0)).center());
}

void pressInList(Desk& desk, Qt::Key key, Qt::KeyboardModifiers keys = {}) {
    desk.window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&desk.window));
    desk.find<QTreeView>("runs").setFocus();
    QTest::keyClick(&desk.find<QTreeView>("runs"), key, keys);
}

/// Does that to the next modal dialog, whenever it opens.
void inNextDialog(Desk& desk, const std::function<void(QWidget&)>& act) {
    auto* watch = new QTimer(&desk.window);
    QObject::connect(watch, &QTimer::timeout, watch, [watch, act] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            watch->stop();
            act(*dialog);
        }
    });
    watch->start(10);
}

void answer(Desk& desk, const QString& text) {
    inNextDialog(desk, [text](QWidget& dialog) {
        dialog.findChild<QLineEdit*>()->setText(text);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
}

void reply(Desk& desk, const char* button) {
    inNextDialog(desk, [button](QWidget& box) { box.findChild<QPushButton*>(button)->click(); });
}

void drop(QWidget& target, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent release(QPointF(5, 5), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &release);
}

QFileInfoList drafts() {
    return QDir(Drafts::folder()).entryInfoList({"*.json"});
}

class ShellWindowTest : public QObject {
    Q_OBJECT

    Scratch m_home;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_home.path().toUtf8()); } // it has the trash

    void theStartPageOpensPresetsAndRecentFiles() {
        Desk desk;
        desk.window.showStartPage();
        QVERIFY(desk.says("will be listed here") &&
                desk.find<QPushButton>("start.demo").isVisible());
        auto& presets = desk.find<QTreeWidget>("presets");
        QCOMPARE(presets.topLevelItemCount(), presetNames().size());
        QTreeWidgetItem* federated = presets.findItems("demo-fl", Qt::MatchExactly).at(0);
        WAIT_UNTIL(federated->text(1).startsWith("FedAvg over three"));
        QVERIFY(presets.findItems("", Qt::MatchExactly, 1).isEmpty());
        QVERIFY(presets.hasFocus());
        presets.setCurrentItem(federated);
        QTest::keyClick(&presets, Qt::Key_Return);
        VERIFY_CONTAINS(desk.yaml(), "demo_fl");
        QVERIFY(!presets.isVisible() && desk.find<QPlainTextEdit>("yaml").isVisible());

        for (const char* name : {"one.yaml", "gone.yaml", "two.yaml"})
            desk.window.open(desk.scratch.write(name, QByteArray("# ") + name));
        QFile::remove(desk.scratch.filePath("gone.yaml"));
        QTest::keyClick(&desk.window, Qt::Key_N, Qt::ControlModifier);
        auto& recent = desk.find<QTreeWidget>("recentFiles");
        QVERIFY(recent.isVisible());
        QCOMPARE(recent.topLevelItemCount(), 2);
        recent.setCurrentItem(recent.topLevelItem(1));
        QTest::keyClick(&recent, Qt::Key_Return);
        QCOMPARE(desk.yaml(), "# one.yaml");
    }

    void unsavedEditsSurviveACrash() {
        const Scratch files;
        const QString file = files.write("mine.yaml", kImages);
        QString edited;
        QString draft;
        {
            Desk first;
            first.window.open(file);
            first.type("training.epochs", "77");
            edited = first.yaml();
            WAIT_UNTIL(drafts().size() == 1);
            Desk second;
            QVERIFY(!second.says("unsaved edits"));
            draft = drafts().constFirst().filePath();
            QVERIFY(QFile::copy(draft, files.filePath("draft")));
            QVERIFY(QFile::copy(draft + ".lock", files.filePath("lock")));
        }
        QVERIFY(drafts().isEmpty());
        // What a crash leaves: both files, with the number of a process that has ended.
        QProcess ended;
        ended.start(Runner::program(), {"--version"});
        const QByteArray process = QByteArray::number(ended.processId());
        QVERIFY(ended.waitForFinished());
        const QByteArray lock = readBytes(files.filePath("lock"), 4096);
        writeFile(draft + ".lock", (process + lock.mid(lock.indexOf('\n'))).toStdString());
        QVERIFY(QFile::copy(files.filePath("draft"), draft));

        {
            Desk undecided;
            WAIT_UNTIL(undecided.says("unsaved edits of mine.yaml"));
            Desk other;
            QVERIFY(!other.says("unsaved edits"));
        }
        Desk desk;
        WAIT_UNTIL(desk.says("unsaved edits of mine.yaml"));
        desk.find<QPushButton>("restoreDraft").click();
        QCOMPARE(desk.yaml(), edited);
        QVERIFY(desk.window.isWindowModified() && drafts().size() == 1);
        desk.find<QAction>("save").trigger();
        QCOMPARE(readText(file, Document::kLargest), edited);
        WAIT_UNTIL(drafts().isEmpty());

        // A draft that is older than its file is saved elsewhere.
        QFile old(draft + ".json");
        QVERIFY(QFile::copy(files.filePath("draft"), old.fileName()) &&
                old.open(QIODevice::ReadWrite));
        QVERIFY(
            old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        writeFile(file, "# newer\n");
        Desk later;
        WAIT_UNTIL(later.says("unsaved edits of mine.yaml"));
        later.find<QPushButton>("restoreDraft").click();
        later.chooseFile("save", files.filePath("restored.yaml"));
        QCOMPARE(readText(files.filePath("restored.yaml"), Document::kLargest), edited);
        QCOMPARE(readText(file, Document::kLargest), "# newer\n");
    }

    void takesWhatIsDropped() {
        Desk desk;
        QWidget& editor = *desk.find<QPlainTextEdit>("yaml").viewport();
        drop(editor, desk.scratch.write("mine.YML", kImages));
        WAIT_UNTIL(desk.yaml() == kImages);
        drop(desk.window, desk.scratch.write("notes.pdf", "%PDF"));
        WAIT_UNTIL(desk.says("notes.pdf is not a YAML"));
        const QString table = desk.scratch.write("labels.csv", "path,label\n");
        drop(desk.window, table);
        WAIT_UNTIL(desk.says("drop their folder first"));

        const auto setting = [&](const char* key) {
            return qs(toText(Experiment::read({desk.yaml()}).settings.value(key)));
        };
        desk.scratch.writeImage("my #scans/a/1.png");
        drop(desk.window, desk.scratch.filePath("my #scans"));
        WAIT_UNTIL(setting("dataset.data_path") == desk.scratch.filePath("my #scans"));
        QVERIFY(!desk.yaml().contains("phantoms"));
        drop(desk.window, table);
        WAIT_UNTIL(setting("dataset.labels") == table);
        drop(desk.window, desk.scratch.filePath("my #scans/a"));
        WAIT_UNTIL(setting("dataset.labels").isEmpty());
        desk.find<QAction>("save").trigger();
        desk.window.open("ssp-tpe");
        drop(desk.window, table);
        WAIT_UNTIL(setting("dataset.data_path") == table);

        for (const char* name : {"a", "b"})
            RunFolder::create(desk.scratch.filePath("old/") + name, {.name = name}, kImages);
        drop(desk.window, desk.scratch.filePath("old/a"));
        WAIT_UNTIL(names(desk) == "a");
        drop(desk.window, desk.scratch.filePath("old"));
        WAIT_UNTIL(names(desk) == "b|a");
    }

    void renamesTagsComparesAndDeletes() {
        Desk desk;
        const QAbstractItemModelTester tester(desk.find<QTreeView>("runs").model());
        for (const char* name : {"a", "b", "c"})
            start(desk, name);
        WAIT_UNTIL(desk.statuses() == "completed completed completed");
        const QString folder = folderOf(desk, "a");
        const QByteArray result = readBytes(RunFolder(folder).resultFile(), 1 << 24);

        click(desk, 2);
        answer(desk, "<b>best %1");
        pressInList(desk, Qt::Key_F2);
        WAIT_UNTIL(names(desk) == "c|b|<b>best %1");
        VERIFY_CONTAINS(desk.label("headline"), "<b>best %1: completed");
        answer(desk, "old");
        pressInList(desk, Qt::Key_T, Qt::ControlModifier);
        WAIT_UNTIL(names(desk).endsWith("[old]"));
        click(desk, 0, Qt::ControlModifier);
        answer(desk, " paper ,, paper");
        pressInList(desk, Qt::Key_T, Qt::ControlModifier);
        WAIT_UNTIL(names(desk) == "c [paper]|b|<b>best %1 [old, paper]");
        QCOMPARE(readBytes(RunFolder(folder).resultFile(), 1 << 24), result);

        desk.type("runFilter", "PAPER");
        QCOMPARE(desk.statuses(), "completed completed"); // and both stay selected
        pressInList(desk, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const auto& scatter = desk.find<FigureView>("tradeoff");
        WAIT_UNTIL(scatter.isVisible() && scatter.figure().markers.size() == 2);
        QCOMPARE(qs(scatter.figure().markers.front().name), "<b>best %1");
        desk.find<QPushButton>("selectionNoteDismiss").click();
        WAIT_UNTIL(scatter.figure().markers.size() == 3);

        reply(desk, "confirmTrash");
        pressInList(desk, Qt::Key_Delete);
        WAIT_UNTIL(desk.says("No run has all these words"));
        desk.find<QLineEdit>("runFilter").clear();
        QCOMPARE(names(desk), "b");
        QVERIFY(!QFile::exists(folder));
        const RunFolder trashed(m_home.filePath("Trash/files/" + QFileInfo(folder).fileName()));
        QCOMPARE(readBytes(trashed.resultFile(), 1 << 24), result);

        writeFile(Naming::fileIn(folderOf(desk, "b")), R"({"name": 7})");
        QCOMPARE(qs(RunFolder(folderOf(desk, "b")).summary().name), "b");
    }

    void aStudyIsDeletedOnlyAsAWhole() {
        Desk desk;
        start(desk, "pair", 1,
              "differential_privacy: {enabled: true, epsilon: 1, delta: 1e-5}\nstudy: {seeds: [1, "
              "2]}\n");
        WAIT_UNTIL(desk.statuses() == "completed" && desk.says("2 of 2 completed"));
        answer(desk, "renamed");
        pressInList(desk, Qt::Key_F2);
        WAIT_UNTIL(names(desk) == "renamed");

        auto& list = desk.find<QTreeView>("runs");
        list.expandAll();
        pressInList(desk, Qt::Key_Down);
        pressInList(desk, Qt::Key_Delete);
        WAIT_UNTIL(desk.says("whose combined ε must count it"));
        VERIFY_CONTAINS(desk.label("studyPrivacy"), "2 runs give ε ≤ 2");

        const QString folder = folderOf(desk, "pair");
        {
            const auto asInATerminal = RunFolder(RunFolder::find(folder).constLast()).lock();
            VERIFY_CONTAINS(refusal([&] { moveToTrash(folder); }), "It is running");
        }
        pressInList(desk, Qt::Key_A, Qt::ControlModifier);
        reply(desk, "confirmTrash");
        pressInList(desk, Qt::Key_Delete);
        WAIT_UNTIL(names(desk).isEmpty() && desk.says("No runs yet"));
        QVERIFY(!QFile::exists(folder));
    }

    void theQueueIsReorderedTimedAndAnnounced() {
        Desk desk;
        start(desk, "long", kEndless);
        for (const char* name : {"a", "b", "c"})
            start(desk, name);
        WAIT_UNTIL(desk.statuses() == "queued queued queued running");
        auto& queue = desk.find<QListWidget>("queue");
        queue.setFocus();
        queue.setCurrentRow(1);
        QTest::keyClick(&queue, Qt::Key_Up, Qt::AltModifier);
        QVERIFY(queue.item(0)->text() == "b" && queue.currentRow() == 0);
        click(desk, 0);
        desk.find<QAction>("runNext").trigger();
        queue.model()->moveRow({}, 2, {}, 1); // as a drag does

        click(desk, 3);
        desk.press("arrangement1");
        pressInList(desk, Qt::Key_Delete);
        VERIFY_CONTAINS(desk.label("banner"), "Cancel it before you delete it");
        WAIT_UNTIL(desk.find<QProgressBar>("progress").text().endsWith(" left"));

        QSignalSpy ends(&desk.window.runner(), &Runner::ended);
        desk.press("cancel");
        WAIT_UNTIL(desk.says("The queue has ended: 3 of 4 completed."));
        QStringList order;
        for (const QVariantList& end : ends)
            order << qs(RunFolder(end.front().toString()).summary().name);
        QCOMPARE(order.join(' '), "long c a b");
        QVERIFY(!queue.isVisible());
        desk.find<QPushButton>("showEnded").click();
        WAIT_UNTIL(desk.label("headline").startsWith("b: completed"));

        start(desk, "alone");
        WAIT_UNTIL(desk.says("alone has ended: completed."));
    }

    void timeLeftLeavesOutTheStartAndNeedsProgress() {
        const auto at = [](int seconds) {
            return TimeLeft::Clock::time_point(std::chrono::seconds(seconds));
        };
        TimeLeft left;
        left.observe(0, at(0));
        left.observe(0, at(300));
        QCOMPARE(left.appendedTo("0%"), "0%");
        left.observe(0.25, at(500));
        left.observe(0.5, at(560));
        QCOMPARE(left.appendedTo("50%"), "50%; about 2 min left");
        left.observe(0.25, at(600));
        QVERIFY(!left.seconds());
    }

    void aTunerThatStopsAtRandomShowsNoTimeLeft() {
        Desk desk;
        start(desk, "tuned", 30,
              "differential_privacy: {enabled: true, epsilon: 8, delta: 1e-5}\n"
              "tuner: {method: papernot_steinke, repeat_dist: poisson, mu: 3000}\n");
        const auto& progress = desk.find<QProgressBar>("progress");
        WAIT_UNTIL(progress.text().contains(QRegularExpression("Trials done: [1-9]")));
        for (const QDeadlineTimer watch(4000); !watch.hasExpired(); QTest::qWait(100))
            QVERIFY2(progress.text().endsWith("(private)"), qPrintable(progress.text()));
    }

    void aStudyShowsItsTimeLeft() {
        Desk desk;
        start(desk, "many", 40, "study: {seeds: {from: 1, to: 80}}\n");
        WAIT_UNTIL(desk.find<QProgressBar>("studyProgress").text().endsWith(" left"));
        desk.press("cancel");
        WAIT_UNTIL(desk.find<QProgressBar>("studyProgress").text().endsWith('%'));
    }

    void closingCanStopTheRun() {
        Desk desk;
        start(desk, "long", kEndless);
        WAIT_UNTIL(desk.points("loss") > 0);
        inNextDialog(desk, [](QWidget& box) { QTest::keyClick(&box, Qt::Key_Escape); });
        QVERIFY(!desk.window.close());
        QCOMPARE(desk.window.runner().pending().size(), 1);
        reply(desk, "stopIt");
        QVERIFY(desk.window.close());
        const RunFolder run(folderOf(desk, "long"));
        WAIT_UNTIL(run.summary().status == Status::Cancelled);
        QVERIFY(QFile::exists(run.privateFile("checkpoint.safetensors")));
    }

    void closingCanLeaveTheQueueRunning() {
        const Scratch kept; // it outlives the window
        {
            Desk desk;
            const QByteArray base =
                kImages + ("experiment: {output_dir: " + kept.path().toUtf8() + "}\n");
            for (const char* length : {"training: {epochs: 600}", "training: {epochs: 1}"}) {
                desk.window.open(desk.scratch.write("design.yaml", base + length));
                desk.press("run");
            }
            WAIT_UNTIL(desk.statuses() == "queued running");
            desk.press("pause");
            WAIT_UNTIL(desk.statuses() == "queued paused");
            reply(desk, "letItGoOn");
            QVERIFY(desk.window.close());
        }
        const QStringList runs = RunFolder::find(kept.path());
        QCOMPARE(runs.size(), 2);
        for (const QString& run : runs)
            WAIT_UNTIL(RunFolder(run).summary().status == Status::Completed);
    }
};

} // namespace

std::unique_ptr<QObject> shellWindowSuite() {
    return std::make_unique<ShellWindowTest>();
}

} // namespace pb::tests

#include "shell_window_test.moc"
