#include "report/latex.h"
#include "report/portable_yaml.h"
#include "report/table_formats.h"
#include "tests/command.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace pb::tests {
namespace {

constexpr auto kAwkward = R"(=1+1 & 50% \input{x} #_$^~ <b>|"ε" [é] 中)";

constexpr auto kStudy = "experiment: {name: 'a & b_ε', output_dir: results}\n"
                        "model: {architecture: small_cnn}\n"
                        "dataset: {name: phantoms, n_samples: 200, image_size: 16}\n"
                        "training: {epochs: 1}\n"
                        "federated: {num_clients: 2, num_rounds: 2, local_epochs: 1}\n"
                        "differential_privacy: {epsilon: 1, delta: 1e-5}\n"
                        "study:\n"
                        "  seeds: [1, 2]\n"
                        "  variants:\n"
                        "    plain: {}\n"
                        "    '[fl] 100% \\x': {federated.enabled: true}\n"
                        "    '=dp': {differential_privacy.enabled: true}\n"
                        "    both: {federated.enabled: true, differential_privacy.enabled: true}\n";

constexpr auto kTableStudy = "experiment: {task: linear_regression}\n"
                             "dataset: {data_path: secret_place/rows.csv, target_column: y, "
                             "bounds: {x: [0, 9], y: [0, 30]}}\n"
                             "differential_privacy: {enabled: false}\n"
                             "model: {architecture: ols}\n"
                             "study: {seeds: [1, 2]}\n";

QString textOf(const QString& path) {
    return readText(path, 1 << 24);
}

/// Every file of a folder, one after another.
QByteArray contentsOf(const QString& folder) {
    QByteArray all;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        all += readBytes(file.next(), 1 << 24);
    return all;
}

ResultTable awkwardTable() {
    ResultTable table{"awkward", Message::verbatim(kAwkward)};
    const std::vector<double> rows = {-1.5};
    table.addText(Message::verbatim("Name"), rows,
                  [](double) { return Message::verbatim(kAwkward); });
    table.addNumbers(Message::verbatim("Mean"), rows,
                     [](double mean) { return ResultTable::Entry::of(Estimate{mean, 0.25}); });
    return table;
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    QString m_overview;

    int report(const QString& arguments) {
        return Command(m_folder, "report --formats pdf " + arguments).status();
    }

private slots:
    void initTestCase() {
        m_folder.write("study.yaml", kStudy);
        Command run(m_folder, "run study.yaml --out runs/study");
        QVERIFY2(run.status() == 0, qPrintable(run.errors()));
        m_overview = run.readAllStandardOutput();
        QCOMPARE(Command(m_folder, "report runs --out bundle --dpi 50").status(), 0);
    }

    void namesStayText() {
        const ResultTable table = awkwardTable();
        VERIFY_CONTAINS(toCsv(table),
                        "\n\"'=1+1 & 50% \\input{x} #_$^~ <b>|\"\"ε\"\" [é] 中\",-1.5,0.25\n");
        VERIFY_CONTAINS(
            toMarkdown(table),
            R"(| =1+1 \& 50% \\input{x} \#\_\$^\~ \<b\>\|"ε" \[é\] 中 | -1.50 ± 0.25 |)");
        const QString latex = toLatex(table);
        VERIFY_CONTAINS(latex, R"(=1+1 \& 50\% \textbackslash{}input\{x\} \#\_)");
        VERIFY_CONTAINS(latex, R"({[}\'{e}{]} {[}U+4E2D{]})");
        QVERIFY(std::ranges::all_of(latex, [](QChar c) { return c.unicode() < 0x7f; }));
    }

    void aStudyPrintsItsCells() {
        QVERIFY2(m_overview.contains(QRegularExpression(R"(both +.*ε ≤ 1.* 2 .*\d ± \d)")),
                 qPrintable(m_overview));
    }

    void theBundleIsWholeAndPortable() {
        for (const char* name :
             {"tables/summary.tex", "tables/results.md", "tables/utility.csv",
              "tables/resources.csv", "tables/one_off.csv", "tables/significance.csv",
              "tables/interactions.csv", "tables/expected.csv", "study.yaml", "versions.json"})
            QVERIFY2(QFile::exists(m_folder.filePath("bundle/") + name), name);
        for (const char* pattern : {"*.pdf", "*.svg", "*.png", "*.csv"})
            QCOMPARE_GT(QDir(m_folder.filePath("bundle/figures"), pattern).count(), 3);
        VERIFY_CONTAINS(textOf(m_folder.filePath("bundle/tables/interactions.md")),
                        "no part has the hybrid's secure aggregation");
        const QString methods = textOf(m_folder.filePath("bundle/methods.md"));
        VERIFY_CONTAINS(methods, "Differentially private for");
        VERIFY_CONTAINS(methods, "no combined guarantee");
        QVERIFY(!contentsOf(m_folder.filePath("bundle")).contains(m_folder.path().toUtf8()));
    }

    void theLatexCompiles() {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty())
            QSKIP("pdflatex is not installed.");
        const Scratch out;
        QProcess latex;
        latex.setWorkingDirectory(m_folder.filePath("bundle"));
        latex.start("pdflatex", {"-halt-on-error", "-interaction=nonstopmode", "-output-directory",
                                 out.path(), "report.tex"});
        QVERIFY(latex.waitForFinished(kPatience));
        QVERIFY2(latex.exitCode() == 0, latex.readAllStandardOutput().right(2000).constData());
    }

