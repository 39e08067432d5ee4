#include "analysis/trial_history.h"
#include "store/run_folder.h"
#include "tests/desk.h"
#include "widgets/export_dialog.h"
#include "widgets/figure_export.h"

#include <QAbstractItemModelTester>

namespace pb::tests {
namespace {

constexpr auto kRegression = "experiment: {task: linear_regression}\ndataset: {n_samples: 4000}\n"
                             "differential_privacy: {enabled: true, epsilon: 9, delta: 1e-5}\n";

constexpr auto kImages =
    "model: {architecture: small_cnn}\ndataset: {name: phantoms, n_samples: 200, image_size: 16}\n"
    "training: {epochs: 2}\ndifferential_privacy: {enabled: true, rho: 2, lot_size: 8}\n"
    "tuner: {method: exhaustive, sample_split: 0.4, grid: {learning_rate: [0.001, 0.01]}}\n";

class TunerDesk : public Desk {
public:
    void open(const QByteArray& yaml) { window.open(scratch.write("design.yaml", yaml)); }
    void openRegression(const QByteArray& tuner) { open(kRegression + ("tuner: " + tuner)); }

    bool hasCompared() { return find<QLabel>("refusals").isEnabled(); }
    QTableWidget& grid() { return find<QTableWidget>("tuner.grid"); }
    void click(const QString& button) {
        QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton);
    }

    void typeInGrid(int row, const QString& text, bool pressesEnter = true) {
        grid().setFocus();
        grid().setCurrentCell(row, 1);
        QTest::keyClick(&grid(), Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), text);
        if (pressesEnter)
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents(); // the table commits from the event loop
    }

    SearchSpace space() { return Experiment::read({yaml()}).space; }
    QAbstractItemModel& trials() { return *find<QTreeView>("trialsTable").model(); }
    QString log() { return find<QPlainTextEdit>("log").toPlainText(); }
    Json result() { return RunFolder(RunFolder::find(scratch.path()).at(0)).result(true); }

    /// The monitor's first plot, as the export dialog writes it.
    QImage exported(bool includesPrivate) {
        const QString path = scratch.filePath(includesPrivate ? "all.png" : "public.png");
        press("exportMonitorPlot");
        find<ExportDialog>().findChild<QCheckBox*>()->setChecked(includesPrivate);
        type("path", path);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activateWindow();
        return QImage(path);
    }
};

Event trialEvent(double number, double score) {
    return {.type = "trial", .values = {{"trial", number}, {"score", score}}};
}

} // namespace

class TunerWindowTest : public QObject {
    Q_OBJECT

private slots:
    void comparesTheTunersOnlyWhileOnShow() {
        TunerDesk desk;
        desk.openRegression("{grid: {C_x_clip: [0.5, 1, 2]}}");
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 9,"));
        QVERIFY(!QTest::qWaitFor([&] { return desk.hasCompared(); }, 500));

        desk.turnTo("Tuner");
        WAIT_UNTIL(desk.hasCompared());
        QCOMPARE(desk.offered("tuner.method"),
                 "none liu_talwar exhaustive papernot_steinke tpe random grid");
        QCOMPARE(desk.label("exhaustive.budget"), "ε = 3\nδ = 3.3e-6");
        QCOMPARE(desk.label("liu_talwar.trials"), "20");
        QCOMPARE(desk.label("exhaustive.trials"), "3");
        VERIFY_CONTAINS(desk.label("papernot_steinke.budget"), "ρ = ");

        desk.choose("tuner.method", "exhaustive");
        WAIT_UNTIL(desk.label("tuningOutline").startsWith("3 trials, each with "));
        VERIFY_CONTAINS(desk.label("tuningOutline"), "ε = 3, δ = 3.3e-6.");
        QVERIFY(!desk.find<QLineEdit>("model.C_x_clip").isEnabled()); // the grid decides it
        VERIFY_CONTAINS(desk.label("tuningOutline"), "fitted on 3600");
        desk.turnTo("Privacy budget");
        VERIFY_CONTAINS(desk.label("noise"), "pays for the trials");
        QVERIFY(!desk.find<FigureView>("planned_epsilon").isVisible());
    }

