// Studies in the real window: designing, running, following and cancelling them.

#include "app/gui/study_panel.h"
#include "config/study.h"
#include "tests/desk.h"
#include "tests/stand_in_slurm.h"

#include <QAbstractItemModelTester>

namespace pb::tests {
namespace {

constexpr auto kBase = "experiment: {name: <b>trial}\n"
                       "model: {architecture: small_cnn}\n"
                       "dataset: {n_samples: 200, image_size: 16, split_seed: 0, name: phantoms}\n"
                       "training: {epochs: 1}\n"
                       "monitoring: {early_failure_detection: false}\n";
constexpr auto kLongSecond = "study: {variants: {first: {}, long: {training.epochs: 9000}, last: "
                             "{training.epochs: 2}}}\n";

void open(Desk& desk, const char* study) {
    desk.window.open(desk.scratch.write("study.yaml", QByteArray(kBase) + study));
}

void typeInto(Desk& desk, const QString& name, int row, int column, const QString& text) {
    auto& table = desk.find<QTableWidget>(name);
    table.setCurrentCell(row, column);
    table.edit(table.currentIndex());
    auto* line = qobject_cast<QLineEdit*>(table.indexWidget(table.currentIndex()));
    line->setText(text);
    QTest::keyClick(line, Qt::Key_Return);
    QTRY_VERIFY(table.indexWidget(table.model()->index(row, column)) == nullptr);
}

/// Of the runs beneath the newest study, in order.
QString runStatuses(Desk& desk) {
    const QAbstractItemModel& tree = *desk.find<QTreeView>("runs").model();
    QStringList texts;
    for (int row = 0; tree.rowCount() > 0 && row < tree.rowCount(tree.index(0, 0)); ++row)
        texts << tree.index(row, RunsModel::State, tree.index(0, 0)).data().toString();
    return texts.join(' ');
}

void startInTerminal(QProcess& process, const Desk& desk, const QString& command) {
    process.setWorkingDirectory(desk.scratch.path());
    process.start(Runner::program(), {command, "study.yaml"});
}

class StudyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theDesignerCountsRunsAndAddsBudgets() {
        Desk desk;
        open(desk, "differential_privacy: {enabled: true, epsilon: 1, delta: 1e-5}\n");
        desk.turnTo("Study");
        WAIT_UNTIL(desk.says("This is one run"));
        desk.type("study.seeds", "1, 2, 3");
        typeInto(desk, "study.sweep", 0, 0, "differential_privacy.epsilon");
        typeInto(desk, "study.sweep", 0, 1, "0.5, 2");
        WAIT_UNTIL(desk.says("Runs: 6, of 2 configurations"));
        VERIFY_CONTAINS(desk.label("statement"), "6 runs give ε ≤ 7.5"); // 3 × (0.5 + 2)
        QVERIFY(desk.find<FigureView>("planned_epsilon").figure().isEmpty());

        typeInto(desk, "study.variants", 0, 0, "private");
        typeInto(desk, "study.variants", 1, 0, "plain");
        typeInto(desk, "study.variants", 1, 1, "differential_privacy.enabled: false");
        WAIT_UNTIL(desk.says("Runs: 9, of 3 configurations"));
        VERIFY_CONTAINS(desk.label("statement"), "no combined guarantee");
        VERIFY_CONTAINS(desk.yaml(), "plain: {differential_privacy.enabled: false}");
        WAIT_UNTIL(desk.says("Estimated time"));

        // The kinds of run are known by now, so twice the seeds is about twice the time.
        const StudyClock& clock = desk.find<StudyPanel>().clock();
        const double before = clock.seconds().value_or(0);
        desk.type("study.seeds", "from: 1, to: 6");
        WAIT_UNTIL(desk.says("Runs: 18"));
        QVERIFY(clock.seconds() > before && clock.seconds() <= 2 * before);

        desk.chooseFile("exportDesign", desk.scratch.filePath("out.yaml"));
        const auto exported = Experiment::read(Document::open(desk.scratch.filePath("out.yaml")));
        QVERIFY(exported.study);
        QCOMPARE(exported.study->runCount(), 18U);
    }

