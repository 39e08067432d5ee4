#include "config/editor.h"
#include "config/grid.h"
#include "config/schema.h"
#include "config/writer.h"
#include "engine/plan.h"
#include "privacy/conversions.h"
#include "privacy/gaussian.h"
#include "tests/command.h"

namespace pb::tests {
namespace {

constexpr auto kTunedImages =
    "model: {architecture: small_cnn}\n"
    "dataset: {name: phantoms, n_samples: 200, image_size: 16}\n"
    "training: {epochs: 2}\n"
    "federated: {num_rounds: 2}\n"
    "differential_privacy: {enabled: true, epsilon: 8, delta: 1e-5, lot_size: 8}\n"
    "monitoring: {energy_tracker: codecarbon}\n"
    "tuner:\n"
    "  method: papernot_steinke\n"
    "  repeat_dist: tnb\n"
    "  eta: 8\n"
    "  gamma: 0.5\n"
    "  sample_split: 0.4\n"
    "  grid: {training.learning_rate: {lower: 1e-3, upper: 1e-2}}\n";

Experiment tuned(const std::vector<std::string>& overrides, const QString& yaml = kTunedImages) {
    return Experiment::read({yaml, "t.yaml"}, overrides);
}

Plan planOf(const Experiment& experiment) {
    Task task = Task::quiet();
    return Plan::of(experiment, task);
}

/// All that a person without the private folder can read.
QString publicFiles(const QString& run) {
    QString text;
    for (const QFileInfo& file : QDir(run).entryInfoList(QDir::Files))
        text += file.fileName() + QString::fromLatin1(readBytes(file.filePath(), 1 << 24));
    return text;
}

std::vector<Event> eventsOf(const QString& run, Visibility log, const std::string& type) {
    std::vector<Event> events = RunFolder(run).reader(log).readNew();
    std::erase_if(events, [&](const Event& event) { return event.type != type; });
    return events;
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void regressionPresetsRun_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("perRun");
        QTest::newRow("range")
            << "regression-tuned"
            << R"({"epsilon": 3.3333332113821137, "delta": 7.436049970255801e-15})";
        QTest::newRow("list")
            << "ssp-liu-talwar"
            << R"({"epsilon": 3.3333332113821137, "delta": 7.436049970255801e-15})";
        QTest::newRow("exhaustive") << "ssp-exhaustive" << R"({"rho": 0.3333333333333333})";
        QTest::newRow("Poisson") << "ssp-papernot-steinke" << R"({"rho": 0.48067895110885445})";
        QTest::newRow("default grid") << "ssp-default-grid" << R"({"rho": 0.48067895110885445})";
        QTest::newRow("search") << "ssp-tpe" << R"({"epsilon": 1, "delta": 1e-5})";
    }

    void regressionPresetsRun() {
        QFETCH(QString, preset);
        QFETCH(QString, perRun);
        const Scratch scratch;
        const Json result =
            Command(scratch,
                    "run " + preset + " --json --set differential_privacy.secure_rng=false")
                .json();
        QCOMPARE(result.at("status"), "completed");
        QVERIFY(result.at("results").at("test_error") > 0.8 &&
                result.at("results").at("parameter_error") > 0);
        const Json& budget = result.at("privacy").at("per_run_budget");
        const Json expected = Json::parse(perRun.toStdString());
        QCOMPARE(budget.size(), expected.size());
        for (const auto& [name, value] : expected.items())
            QVERIFY(std::abs(budget.at(name).get<double>() / value.get<double>() - 1) < 1e-9);
        const Json& trials = result.at("tuning").at("trials");
        const Json best = *std::ranges::min_element(
            trials, {}, [](const Json& trial) { return trial.at("score").get<double>(); });
        QCOMPARE(result.at("tuning").at("winner"), best.at("settings"));
        QCOMPARE(
            Command(scratch, "validate " + preset + " --json").json().at("privacy").at("guarantee"),
            preset != "ssp-tpe");
    }

    void nothingRevealsTheCountOrALoser_data() {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("regression")
            << "regression-tuned --set tuner.gamma=0.001 --set "
               "monitoring.energy_tracker=codecarbon --set tuner.grid.C_y_clip=null";
        QTest::newRow("images") << "t.yaml";
        QTest::newRow("federated") << "t.yaml --set federated.enabled=true";
    }