    void offersOnlyWhatTheBudgetAllows() {
        TunerDesk desk;
        desk.openRegression("{method: papernot_steinke, grid: {C_x_clip: [0.5, 1, 2]}}");
        desk.choose("family", "Pure (ε)"); // which refuses the present method
        WAIT_UNTIL(desk.hasCompared());
        QCOMPARE(desk.offered("tuner.method"), "none liu_talwar exhaustive tpe random grid");
        VERIFY_CONTAINS(desk.label("refusals"), "papernot_steinke gives an (ε, δ) guarantee");
        VERIFY_CONTAINS(desk.label("tuningOutline"), "cannot keep to ε = 9");
        QCOMPARE(desk.label("liu_talwar.budget"), "ε = 3");
        QCOMPARE(desk.label("exhaustive.budget"), "ε = 3");
        QCOMPARE(desk.label("papernot_steinke.budget"), "–");

        desk.choose("tuner.method", "none");
        desk.tick("differential_privacy.enabled");
        desk.find<QAction>("save").trigger();
        desk.open("dataset: {name: phantoms, n_samples: 200}\nmodel: {architecture: small_cnn}");
        desk.turnTo("Tuner");
        WAIT_UNTIL(desk.hasCompared());
        QCOMPARE(desk.offered("tuner.method"), "none tpe random grid");
        VERIFY_CONTAINS(desk.label("refusals"), "from a budget, and there is none");
    }

    void saysWhenOnlyTheGridOrTheMetricIsInTheWay() {
        TunerDesk desk;
        desk.open("model: {architecture: vanilla_ssp}\n"
                  "differential_privacy: {enabled: true, epsilon: 7}\n"
                  "tuner: {method: tpe, grid: {C_x_clip: {lower: 0.5, upper: 2}},\n"
                  "        quality_metric: {name: dp_clipped_SSE_gaussian}}");
        WAIT_UNTIL(desk.hasCompared());
        VERIFY_CONTAINS(desk.label("refusals"),
                        "liu_talwar: The budget allows it, but the metric is Gaussian.");
        VERIFY_CONTAINS(desk.label("refusals"),
                        "exhaustive: The budget allows it, but the grid has a range.");
        const QString before = desk.yaml();
        desk.choose("tuner.method", "exhaustive");
        WAIT_UNTIL(desk.label("tuningOutline").startsWith("7 trials, each with ε = 1."));
        QCOMPARE(desk.find<QComboBox>("tuner.quality_metric.name").currentText(), "dp_clipped_SSE");
        desk.find<QAction>("undo").trigger();
        QCOMPARE(desk.yaml(), before);
    }

    void editsTheGridInATable() {
        TunerDesk desk;
        desk.openRegression("{method: liu_talwar, n_points: 3}");
        QCOMPARE(desk.grid().rowCount(), 2);
        QCOMPARE(desk.grid().item(0, 1)->text(), "0.125, 0.5, 2");

        desk.typeInGrid(0, "0.25..4, scale: linear");
        const Dimension range = desk.space().dimensions.at(0);
        QVERIFY(range.lower == 0.25 && range.upper == 4 && range.scale == Scale::Linear);
        QCOMPARE(desk.grid().item(0, 1)->text(), "0.25 .. 4, scale: linear");

        for (const char* mistake : {"1, many", "1, [2", "2 .. 1"}) {
            desk.typeInGrid(1, mistake);
            VERIFY_CONTAINS(desk.label("gridProblem"), "model.C_y_clip: ");
            QCOMPARE(desk.grid().item(1, 1)->text(), mistake);
        }
        desk.click("removeFromGrid");
        QCOMPARE(desk.space().dimensions.size(), 1);
        QCOMPARE(desk.offered("addToGrid"), "model.architecture model.C_y_clip");
        desk.choose("addToGrid", "model.architecture");
        desk.typeInGrid(1, "vanilla_ssp, ada_ssp", false);
        desk.find<QAction>("save").trigger(); // must take typing that was not confirmed
        QCOMPARE(desk.space().dimensions.at(1).values.size(), 2);

        desk.click("defaultGrid");
        QVERIFY(!desk.yaml().contains("grid"));
        QCOMPARE(desk.grid().item(1, 0)->text(), "C_y_clip");
    }

    void anOptionalChoiceCanBeLeftOut() {
        TunerDesk desk;
        desk.openRegression("{method: liu_talwar}");
        constexpr auto metric = "tuner.quality_metric.name";
        QCOMPARE(desk.offered(metric),
                 "default: dp_clipped_SSE dp_clipped_SSE dp_clipped_SSE_gaussian");
        desk.choose(metric, "dp_clipped_SSE_gaussian");
        VERIFY_CONTAINS(desk.yaml(), "name: dp_clipped_SSE_gaussian");
        desk.choose(metric, "default");
        QVERIFY(!desk.yaml().contains("dp_clipped"));
    }