    void badRowsAreExplainedAndKept() {
        Desk desk;
        open(desk, "study: {variants: {a: {}}}\n");
        typeInto(desk, "study.variants", 1, 0, "a");
        VERIFY_CONTAINS(desk.label("study.variants.problem"), "appears twice");
        typeInto(desk, "study.variants", 1, 0, "b");
        typeInto(desk, "study.variants", 1, 1, "training.epoch: 2");
        VERIFY_CONTAINS(desk.label("study.variants.problem"), "training.epochs");
        VERIFY_CONTAINS(desk.yaml(), "training.epoch: 2");
        desk.find<QTableWidget>("study.variants").setCurrentCell(1, 0);
        desk.find<QPushButton>("study.variants.remove").click();
        WAIT_UNTIL(desk.says("Runs: 1,"));
    }

    void aStudyIsCancelledAndContinuedAsAWhole() {
        Desk desk;
        auto& list = desk.find<QTreeView>("runs");
        const QAbstractItemModelTester tester(list.model());
        open(desk, kLongSecond);
        desk.press("run");
        WAIT_UNTIL(runStatuses(desk) == "completed running queued" && desk.statuses() == "1 of 3");
        WAIT_UNTIL(desk.label("headline").startsWith("long"));
        WAIT_UNTIL(desk.label("studyHeadline").startsWith("<b>trial: running; 1 of 3"));
        desk.press("cancel");
        WAIT_UNTIL(desk.statuses() == "cancelled" && desk.window.runner().pending().isEmpty());
        QCOMPARE(runStatuses(desk), "completed cancelled queued");

        desk.press("resume");
        WAIT_UNTIL(runStatuses(desk) == "completed running queued");
        QCOMPARE(desk.window.runner().pending().size(), 2);
        list.setCurrentIndex(list.model()->index(1, 0, list.model()->index(0, 0)));
        desk.press("cancel");
        WAIT_UNTIL(runStatuses(desk) == "completed cancelled completed");
    }

    void aFailedRunDoesNotStopTheRest() {
        Desk desk;
        desk.scratch.write("broken.safetensors", "no weights");
        open(desk, "study: {variants: {bad: {model.architecture: resnet18, model.weights: "
                   "broken.safetensors}, good: {}}}\n");
        desk.press("run");
        WAIT_UNTIL(runStatuses(desk) == "failed completed" && desk.statuses() == "failed");
        VERIFY_CONTAINS(desk.label("studyHeadline"), "1 of 2 runs have completed, and 1 failed");
    }

    void aRegressionStudyIsOneRow() {
        Desk desk;
        desk.window.open("ssp-sweep");
        desk.type("study.seeds", "from: 1, to: 90000");
        desk.press("run");
        WAIT_UNTIL(desk.find<QProgressBar>("studyProgress").value() > 0);
        desk.press("cancel");
        WAIT_UNTIL(desk.statuses() == "cancelled");
        QCOMPARE(runStatuses(desk), "");
        const StudyFolder stored(StudyFolder::find(desk.scratch.path()).at(0));
        QCOMPARE(desk.find<QProgressBar>("studyProgress").value(), std::ssize(stored.runs()));
    }

    void aTerminalsStudyIsFollowedAndCancelled() {
        Desk desk;
        open(desk, kLongSecond);
        desk.press("arrangement1");
        QProcess terminal;
        startInTerminal(terminal, desk, "run");
        WAIT_UNTIL(runStatuses(desk) == "completed running queued" && desk.statuses() == "1 of 3");
        WAIT_UNTIL(desk.label("headline").startsWith("long") && desk.points("loss") > 2);
        WAIT_UNTIL(!desk.find<QAction>("resume").isEnabled());
        desk.press("cancel");
        WAIT_UNTIL(terminal.state() == QProcess::NotRunning && desk.statuses() == "cancelled");
        QCOMPARE(terminal.exitCode(), 130);
        QCOMPARE(runStatuses(desk), "completed cancelled queued");
    }

    void tasksThatWaitLeaveSlurmsQueue() {
        const StandInSlurm slurm;
        Desk desk;
        open(desk, "study: {seeds: [1, 2]}\n");
        QProcess terminal;
        startInTerminal(terminal, desk, "submit");
        WAIT_UNTIL(terminal.state() == QProcess::NotRunning && desk.statuses() == "queued" &&
                   desk.find<QAction>("cancel").isEnabled());
        slurm.write("pending", "101_0\n101_1\n");
        desk.press("cancel");
        WAIT_UNTIL(slurm.read("cancelled") == "101_0 101_1\n" && desk.statuses() == "cancelled");
    }
};

} // namespace

std::unique_ptr<QObject> studyWindowSuite() {
    return std::make_unique<StudyWindowTest>();
}

} // namespace pb::tests

#include "study_window_test.moc"