    void nothingRevealsTheCountOrALoser() {
        QFETCH(QString, arguments);
        const Scratch scratch;
        scratch.write("t.yaml", kTunedImages);
        Command run(scratch, "run " + arguments + " --out out");
        QCOMPARE(run.status(), 0);
        const QString folder = scratch.filePath("out");
        const QString seen = run.readAllStandardOutput() + run.errors() + publicFiles(folder) +
                             qs(Command(scratch, "resume out --json").json().dump());
        const Json published = RunFolder(folder).result(false);
        const Json whole = RunFolder(folder).result(true);
        QCOMPARE(published.at("privacy").at("guarantee"), true);
        QCOMPARE(whole.at("tuning").at("num_trials"),
                 eventsOf(folder, Visibility::Private, "trial").size());
        for (const char* pointer :
             {"/tuning/num_trials", "/tuning/trials", "/results/training_time", "/results/cpu_time",
              "/results/energy_kwh", "/results/co2_kg", "/results/energy_components",
              "/results/peak_cpu_memory_bytes"})
            QCOMPARE(published.at(Json::json_pointer(pointer)), "withheld");
        // A range gives every trial digits of its own.
        for (const Json& trial : whole.at("tuning").at("trials")) {
            const bool won = trial.at("settings") == published.at("tuning").at("winner");
            QCOMPARE(seen.contains(qs(trial.at("settings").front().dump())), won);
            QVERIFY(won || trial.at("score").dump().size() < 10 ||
                    trial.at("score") == published.at("tuning").at("score") ||
                    !seen.contains(qs(trial.at("score").dump())));
        }
        QVERIFY(!seen.contains("Trial ") && !seen.contains("emissions") &&
                eventsOf(folder, Visibility::Public, "cost").empty());
        VERIFY_CONTAINS(seen, "Time: withheld");
        // The public log is that of the final fit alone.
        QCOMPARE(eventsOf(folder, Visibility::Public, "validation").size(),
                 arguments.startsWith("t.yaml") ? 2 : 0);
        for (const Event& event : eventsOf(folder, Visibility::Public, "validation"))
            QCOMPARE(event.value("epsilon"), 8);
        QVERIFY(!QFile::exists(RunFolder(folder).privateFile("tuning.json")));
    }

    void aCancelledTunerReleasesNothingAndResumes() {
        const Scratch scratch;
        scratch.write("t.yaml", kTunedImages);
        Command run(
            scratch,
            "run t.yaml --out out --include-private --set training.epochs=25 --set "
            "tuner.method=exhaustive --set tuner.grid.training.learning_rate=[1e-3,2e-3,3e-3]");
        QVERIFY(run.signalAfter("Private: Trial 3", SIGINT)); // so, during the final fit
        QCOMPARE(run.status(), 130);
        const RunFolder folder(scratch.filePath("out"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '),
                 "config.yaml events.jsonl run.json");
        for (const Event& event : folder.reader(Visibility::Public).readNew())
            QVERIFY(event.type == "note" && event.values.empty());

        const std::vector<Event> before = eventsOf(folder.path(), Visibility::Private, "trial");
        const Json trials = Command(scratch, "resume out --json").json().at("tuning").at("trials");
        QCOMPARE(trials.size(), 3);
        for (std::size_t index = 0; index < trials.size(); ++index)
            QCOMPARE(before.at(index).value("score"), trials[index].at("score").get<double>());
    }

    void whatWasHeldBackIsPaidFor() {
        const Scratch scratch;
        scratch.write("t.yaml", kTunedImages);
        Command run(scratch,
                    "run t.yaml --out out --set training.epochs=60 --set tuner.method=exhaustive "
                    "--set tuner.grid.training.learning_rate=1e-3");
        const QString folder = scratch.filePath("out");
        QTRY_VERIFY_WITH_TIMEOUT(eventsOf(folder, Visibility::Private, "validation").size() >= 3,
                                 kPatience);
        run.kill();
        run.waitForFinished();
        const double seen =
            eventsOf(folder, Visibility::Private, "validation").back().value("step").value_or(0);
        QCOMPARE_GE(Command(scratch, "resume out --json")
                        .json()
                        .at("results")
                        .at("steps_lost")
                        .get<double>(),
                    seen);
        QCOMPARE_LE(eventsOf(folder, Visibility::Public, "validation").size(), 60);
    }

    void tunesEveryStrategy_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("unit");
        const QString federated =
            "--set federated.enabled=true --set differential_privacy.strategy=";
        const QString empty = " --set tuner.sample_split=1e-9";
        QTest::newRow("Liu-Talwar")
            << "--set tuner.method=liu_talwar --set tuner.quality_metric.name=dp_clipped_loss"
            << "record";
        QTest::newRow("empty slices") << empty << "record";
        QTest::newRow("empty final slice") << "--set tuner.sample_split=0.999999999" << "record";
        QTest::newRow("empty clients") << federated + "distributed_dp" + empty << "record";
        QTest::newRow("local") << federated + "local_dp_privacy_engine" << "record";
        QTest::newRow("empty local") << federated + "local_dp_privacy_engine" + empty << "record";
        QTest::newRow("clients")
            << federated + "centralized_dp_server_adaptive --set federated.num_clients=10"
            << "client";
        QTest::newRow("clients' own noise")
            << federated + "local_dp_mod --set federated.num_clients=10" << "client";
        QTest::newRow("models")
            << "--set tuner.grid.architecture=[small_cnn,scattering] --set tuner.grid.epochs=[1,3]"
            << "record";
    }