    void secretTrialsAreMarkedAndTheWinnerCarriesItsCost() {
        TunerDesk desk;
        const QAbstractItemModelTester tester(&desk.trials());
        desk.openRegression("{method: papernot_steinke, mu: 40, grid: {C_x_clip: [0.5, 1, 2]}}");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "completed");
        const Json tuning = desk.result().at("tuning");
        QCOMPARE(desk.trials().rowCount(), tuning.at("num_trials").get<int>());
        QCOMPARE(desk.trials().headerData(2, Qt::Horizontal), "C_x_clip");
        QCOMPARE(desk.curve("trials").y.back(), tuning.at("score").get<double>());
        VERIFY_CONTAINS(desk.label("trialsNotice"), "Not for release.");
        VERIFY_CONTAINS(desk.label("headline"), "s (private)");
        VERIFY_CONTAINS(desk.label("winner"), "Winner: C_x_clip = ");

        // What leaves is the same as if there had been no trial at all.
        const RunSummary run = RunFolder(RunFolder::find(desk.scratch.path()).at(0)).summary();
        Figure none = TrialHistory().figure(run);
        none.provenance = run.provenance();
        exportFigure(none, desk.scratch.filePath("none.png"), {});
        const QImage blank(desk.scratch.filePath("none.png"));
        QCOMPARE(desk.exported(false), blank);
        const QImage whole = desk.exported(true);
        QVERIFY(whole.width() == blank.width() && whole.copy(blank.rect()) != blank);

        desk.press("useWinner");
        WAIT_UNTIL(desk.label("statement").contains("which cost ε ≤ 9, δ = 1e-5"));
        VERIFY_CONTAINS(desk.label("statement"), "the total is ε ≤ 18,");
        const Settings winner = Experiment::read({desk.yaml()}).settings;
        QCOMPARE(winner.real("model.C_x_clip"),
                 tuning.at("winner").at("model.C_x_clip").get<double>());
        QCOMPARE(desk.find<QComboBox>("tuner.method").currentText(), "none");

