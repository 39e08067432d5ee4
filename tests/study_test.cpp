#include "config/writer.h"
#include "engine/study_plan.h"
#include "tests/command.h"

namespace pb::tests {
namespace {

constexpr auto kStudy =
    "model: {architecture: small_cnn}\n"
    "dataset: {name: phantoms, n_samples: 100, image_size: 16}\n"
    "training: {epochs: 1}\n"
    "federated: {num_rounds: 1}\n"
    "differential_privacy: {epsilon: 1, delta: 1e-5}\n"
    "study:\n"
    "  seeds: [1, 2]\n"
    "  variants:\n"
    "    plain: {}\n"
    "    dp: {differential_privacy: {enabled: yes}}\n"
    "    loose: {privacy.differential_privacy: on, differential_privacy.epsilon: 8}\n";

Experiment read(const std::vector<std::string>& overrides, const QString& yaml = kStudy) {
    return Experiment::read({yaml, "s.yaml", "/designs"}, overrides);
}

QString labelsOf(const Experiment& experiment) {
    if (!experiment.study)
        return InputError(experiment.problems).what();
    QStringList labels;
    for (const Study::Cell& cell : experiment.study->cells)
        labels << qs(StudyPlace{{}, cell.variant, cell.point}.label());
    return labels.join(" | ");
}

PrivacyStatement combinedWith(std::vector<std::string> overrides) {
    overrides.emplace_back("study.variants.plain=null");
    Task task = Task::quiet();
    return StudyPlan::of(read(overrides), task).combinedPrivacy();
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void expands_data() {
        QTest::addColumn<QStringList>("overrides");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QStringList& overrides, const char* expected) {
            QTest::newRow(name) << overrides << expected;
        };
        const QString epsilons = "study.sweep={differential_privacy.epsilon: [0.5, 2]}";
        add("only its users", {epsilons}, "plain | dp, epsilon = 0.5 | dp, epsilon = 2 | loose");
        add("--set wins", {epsilons, "differential_privacy.epsilon=3"}, "plain | dp | loose");
        add("nested", {"study.variants={a: {}}", "study.sweep={Training: {Epochs: [1, 2]}}"},
            "a, epochs = 1 | a, epochs = 2");
        add("named",
            {"study.variants={a: {}}", "study.sweep={size: {s: {dataset.image_size: 8}, l: {}}}"},
            "a, s | a, l");
        add("budgets",
            {"study.variants.loose=null", "study.budgets=[{epsilon: 2, delta: 1e-6}, {rho: 0.1}]"},
            "plain | dp, ε = 2, δ = 1e-6 | dp, ρ = 0.1");
        add("part of a budget",
            {"study.budgets=[{epsilon: 2, delta: 1e-6}, {epsilon: 3, delta: 1e-6}]"},
            "plain | dp, ε = 2, δ = 1e-6 | dp, ε = 3, δ = 1e-6 | loose, ε = 8, δ = 1e-6");
        add("unknown key", {"study.variants.dp={training.epoch: 1}"},
            "study.variants: dp: training.epoch is an unknown key. The nearest known one is "
            "training.epochs");
        add("two axes", {epsilons, "study.budgets=[{rho: 1}]"},
            "both set differential_privacy.epsilon");
        add("tuned away",
            {"study.variants={a: {tuner.method: tpe}}",
             "study.sweep={training.learning_rate: [0.1, 1]}"},
            "a");
        add("bad value", {"study.sweep={training.epochs: [1, 0]}"},
            "training.epochs: '0' is not allowed");
        add("bad cell", {"study.variants.smpc={secure_mpc.enabled: true}"},
            "In smpc: Secure aggregation hides");
        add("same value", {"study.sweep={training.learning_rate: [0.1, 1e-1]}"}, "has '0.1' twice");
        add("same seed", {"study.seeds=[1, 1]"}, "A seed appears twice");
        add("swept seed", {"study.sweep={experiment.seed: [1, 2]}"}, "Give seeds in study.seeds");
        add("baseline", {"study.baseline=fl"}, "'fl' is not a variant");
        add("comparison", {"study.comparisons=[plain, dp]"}, "Give pairs");
        add("too many", {"study.seeds={from: 0, to: 4000000000}"}, "over 10000 runs");
        add("two tasks", {"study.variants.rows={model.architecture: ols, dataset.name: null}"},
            "A study has one task");
    }