    void privateValuesNeedAskingFor() {
        QCOMPARE(Command(m_folder, "run ssp-sweep --out runs/tuned").status(), 0);
        const auto tables = [&] {
            return std::array{textOf(m_folder.filePath("both/a_b_ε/tables/rounds.md")),
                              textOf(m_folder.filePath("both/ssp_sweep/tables/resources.md"))};
        };
        QCOMPARE(report("runs --out both --include-private"), 0);
        for (const QString& table : tables()) {
            VERIFY_CONTAINS(table, "† Not covered by ε");
            QVERIFY(!table.contains("withheld"));
        }
        // A public report cannot have used what it does not even need.
        for (QDirIterator folder(m_folder.filePath("runs"), {"private"}, QDir::Dirs,
                                 QDirIterator::Subdirectories);
             folder.hasNext();)
            QVERIFY(QDir(folder.next()).removeRecursively());
        QCOMPARE(report("runs --out both"), 0);
        for (const QString& table : tables()) {
            VERIFY_CONTAINS(table, "withheld");
            QVERIFY(!table.contains("†"));
        }
    }

    void otherFilesAreNeverOverwritten() {
        const QString mine = m_folder.write("taken/methods.md", "mine");
        QCOMPARE(report("runs/study --out taken"), 2);
        QCOMPARE(contentsOf(m_folder.filePath("taken")), "mine");
        QVERIFY(QFile::rename(mine, m_folder.filePath("taken/notes.md")));
        QCOMPARE(report("runs/study --out taken"), 0);
        writeFile(mine, "edited");
        Command again(m_folder, "report runs/study --formats svg --out taken");
        VERIFY_CONTAINS(again.errors(), "methods.md");
        QCOMPARE(textOf(mine), "edited");
        QVERIFY(QFile::remove(mine));
        QCOMPARE(Command(m_folder, "report runs/study --formats svg --out taken").status(), 0);
        QVERIFY(QDir(m_folder.filePath("taken/figures")).entryList({"*.pdf"}).empty());
        QCOMPARE(textOf(m_folder.filePath("taken/notes.md")), "mine");
    }

    void badInputIsRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no runs") << "report nowhere --out refused" << "no completed run";
        QTest::newRow("format") << "report runs --out refused --formats gif" << "'gif'";
        QTest::newRow("no bundle") << "verify runs --out refused" << "not a bundle";
        QTest::newRow("input") << "verify bundle --out refused --set inputs.x=y" << "no inputs";
        QTest::newRow("cell") << "verify bundle --out refused --set study.variants.both=null"
                              << "expects 'both'";
        QTest::newRow("original") << "verify bundle --out runs/study" << "nothing would be rerun";
    }

    void badInputIsRefused() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        Command command(m_folder, arguments);
        QCOMPARE(command.status(), 2);
        VERIFY_CONTAINS(command.errors(), cause);
        QVERIFY(!QFile::exists(m_folder.filePath("refused")));
    }

    void everyPathBecomesAnInput() {
        const PortableYaml yaml = PortableYaml::of(
            "experiment:\n  output_dir: /u/out\ndataset:\n  data_path: /u/set\n"
            "study:\n  sweep: {data: {b: {dataset.data_path: \"/u/b c/set\", dataset.labels: "
            "/u/set/l.csv}}}\n");
        QCOMPARE(yaml.text,
                 "experiment:\ndataset:\n  data_path: inputs/set\nstudy:\n  sweep: {data: {b: "
                 "{dataset.data_path: inputs/2_set, dataset.labels: inputs/l.csv}}}\n");
        QCOMPARE(yaml.inputs.size(), 3);
    }

    void verifyNeedsTheDataAndNoticesOtherData() {
        const Scratch folder;
        const auto rows = [](int wobble) {
            QByteArray text = "x,y\n";
            for (int row = 0; row < 200; ++row)
                text += QString("%1,%2\n").arg(row % 10).arg(row % 10 + row % 7 * wobble).toUtf8();
            return text;
        };
        folder.write("secret_place/rows.csv", rows(1));
        folder.write("other.csv", rows(3));
        folder.write("study.yaml", kTableStudy);
        Command run(folder, "run study.yaml --out study");
        QVERIFY2(run.status() == 0, qPrintable(run.errors()));
        QCOMPARE(Command(folder, "report study --formats svg --out bundle").status(), 0);
        QVERIFY(!contentsOf(folder.filePath("bundle")).contains("secret_place"));

        VERIFY_CONTAINS(Command(folder, "verify bundle").errors(), "--set inputs.rows.csv=PATH");
        Command same(folder, "verify bundle --json --set inputs.rows.csv=secret_place/rows.csv");
        QCOMPARE(same.status(), 0);
        const Json figure = same.json()["reruns"][0]["figures"][0];
        QCOMPARE(figure["found"].get<double>(), figure["expected"].get<double>());
        Command other(folder, "verify bundle --json --set dataset.data_path=other.csv");
        QCOMPARE(other.status(), 1);
        QCOMPARE(other.json()["status"], "differs");
    }

    void aLoneRunIsVerifiedToo() {
        const Scratch folder;
        QCOMPARE(Command(folder, "run tiny.yaml --out run").status(), 0);
        QCOMPARE(Command(folder, "report run --formats svg --out bundle").status(), 0);
        Command verify(folder, "verify bundle");
        QCOMPARE(verify.status(), 0);
        VERIFY_CONTAINS(verify.readAllStandardOutput(), "1 of 1");
    }
};

std::unique_ptr<QObject> reportsSuite() {
    return std::make_unique<ReportsTest>();
}

} // namespace pb::tests

#include "reports_test.moc"