    void tunesEveryStrategy() {
        QFETCH(QString, arguments);
        QFETCH(QString, unit);
        const Scratch scratch;
        scratch.write("t.yaml", kTunedImages);
        Command run(scratch, "run t.yaml --json --set tuner.eta=1 " + arguments);
        QVERIFY2(run.status() == 0, qPrintable(run.errors()));
        const Json result = run.json();
        QCOMPARE(result.at("status"), "completed");
        QCOMPARE(result.at("privacy").at("epsilon"), 8);
        QCOMPARE(qs(result.at("privacy").at("unit")), unit);
    }

    void scoresAreEachUnitsOwn() {
        const Scratch scratch;
        QByteArray table = "image,label,patient\n";
        for (int image = 0; image < 60; ++image) {
            const int patient = image < 20 ? image : 20 + image / 4;
            scratch.writeImage(QString("images/%1.png").arg(image),
                               QColor::fromHsv(image * 5, 200, 200));
            table += QString("%1.png,%2,p%3\n")
                         .arg(image)
                         .arg(patient % 2 == 0 ? "a" : "b")
                         .arg(patient)
                         .toUtf8();
        }
        const Plan plan =
            planOf(tuned({"dataset.data_path=" + scratch.filePath("images").toStdString(),
                          "dataset.labels=" + scratch.write("labels.csv", table).toStdString(),
                          "dataset.group_column=patient", "differential_privacy.unit=group"}));
        Task task = Task::quiet();
        TrainingHost host;
        plan.workload->load(plan, task, {host, host});
        const Records& all = plan.workload->input();
        const Outcome outcome = plan.workload->create({}, plan.metadata, Tunable::Use::Trial)
                                    ->run(plan.metadata, all, plan.budget, plan.randomness());
        const std::vector<double> losses =
            plan.workload->unitLosses(*std::get<0>(outcome), all, LossKind::CrossEntropy);
        QCOMPARE(losses.size(), plan.data.catalogue.groupsWith(Role::Training).size());
        for (std::size_t unit = 0; unit < losses.size(); ++unit)
            QCOMPARE(plan.workload->unitLosses(*std::get<0>(outcome), *all.slice(std::array{unit}),
                                               LossKind::CrossEntropy),
                     std::vector{losses[unit]});
    }

    void samplingKeepsItsWorth() {
        const auto noiseWith = [](const char* method) {
            return planOf(tuned({method, "differential_privacy.epsilon=2", "tuner.eta=1",
                                 "differential_privacy.lot_size=2", "dataset.n_samples=4000"}))
                .tuning.value_or(TuningOutline());
        };
        const TuningOutline outline = noiseWith("tuner.method=papernot_steinke");
        QVERIFY(outline.perRun && std::holds_alternative<RenyiBudget>(*outline.perRun));
        // As zCDP, its 736 steps would need a multiplier of at least √(736 / 2ρ), with ρ below
        // 0.11.
        QVERIFY(outline.trialNoiseMultiplier < 2);
    }