    void expands() {
        QFETCH(QStringList, overrides);
        QFETCH(QString, expected);
        std::vector<std::string> assignments;
        for (const QString& assignment : overrides)
            assignments.push_back(assignment.toStdString());
        const Experiment experiment = read(assignments);
        if (!experiment.study) {
            VERIFY_CONTAINS(labelsOf(experiment), expected);
            return;
        }
        QCOMPARE(labelsOf(experiment), expected);
        const Experiment again = read({}, qs(resolvedYaml(experiment)));
        QCOMPARE(labelsOf(again), expected);
        for (std::size_t cell = 0; cell < again.study->cells.size(); ++cell)
            QCOMPARE(resolvedYaml(again.study->cells[cell].experiment),
                     resolvedYaml(experiment.study->cells[cell].experiment));
    }

    void pathsStartWhereTheyWereWritten() {
        const Scratch scratch;
        scratch.writeImage("near/a/1.png");
        scratch.writeImage("far/a/1.png");
        const QString yaml = "study: {sweep: {data: {one: {dataset.data_path: near}, two: "
                             "{dataset.data_path: near}}}}";
        const QString far = QDir::current().relativeFilePath(scratch.filePath("far"));
        const Experiment experiment =
            Experiment::read({yaml, "s.yaml", scratch.path()},
                             {"study.sweep.data.two.dataset.data_path=" + far.toStdString()});
        QVERIFY2(experiment.study, qPrintable(labelsOf(experiment)));
        QCOMPARE(qs(experiment.study->cells[0].experiment.settings.text("dataset.data_path")),
                 scratch.filePath("near"));
        QCOMPARE(qs(experiment.study->cells[1].experiment.settings.text("dataset.data_path")),
                 scratch.filePath("far"));
    }

    void presetsHoldThePapersMatrix() {
        for (const QString preset : {"paper", "paper-cpu"}) {
            const Experiment experiment = Experiment::read(Document::open(preset));
            QVERIFY2(experiment.study, qPrintable(labelsOf(experiment)));
            QCOMPARE(experiment.study->cells.size(), 16 * 2);
            QVERIFY(experiment.unusedKeys().empty());
        }
    }

    void combinesOnlyWhatItMay() {
        const PrivacyStatement sum = combinedWith({"dataset.split_seed=7"});
        QVERIFY(sum.guarantee && sum.epsilon > 17.99 && sum.epsilon <= 18);
        QVERIFY(sum.delta == 4e-5 &&
                combinedWith({"dataset.split_seed=7", "study.seeds=[1,2,3]"}).delta == 6e-5);
        const std::string clients =
            "{federated.enabled: on, differential_privacy: {enabled: on, strategy: local_dp_mod}}";
        for (const std::vector<std::string>& overrides : std::vector<std::vector<std::string>>{
                 {},
                 {"dataset.split_seed=7", "study.variants.open={}"},
                 {"dataset.split_seed=7",
                  "study.variants.dp.differential_privacy.secure_rng=false"},
                 {"dataset.split_seed=7", "study.variants.loose.dataset.validation_split=0.5"},
                 {"dataset.split_seed=7", "study.variants.fl=" + clients},
                 {"dataset.split_seed=7", "study.variants={fl: " + clients + "}"}})
            QVERIFY(!combinedWith(overrides).guarantee && !combinedWith(overrides).epsilon);
    }

    void theSplitSeedFixesTheHeldOutSet() {
        const auto heldOut = [](const std::vector<std::string>& overrides) {
            Task task = Task::quiet();
            return Plan::of(read(overrides, kTiny), task)
                .data.catalogue.indicesWith(Role::Validation);
        };
        QVERIFY(heldOut({"experiment.seed=1"}) != heldOut({"experiment.seed=2"}));
        QCOMPARE(heldOut({"experiment.seed=1", "dataset.split_seed=2"}),
                 heldOut({"experiment.seed=2"}));
    }

