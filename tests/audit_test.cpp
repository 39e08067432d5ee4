// Audits through the command line, the report and the window.

#include "analysis/leakage.h"
#include "store/folders.h"
#include "tests/command.h"
#include "tests/desk.h"
#include "widgets/figure_export.h"

#include <filesystem>

namespace pb::tests {
namespace {

constexpr auto kPrivate =
    " --set differential_privacy.enabled=true --set differential_privacy.epsilon=1"
    " --set differential_privacy.delta=1e-5";

QString textIn(const QString& folder, const QString& skipped = "/private/") {
    QString all;
    for (const auto& entry : QDirListing(folder, QDirListing::IteratorFlag::Recursive |
                                                     QDirListing::IteratorFlag::FilesOnly))
        if (!entry.filePath().contains(skipped))
            all += QString::fromLatin1(readBytes(entry.filePath(), 1 << 26));
    return all;
}

class AuditTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Json resultOf(const QString& file) const {
        return readJson(m_runs.filePath("results/" + file));
    }
    /// Enough digits that nothing else has them.
    [[nodiscard]] QString secret() const {
        return QString::fromStdString(
                   resultOf("dp/private/result.json")["audit"]["membership_auc"].dump())
            .first(9);
    }
    void copyRunsTo(const Scratch& scratch) const {
        std::filesystem::copy(m_runs.filePath("results").toStdString(),
                              scratch.filePath("results").toStdString(),
                              std::filesystem::copy_options::recursive);
    }

    Scratch m_runs;

private slots:
    void initTestCase() {
        const QString run =
            "run tiny.yaml --set dataset.n_samples=700 --set "
            "dataset.validation_split=0.31 --set experiment.name=%1 --out results/%1";
        for (const QString& command :
             {run.arg("plain") + " --set audit.enabled=true", run.arg("unaudited"),
              run.arg("dp") + " --set audit.enabled=true" + kPrivate})
            QCOMPARE(Command(m_runs, command).status(), 0);
    }

    void theBoundIsPublicAndMembershipIsPrivate() {
        const Json plain = resultOf("plain/result.json")["audit"];
        QCOMPARE(plain["canary_type"], "input");
        const Json& loss = plain["membership_inference"][kLossAttack]["auc"];
        QVERIFY(loss["lower"] < loss["value"] && loss["value"] <= plain["membership_auc"]);
        QVERIFY(!resultOf("unaudited/result.json").contains("audit"));

        const Json audit = resultOf("dp/result.json")["audit"];
        QCOMPARE(audit["canary_type"], "gradient");
        QVERIFY(audit[kLowerBound] >= 0 && audit[kLowerBound] <= 1);
        for (const char* key : kMembershipFigures)
            QCOMPARE(audit[key], "withheld");
        QCOMPARE(audit["membership_inference"], "withheld");
        QVERIFY(!textIn(m_runs.filePath("results/dp")).contains(secret()));
        Command summary(m_runs, "resume results/dp");
        QCOMPARE(summary.status(), 0);
        const QString printed = summary.readAllStandardOutput();
        VERIFY_CONTAINS(printed, "Membership AUC: withheld");
        VERIFY_CONTAINS(printed, "no guarantee");
    }

    void aReportWithholdsMembershipUnlessAsked() {
        QCOMPARE(Command(m_runs, "report results --out public --formats svg").status(), 0);
        QVERIFY(!textIn(m_runs.filePath("public")).contains(secret()));
        VERIFY_CONTAINS(readText(m_runs.filePath("public/tables/leakage.md"), 1 << 20), "withheld");
        QCOMPARE(
            Command(m_runs, "report results --out whole --formats svg --include-private").status(),
            0);
        for (const char* file : {"tables/leakage.csv", "figures/leakage.csv"})
            VERIFY_CONTAINS(readText(m_runs.filePath("whole/") + file, 1 << 20), secret());
        for (const char* figure : {"leakage.svg", "membership_loss.svg"})
            VERIFY_CONTAINS(readText(m_runs.filePath("whole/figures/") + figure, 1 << 24),
                            "dp (private)");
    }

    void aFinishedRunGivesTheSameFiguresLater_data() {
        QTest::addColumn<QString>("settings");
        QTest::newRow("plain") << "";
        QTest::newRow("private") << QString(kPrivate) +
                                        " --set differential_privacy.secure_rng=false";
        QTest::newRow("federated") << " --set federated.enabled=true --set federated.num_rounds=1";
        QTest::newRow("tuned") << " --set tuner.method=grid --set \"tuner.grid={model.dropout: [0, "
                                  "0.5], dataset.normalization: [none]}\"";
    }
    void aFinishedRunGivesTheSameFiguresLater() {
        QFETCH(QString, settings);
        const Scratch scratch;
        const Json audited = Command(scratch, "run tiny.yaml --json --set audit.enabled=true --set "
                                              "audit.canary_type=none" +
                                                  settings)
                                 .json();
        const Json before = Command(scratch, "run tiny.yaml --json --out run" + settings).json();
        QCOMPARE(audited["reproducibility"]["weights_hash"],
                 before["reproducibility"]["weights_hash"]);
        QVERIFY(audited["audit"]["membership_auc"].is_number());
        QCOMPARE(Command(scratch, "audit run --json").json()["audit"], audited["audit"]);
        Json after = Command(scratch, "resume run --json").json();
        QCOMPARE(after.erase("audit"), 1U);
        QCOMPARE(after, before);
    }