    void trialsCanMatchTheFinalFitsNoise() {
        const Plan plan = planOf(tuned({"differential_privacy.lot_size=1000"}));
        const TuningOutline outline = plan.tuning.value_or(TuningOutline());
        // Whole-set steps: the noise on a mean goes as 1 / (n √ρ), with the final fit's exact ρ.
        const double finalRho = 1 / (2 * std::pow(gaussianNoise(ApproximateBudget(8, 1e-5)), 2));
        const double expected =
            0.2 / 0.6 * std::sqrt(asZcdp(outline.perRun.value_or(PureBudget(1))).rho() / finalRho);
        QVERIFY(std::abs(outline.noiseRatio / expected - 1) < 0.02);
    }

    void theWinnerCarriesItsCost() {
        const Scratch scratch;
        QCOMPARE(Command(scratch, "run ssp-liu-talwar --out first").status(), 0);
        const Json plan =
            Command(scratch,
                    "validate first/tuned.yaml --json --set differential_privacy.epsilon=2")
                .json();
        QCOMPARE(plan.at("configuration").at("model").at("C_x_clip"),
                 RunFolder(scratch.filePath("first"))
                     .result(false)
                     .at("tuning")
                     .at("winner")
                     .at("model.C_x_clip"));
        QVERIFY(!plan.at("configuration").contains("tuner"));
        QCOMPARE(plan.at("privacy").at("tuned_by").at("total_epsilon"), 12);
        VERIFY_CONTAINS(qs(plan.at("privacy").at("statement")), "the total is ε ≤ 12, δ = 2e-5");
        const auto totalWith = [&](const QString& change) {
            return Command(scratch, "validate first/tuned.yaml --json --set " + change)
                .json()
                .at("privacy")
                .at("tuned_by")
                .at("total_epsilon");
        };
        QCOMPARE(totalWith("experiment.seed=5"), 20);
        QVERIFY(totalWith("dataset.instance_seed=5").is_null());

        QCOMPARE(Command(scratch, "run first/tuned.yaml --set tuner.method=exhaustive --out again")
                     .status(),
                 0);
        QCOMPARE(Command(scratch, "validate again/tuned.yaml --json")
                     .json()
                     .at("privacy")
                     .at("tuned_by")
                     .at("total_epsilon"),
                 30);

        for (const QString unpaid :
             {"ssp-tpe", "ssp-liu-talwar --set tuner.cheating=true",
              "ssp-liu-talwar --set differential_privacy.secure_rng=false"}) {
            const Json result = Command(scratch, "run --json " + unpaid).json();
            QVERIFY(result.at("privacy").at("guarantee") == false &&
                    result.at("privacy").at("epsilon").is_null());
            const Json next =
                Command(scratch, "validate --json " + qs(result.at("folder")) + "/tuned.yaml")
                    .json();
            VERIFY_CONTAINS(qs(next.at("privacy").at("statement")), "That was not accounted");
        }
    }

    void figuresCountEarlierTuning() {
        const Scratch scratch;
        for (const QString preset : {"ssp-liu-talwar", "ssp-tpe"}) {
            QCOMPARE(Command(scratch, "run " + preset + " --out " + preset).status(), 0);
            QCOMPARE(Command(scratch, "run " + preset + "/tuned.yaml").status(), 0);
        }
        QCOMPARE(Command(scratch, "report results --out bundle --formats png --dpi 72").status(),
                 0);
        const QString points =
            readText(scratch.filePath("bundle/figures/tradeoff.csv"), 1 << 20).remove('"');
        VERIFY_CONTAINS(points, "(with earlier tuning),DP,20,");
        VERIFY_CONTAINS(points, "(tuning not covered),DP,,");
    }

    void inspectsRegressionData() {
        const Scratch scratch;
        const Json data =
            Command(scratch, "inspect gaussian_covariates_and_noise --json --set dataset.dim=5")
                .json();
        QCOMPARE(data.at("dimension"), 5);
        QCOMPARE(data.at("splits").at("train"), 200);
    }