        desk.press("arrangement2");
        const Figure& scatter = desk.find<FigureView>("tradeoff").figure();
        WAIT_UNTIL(!scatter.isEmpty());
        VERIFY_CONTAINS(translated(Message::join(scatter.notes, " ")), "withheld");
        QCOMPARE_GT(scatter.y.upper.value_or(0), scatter.markers.at(0).y.value);
    }

    void aSearchSaysThatItWasNotAccounted() {
        TunerDesk desk;
        desk.window.open("ssp-tpe");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "completed");
        QCOMPARE(desk.points("trials"), 5);
        QVERIFY(!desk.curve("trials").isPrivate && !desk.label("headline").contains("private"));
        desk.press("useWinner");
        WAIT_UNTIL(desk.label("statement").contains("That was not accounted"));
    }

    void aLiveRunCountsItsTrials() {
        TunerDesk desk;
        const QAbstractItemModelTester tester(&desk.trials());
        desk.open(QByteArray(kImages).replace("[0.001, 0.01]",
                                              "{lower: 0.001, upper: 0.01, points: 900}"));
        desk.press("run");
        WAIT_UNTIL(desk.trials().rowCount() > 0);
        const int soFar = desk.trials().rowCount();
        WAIT_UNTIL(desk.trials().rowCount() > soFar);
        QCOMPARE(desk.find<QProgressBar>("progress").text().section(';', 0, 0),
                 QString("Trials done: %1 of 900").arg(desk.trials().rowCount()));
        QCOMPARE(desk.label("trialsNotice"), "Not for release until the run completes.");
        QVERIFY(desk.curve("trials").isPrivate && !desk.find<QAction>("useWinner").isEnabled());
        desk.press("cancel");
        WAIT_UNTIL(desk.statuses() == "cancelled");
        QVERIFY(desk.curve("trials").isPrivate);
    }

    void aCompletedExhaustiveRunIsPublicAndLoggedOnce() {
        TunerDesk desk;
        desk.open(kImages);
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "completed");
        QCOMPARE(desk.trials().rowCount(), 2);
        QVERIFY(!desk.curve("trials").isPrivate);
        QCOMPARE(desk.log().count("Epoch 2: "), 1);
        QVERIFY(!desk.log().contains("(private)") && !desk.label("headline").contains("private"));
        QCOMPARE(desk.find<QProgressBar>("progress").text(), "100%");
        desk.turnTo("Overview");
        QCOMPARE(desk.find<FigureView>("loss").graph(1)->dataCount(), 2);
    }

    void aRepeatedTrialReplacesTheFirst() {
        TrialHistory history;
        for (const Event& event :
             {trialEvent(1, 5), trialEvent(2, 1), trialEvent(3, 2), trialEvent(2, 7)})
            history.add(event);
        QCOMPARE(history.figure({}).series.back().y, (std::vector<double>{5, 7}));
        QCOMPARE(history.best()->number, 1);
    }

    void saysWhyNothingWasReleased() {
        TunerDesk desk;
        desk.open("model: {architecture: vanilla_ssp}\ntuner: {method: papernot_steinke, mu: 100}\n"
                  "differential_privacy: {enabled: true, epsilon: 1e-4, delta: 1e-12}");
        WAIT_UNTIL(desk.hasCompared());
        VERIFY_CONTAINS(desk.label("refusals"), "papernot_steinke: The selection itself");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "no release");
        VERIFY_CONTAINS(desk.label("headline"), "leaves nothing for a trial");
        QVERIFY(!desk.find<QAction>("useWinner").isEnabled());
        desk.turnTo("Overview");
        QCOMPARE(translated(desk.find<FigureView>("coefficients").figure().placeholder),
                 "Nothing was released.");
    }

    void theFormsFollowTheTask() {
        TunerDesk desk;
        QVERIFY(!desk.offered("model.architecture").contains("ssp"));
        desk.choose("experiment.task", "linear_regression");
        QCOMPARE(desk.offered("model.architecture"), "vanilla_ssp ada_ssp ols");
        QVERIFY(!desk.says("Federation") && !desk.says("Lot size") && !desk.says("Epochs"));
        QVERIFY(!desk.offered("family").contains("fixed noise"));
        desk.choose("family", "Pure (ε)");
        WAIT_UNTIL(desk.label("statement").contains("ε ≤ 3, δ = 0"));
        QVERIFY(!desk.find<FigureView>("planned_epsilon").isVisible());
        VERIFY_CONTAINS(desk.find<DataPreview>().accessibleDescription(), "Training rows: 200");

        desk.choose("family", "Approximate (ε, δ)");
        desk.choose("experiment.task", "image_classification");
        WAIT_UNTIL(desk.points("planned_epsilon") > 1);
        QVERIFY(desk.says("Federation") && desk.find<FigureView>("planned_epsilon").isVisible());
    }

    void fitsATableChosenInTheForm() {
        TunerDesk desk;
        QByteArray table = "age,cost\n";
        for (int age = 0; age < 100; ++age)
            table += QString("%1,%2\n").arg(age).arg(3 * age + 20).toUtf8();
        desk.open("model: {architecture: ols}\ndataset: {name: gaussian_covariates_and_noise}");
        desk.chooseFile("dataset.data_path.file", desk.scratch.write("costs.csv", table));
        desk.window.activateWindow();
        desk.type("dataset.target_column", "cost");
        desk.type("dataset.bounds", "{age: [0, 100");
        QVERIFY(desk.says("Give a mapping or a list"));
        QCOMPARE(desk.find<QLineEdit>("dataset.bounds").text(), "{age: [0, 100");
        desk.type("dataset.bounds", "age: [0, 100], cost: [0, 400]");
        QCOMPARE(desk.find<QLineEdit>("dataset.bounds").text(), "{age: [0, 100], cost: [0, 400]}");
        WAIT_UNTIL(desk.find<DataPreview>().accessibleDescription().endsWith(
            "cost (target): 0 to 400, age: 0 to 100"));

        desk.press("run");
        WAIT_UNTIL(desk.statuses() == "completed");
        QVERIFY(desk.window.findChild<FigureView*>("loss") == nullptr);
        QCOMPARE_LT(std::abs(desk.curve("coefficients").y.at(0) - 3), 1e-4);
        const auto& equation = desk.find<QTreeWidget>("equation");
        QCOMPARE(equation.topLevelItem(0)->text(0), "age");
        QCOMPARE(equation.topLevelItem(1)->text(1), "20");
        VERIFY_CONTAINS(desk.label("headline"), "Test error ");
        QVERIFY(!desk.label("headline").contains("gaussian"));
        QCOMPARE(desk.find<QProgressBar>("progress").value(), 100);
    }
};

std::unique_ptr<QObject> tunerWindowSuite() {
    return std::make_unique<TunerWindowTest>();
}

} // namespace pb::tests

#include "tuner_window_test.moc"