    void aLaterAuditOfAGuaranteedRunOnlyAdds() {
        const Scratch scratch;
        const QString reprint = "resume run --json --include-private";
        QCOMPARE(Command(scratch, QString("run tiny.yaml --out run") + kPrivate).status(), 0);
        Json before = Command(scratch, reprint).json();
        QCOMPARE(Command(scratch, "audit run --json").json()["audit"]["membership_auc"],
                 "withheld");
        Json after = Command(scratch, reprint).json();
        QVERIFY(after["audit"]["membership_auc"].is_number());
        QCOMPARE(after["not_covered_by_epsilon"].size(),
                 before["not_covered_by_epsilon"].size() + 4);
        after.erase("audit");
        after["not_covered_by_epsilon"] = before["not_covered_by_epsilon"];
        QCOMPARE(after, before);
    }

    void aTunersMembersAreThoseOfItsFinalFit() {
        const Scratch scratch;
        const Json audit =
            Command(scratch,
                    QString("run tiny.yaml --json --include-private --set audit.enabled=true"
                            " --set audit.canary_type=input --set dataset.n_samples=2000"
                            " --set dataset.validation_split=0.5 --set tuner.method=exhaustive"
                            " --set tuner.sample_split=0.9 --set \"tuner.grid={model.dropout: [0, "
                            "0.5]}\"") +
                        kPrivate)
                .json()["audit"];
        QCOMPARE(audit["canaries"], 50); // and not an eighth of all 1000
        const int members = audit["membership_inference"]["members"];
        QVERIFY(members > 50 && members < 150);
    }

    void anotherModelIsRefused() {
        const Scratch scratch;
        copyRunsTo(scratch);
        QVERIFY(QFile::remove(scratch.filePath("results/unaudited/model.safetensors")));
        QVERIFY(QFile::copy(scratch.filePath("results/plain/model.safetensors"),
                            scratch.filePath("results/unaudited/model.safetensors")));
        Command command(scratch, "audit results/unaudited");
        QCOMPARE(command.status(), 2);
        VERIFY_CONTAINS(command.errors(), "is not the model that this run trained");
        QCOMPARE(readJson(scratch.filePath("results/unaudited/result.json")),
                 resultOf("unaudited/result.json"));
    }

    void impossibleAuditsAreRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const QString tiny = "validate tiny.yaml --set audit.enabled=true";
        QTest::newRow("no DP") << tiny + " --set audit.canary_type=gradient" << "has neither";
        QTest::newRow("guesses") << tiny + " --set audit.num_guesses=51" << "only 50 canaries";
        QTest::newRow("clients") << tiny + kPrivate +
                                        " --set federated.enabled=true --set audit.num_canaries=199"
                                        " --set differential_privacy.strategy=local_dp_mod"
                                 << "200 canary clients";
        QTest::newRow("regression") << "validate ssp-liu-talwar --set audit.enabled=true"
                                    << "Only image classifiers";
        QTest::newRow("no run") << "audit ." << "holds no completed run";
    }
    void impossibleAuditsAreRefused() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Scratch scratch;
        Command command(scratch, arguments);
        QCOMPARE(command.status(), 2);
        VERIFY_CONTAINS(command.errors(), cause);
    }

    void onlyAFloorAboveItsOwnCeilingRaisesTheAlarm() {
        RunSummary run{.privacy = {.guarantee = true, .unit = "client", .epsilon = 1},
                       .results = {{kLowerBound, 1.239}},
                       .canaryUnit = "client"};
        VERIFY_CONTAINS(translated(run.caveat()), "ε ≥ 1.23, above the stated ε");
        run.canaryUnit = "record";
        QVERIFY(run.caveat().empty());
    }

    void theWindowMarksMembershipAndAuditsAFinishedRun() {
        Desk desk;
        copyRunsTo(desk.scratch);
        desk.press("arrangement2");
        auto& figures = desk.find<QComboBox>("comparedFigure");
        WAIT_UNTIL(desk.statuses() == "completed completed completed");
        WAIT_UNTIL(figures.findData("leakage") >= 0);
        figures.setCurrentIndex(figures.findData("leakage"));
        const Figure& figure = desk.find<FigureView>("tradeoff").figure();
        WAIT_UNTIL(figure.markers.size() == 2);
        QCOMPARE(figure.markers.back().name, "dp (private)");
        for (const bool includePrivate : {false, true}) {
            exportFigure(figure, desk.scratch.filePath("plot.csv"),
                         {.includePrivate = includePrivate});
            QCOMPARE(readText(desk.scratch.filePath("plot.csv"), 1 << 20).contains(secret()),
                     includePrivate);
        }
        // Not even the frame may tell where the point was.
        QCOMPARE(figure.withheld().x.lower, paddedAxis({}, {figure.markers.front().x.value}).lower);

        auto& runs = desk.find<QTreeView>("runs");
        runs.setCurrentIndex(runs.model()->index(1, 0));
        QCOMPARE(runs.currentIndex().data(), "unaudited");
        desk.find<QAction>("audit").trigger();
        WAIT_UNTIL(figure.markers.size() == 3);
    }
};

} // namespace

std::unique_ptr<QObject> auditSuite() {
    return std::make_unique<AuditTest>();
}

} // namespace pb::tests

#include "audit_test.moc"