    void noReleaseIsAnOutcome() {
        const Scratch scratch;
        Command run(
            scratch,
            "run ssp-papernot-steinke --json --set differential_privacy.epsilon=0.005 --out out");
        QCOMPARE(run.status(), 0);
        const Json result = run.json();
        QCOMPARE(result.at("status"), "no_release");
        QVERIFY(result.at("privacy").at("per_run_budget").is_null() && !result.contains("model"));
        QCOMPARE(RunFolder(scratch.filePath("out")).summary().ending, Ending::NoRelease);
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QStringList>("overrides");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QStringList& overrides, const char* cause) {
            QTest::newRow(name) << overrides << cause;
        };
        const QStringList zcdp = {"differential_privacy.epsilon=null",
                                  "differential_privacy.rho=1"};
        add("range", {"tuner.method=exhaustive"},
            "t.yaml:13: tuner.grid: exhaustive tries every combination");
        add("zCDP", zcdp, "papernot_steinke gives an (ε, δ) guarantee");
        add("pure spend", zcdp + QStringList{"tuner.method=liu_talwar"},
            "spends a zCDP budget as a pure one");
        add("no budget", {"differential_privacy.enabled=false"}, "there is none");
        add("few clients", {"federated.enabled=true", "differential_privacy.strategy=local_dp_mod"},
            "3 are too few");
        add("budget", {"tuner.grid.epsilon=[1,2]"}, "not the budget");
        add("unit", {"tuner.grid.differential_privacy.unit=[group]"}, "not the budget");
        add("misspelt", {"tuner.grid.training.epoch=[1]"}, "The nearest is training.epochs");
        add("unused", {"tuner.grid.momentum=[0.5]"}, "training.momentum has no effect");
        add("twice", {"tuner.grid.learning_rate=[0.5]"}, "twice");
        add("value", {"tuner.grid.epochs=[1, 2.5]"}, "epochs: '2.5' is not allowed");
        add("reversed", {"tuner.grid.epochs={lower: 5, upper: 2}"}, "lower is above upper");
        add("log of zero", {"tuner.grid.dropout={lower: 0, upper: 0.5, scale: log}"},
            "must start above 0");
        add("conflict", {"tuner.grid.centring_share=[0, 0.1]"},
            "centring_share = 0.1: Centring needs frozen features");
        add("other task", {"tuner.grid.architecture=[small_cnn, ols]"},
            "ols is not a model for image_classification");
        add("metric", {"tuner.quality_metric.name=dp_clipped_sse"}, "scores another task");
        add("size",
            {"tuner.grid={epochs: {lower: 1, upper: 999, points: 999}, dropout: {lower: 0, upper: "
             "0.5, points: 99}}"},
            "the limit is 10000");
        add("aliases", {"tuner.grid=&a [*a, *a]"}, "nested over 8 deep");
    }

    void refusesWithTheCause() {
        QFETCH(QStringList, overrides);
        QFETCH(QString, cause);
        std::vector<std::string> assignments;
        for (const QString& assignment : overrides)
            assignments.push_back(assignment.toStdString());
        VERIFY_CONTAINS(refusal([&] { planOf(tuned(assignments)); }), cause);
    }

    void storedFilesKeepWhatCandidatesNeed() {
        const Plan plan =
            planOf(tuned({"differential_privacy.lot_size=null", "training.momentum=0.5",
                          "tuner.grid={Training: {Optimizer: [adam, SGD]}, batch_size: 4}"}));
        const Experiment stored = tuned({}, qs(resolvedYaml(plan.experiment)));
        QVERIFY(stored.problems.empty() && stored.unusedKeys().empty());
        const Settings last =
            stored.with(stored.space.candidateAt(stored.space.combinations().back()));
        QCOMPARE(last.text("training.optimizer"), "sgd");
        QCOMPARE(last.real("training.momentum"), 0.5);
        QCOMPARE(last.integer("differential_privacy.lot_size"), 4);
    }

    void theFormEditsGridsAndCapitals() {
        const Document preset = Document::open("regression-tuned");
        SearchSpace space = Experiment::read(preset).space;
        space.dimensions[0].scale = Scale::Linear;
        QString yaml = withSetting(preset.text, *findSetting("tuner.grid"), gridValueOf(space));
        VERIFY_CONTAINS(yaml, "grid: {model.C_x_clip: {lower: 0.5, upper: 2.0, scale: linear}, "
                              "model.C_y_clip: [1.0]}\n  quality");
        for (const double value : {2.0, 3.0})
            yaml = withSetting(yaml, *findSetting("model.c_x_clip"), value);
        VERIFY_CONTAINS(yaml, "model: {architecture: vanilla_ssp, C_x_clip: 3.0}");
        QVERIFY(tuned({}, yaml).problems.empty());
    }
};

std::unique_ptr<QObject> tuningSuite() {
    return std::make_unique<TuningTest>();
}

} // namespace pb::tests

#include "tuning_test.moc"