    void runsOnceGoesOnAfterAFailureAndCanGrow() {
        const Scratch scratch;
        scratch.write("s.yaml",
                      QByteArray(kStudy) + "    bad: {model.weights: empty.safetensors}\n");
        scratch.write("empty.safetensors", "");
        Command first(scratch, "run s.yaml --json --out out");
        QCOMPARE(first.status(), 1);
        const Json results = first.json();
        QCOMPARE(std::ranges::count(results, "completed",
                                    [](const Json& result) { return result.at("status"); }),
                 6);
        QCOMPARE(results.size(), 8);

        const Json grown =
            Command(scratch, "run s.yaml --json --out out --set study.seeds=[1,2,3]").json();
        QCOMPARE(grown.size(), 12);
        for (std::size_t index = 0; index < 6; ++index)
            QCOMPARE(grown[index], results[index]);
        const Json alone =
            Command(scratch, "run --json " + qs(grown[0].at("folder")) + "/config.yaml").json();
        QCOMPARE(alone.at("reproducibility"), grown[0].at("reproducibility"));

        Command changed(scratch,
                        "run s.yaml --out out --set study.seeds=[1,2,3] --set training.epochs=2");
        QCOMPARE(changed.status(), 2);
        VERIFY_CONTAINS(changed.errors(), "holds another study");
    }

    void regressionsRunInBatchesAndResume() {
        const Scratch scratch;
        const QString seeded = "run ssp-sweep --json --set differential_privacy.secure_rng=false "
                               "--set study.instance_seeds=[3,4]";
        const Json results = Command(scratch, seeded + " --out out").json();
        QCOMPARE(results.size(), 4);
        const Json alone =
            Command(scratch,
                    "run ssp-papernot-steinke --json --set differential_privacy.secure_rng=false "
                    "--set experiment.seed=1 --set dataset.instance_seed=3")
                .json();
        for (const char* pointer :
             {"/model", "/tuning", "/privacy", "/results/test_error", "/reproducibility",
              "/configuration/dataset", "/configuration/experiment/seed"})
            QCOMPARE(nlohmann::json(results[2].at(Json::json_pointer(pointer))),
                     nlohmann::json(alone.at(Json::json_pointer(pointer))));

        const Json grown = Command(scratch, seeded + " --out out --set study.seeds=[0,1,2]").json();
        QCOMPARE(grown.size(), 6);
        QCOMPARE(grown[3].at("results"),
                 results[3].at("results")); // its time too, so it did not run again
        QCOMPARE(Command(scratch, "resume out --json").json(), grown);
    }

    void aCombinedFigureNeedsUnchangedData() {
        const Scratch scratch;
        scratch.write("s.yaml", "model: {architecture: ada_ssp}\ndifferential_privacy: {enabled: "
                                "true}\nstudy: {seeds: [1]}\n"
                                "dataset: {data_path: t.csv, target_column: y, bounds: {x: [0, 9], "
                                "y: [0, 9]}, split_seed: 1, validation_split: 0.3}");
        scratch.write("t.csv", "x,y\n1,1\n2,2\n3,3\n4,4\n5,5\n6,6\n");
        Command first(scratch, "run s.yaml --out out --set study.seeds=[1,2]");
        QCOMPARE(first.status(), 0);
        VERIFY_CONTAINS(first.readAllStandardOutput(), "ε ≤ 2, δ = 2e-5");
        scratch.write("t.csv", "x,y\n6,6\n5,5\n4,4\n3,3\n2,2\n1,1\n");
        VERIFY_CONTAINS(Command(scratch, "run s.yaml --out out --set study.seeds=[1,2,3]").errors(),
                        "The data has changed");
        QCOMPARE(StudyFolder(scratch.filePath("out")).runs().size(), 2);
    }

    void aJobThatLosesItsLockStops() {
        const Scratch scratch;
        Command run(scratch, "run tiny.yaml --out out --set training.epochs=1000000");
        QVERIFY(run.signalAfter("Epoch 1", SIGCONT));
        QVERIFY(QFile::remove(scratch.filePath("out/run.lock")));
        QCOMPARE(run.status(), 1);
        VERIFY_CONTAINS(run.errors(), "Another process has taken over");
    }

    void batchesWithholdWhatRunsDo() {
        const Scratch scratch;
        QCOMPARE(Command(scratch, "run ssp-sweep --out out").status(), 0);
        const QString stored = readBytes(scratch.filePath("out/batches/0000001.json"), 1 << 20);
        QCOMPARE(stored.count(R"("num_trials":"withheld")"), 2);
        QCOMPARE(stored.count(R"("training_time":"withheld")"), 2);
        QCOMPARE(QFileInfo(scratch.filePath("out/private")).permissions() &
                     (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
        QVERIFY(Command(scratch, "resume out --json --include-private")
                    .json()
                    .at(1)
                    .at("tuning")
                    .at("num_trials")
                    .is_number());
    }
};

std::unique_ptr<QObject> studySuite() {
    return std::make_unique<StudyTest>();
}

} // namespace pb::tests

#include "study_test.moc"
