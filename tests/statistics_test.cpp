#include "analysis/comparison_tables.h"
#include "analysis/expectations.h"
#include "analysis/published.h"
#include "store/folders.h"
#include "tests/support.h"

namespace pb::tests {
namespace {

using Point = decltype(StudyPlace::point);

Json sciPyCases() {
    return readJson(SOURCE_FOLDER "/tests/fixtures/statistics.json").at("cases");
}

bool agrees(std::optional<double> ours, const Json& theirs) {
    if (!ours || theirs.is_null())
        return !ours && theirs.is_null();
    if (theirs.is_string())
        return std::isinf(*ours) && (*ours > 0) == (theirs == "inf");
    return std::abs(*ours - theirs.get<double>()) <= 1e-8 * std::abs(theirs.get<double>());
}

/// A study's runs, made up cell by cell.
struct Made {
    StudySummary study{.id = "study", .baseline = "plain"};
    std::vector<RunSummary> runs = {};

    /// Seeds count from 0. A run takes as many seconds as it has percent.
    void add(const std::string& variant, const std::string& technique,
             const std::vector<double>& accuracies, const Point& point = {},
             const std::string& unit = "record") {
        const bool hasNoise = technique.contains("DP");
        for (std::int64_t seed = 0; const double accuracy : accuracies)
            runs.push_back(
                {.technique = technique,
                 .privacy = {.guarantee = hasNoise, .unit = hasNoise ? unit : ""},
                 .place = StudyPlace{study.id, variant, point, seed++},
                 .status = Status::Completed,
                 .results = {{"accuracy", accuracy}, {"training_time", 100 * accuracy}}});
    }
    [[nodiscard]] Comparison comparison() const { return Comparison::of(runs, {study}); }
};

QString entryOf(const Comparison& comparison, const std::string& table, const std::string& column,
                std::size_t row) {
    for (const ResultTable& one : comparisonTables(comparison))
        for (const ResultTable::Column& own : one.columns)
            if (one.id == table && own.name.text() == column)
                return qs(own.entries.at(row).text.text());
    return "no such column";
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSciPy_data() {
        QTest::addColumn<QString>("name");
        const Json cases = sciPyCases();
        for (const auto& [name, answers] : cases.items())
            QTest::newRow(name.c_str()) << qs(name);
    }

    void agreesWithSciPy() {
        QFETCH(QString, name);
        const Json answers = sciPyCases().at(name.toStdString());
        const std::vector<double> first = answers["first"];
        const std::vector<double> second = answers["second"];
        const Estimate estimate = Estimate::of(first).value_or(Estimate());
        const PairedTest test = PairedTest::of(first, second).value_or(PairedTest());
        QVERIFY(agrees(estimate.mean, answers["mean"]));
        QVERIFY(agrees(estimate.halfWidth, answers["half_width"]));
        QVERIFY(agrees(test.difference.mean, answers["difference"]));
        QVERIFY(agrees(test.difference.halfWidth, answers["difference_half_width"]));
        QVERIFY(agrees(test.t, answers["t"]));
        QVERIFY(agrees(test.p, answers["p"]));
        QVERIFY(agrees(test.cohensD, answers["d"]));
    }

    void runsArePairedByTheirSeeds() {
        const Json answers = sciPyCases()["no real difference"];
        std::vector<double> second = answers["second"];
        second.push_back(0.99); // a seed that the baseline lacks
        Made made;
        made.add("plain", "Plain", answers["first"]);
        made.add("dp", "DP", second);
        for (RunSummary& run : made.runs)
            if (run.place)
                run.place = {
                    "study", run.place->variant, {}, run.place->seed / 3, run.place->seed % 3};
        std::ranges::reverse(made.runs.begin() + 10, made.runs.end());
        made.runs.push_back(made.runs.front()); // as from a copy of the folder
        const std::vector<Contrast> contrasts = made.comparison().contrasts();
        QCOMPARE(contrasts.size(), 2);
        QCOMPARE(contrasts[0].test.difference.count, 10);
        QVERIFY(agrees(contrasts[0].test.p, answers["p"]));
        QCOMPARE(contrasts[0].correctedP, 1.0);
    }

    void theCorrectionCountsTheTestsThatWereAskedFor() {
        const Json answers = sciPyCases()["three seeds"];
        Made made;
        made.add("plain", "Plain", {0.1, 0.2, 0.4});
        made.add("fl", "FL", answers["first"]);
        made.add("same", "FL+SMPC", answers["first"]);
        made.add("noisy", "FL+DP", answers["second"]);
        QCOMPARE(made.comparison().contrasts().size(), 6);
        made.study.comparisons = {{"fl", "noisy"}, {"fl", "same"}, {"noisy", "fl"}};
        const std::vector<Contrast> contrasts = made.comparison().contrasts();
        QCOMPARE(contrasts.size(), 4);
        QVERIFY(agrees(contrasts[0].correctedP, 2 * answers["p"].get<double>()));
        QVERIFY(!contrasts[2].correctedP);
    }

    void aBaselineSharesTheAxes() {
        Made made;
        made.add("plain", "Plain", {0.2, 0.4}, {{"model", "cnn"}});
        made.add("plain", "Plain", {0.1, 0.1}, {{"model", "vit"}});
        made.add("dp", "DP", {0.3}, {{"model", "vit"}, {"epsilon", "1"}});
        made.add("fixed", "DP", {0.3, 0.3});
        const Comparison comparison = made.comparison();
        QCOMPARE(comparison.baselineOf(2), std::size_t{1});
        QVERIFY(!comparison.baselineOf(3));
        QCOMPARE(entryOf(comparison, "summary", "Time overhead (×)", 2), "3.00");
        QVERIFY(agrees(comparison.overhead(2, 0, "training_time"), 1.5)); // on the shared seed
    }

    void aHybridIsSetAgainstItsOwnParts() {
        Made made;
        made.add("plain", "Plain", {0.5, 0.5, 0.5}, {{"model", "cnn"}});
        made.add("fl", "FL", {0.5, 0.5, 0.5}, {{"model", "cnn"}});
        made.add("plain", "Plain", {0.9, 0.8, 0.7}, {{"model", "vit"}});
        made.add("fl", "FL", {0.8, 0.8, 0.6}, {{"model", "vit"}});
        made.add("smpc", "FL+SMPC", {0.7, 0.7, 0.5}, {{"model", "vit"}});
        made.add("dp", "DP", {0.7, 0.5, 0.6}, {{"model", "vit"}});
        made.add("both", "FL+DP", {0.5, 0.3, 0.2}, {{"model", "vit"}});
        made.add("all", "FL+DP+SMPC", {0.5, 0.4, 0.4}, {{"model", "vit"}}, "client");
        const Comparison comparison = made.comparison();
        const std::vector<Interaction> found = comparison.interactions();
        QCOMPARE(found.size(), 4);
        // The effects are -0.1, -0.2 and -0.3, and t is 4.3027 at two degrees of freedom.
        QCOMPARE(entryOf(comparison, "interactions", "Effect", 0), "-20.0 ± 24.8");
        QVERIFY(agrees(found[0].predicted.mean, 1.6 / 3));
        QVERIFY(!found[0].partsProtectAnotherUnit);
        QCOMPARE(found[2].parts[0], 4);
        QCOMPARE(entryOf(comparison, "interactions", "Effect", 2), "0.0 ± 0.0");
        QCOMPARE(entryOf(comparison, "interactions", "Units differ", 2),
                 "client; its DP part: record");
        QCOMPARE(entryOf(comparison, "secure_aggregation", "Against", 0), "fl, vit");
        QCOMPARE(entryOf(comparison, "secure_aggregation", "Time (×)", 0), "0.86");
    }

    void aPartIsNeverGuessed() {
        Made made;
        made.add("plain", "Plain", {0.9});
        made.add("fl", "FL", {0.8});
        made.add("both", "FL+DP", {0.5});
        VERIFY_CONTAINS(qs(made.comparison().unmatchedHybrids().at(0).text()), "no completed DP");
        made.add("loose", "DP", {0.7});
        made.add("tight", "DP", {0.6});
        QVERIFY(made.comparison().interactions().empty());
        VERIFY_CONTAINS(qs(made.comparison().unmatchedHybrids().at(0).text()),
                        "'loose' and 'tight'");
        made.study.comparisons = {{"tight", "both"}};
        QCOMPARE(made.comparison().interactions().at(0).parts[1], 4);
    }

    void energyOfDifferentSourcesHasNoFactor() {
        Made made;
        made.add("plain", "Plain", {0.9});
        made.add("fl", "FL", {0.8});
        made.runs[0].results.insert({{"energy_kwh", 1}, {"energy_estimated", 0}});
        made.runs[1].results.insert({{"energy_kwh", 2}, {"energy_estimated", 1}});
        const Comparison comparison = made.comparison();
        QCOMPARE(entryOf(comparison, "resources", "Energy is", 0), "measured");
        QCOMPARE(entryOf(comparison, "resources", "Energy is", 1), "estimated");
        QCOMPARE(entryOf(comparison, "resources", "Energy (×)", 1), "other source");
        VERIFY_CONTAINS(entryOf(comparison, "significance", "Metric", 2), "measured and estimated");
    }

    void tolerancesWidenForSecretNoise() {
        Made made;
        made.add("plain", "Plain", {0.6});
        made.add("dp", "DP", {0.6});
        const std::vector<Expectation> expected = expectationsOf(made.comparison());
        Made rerun;
        rerun.add("plain", "Plain", {0.55});
        QVERIFY(!checkRerun(expected, rerun.comparison())[1].agrees());
        rerun.add("dp", "DP", {0.55});
        const std::vector<RerunCheck> checks = checkRerun(expected, rerun.comparison());
        QVERIFY(!checks[0].agrees());
        QVERIFY(checks[1].agrees());
    }

    void publishedFiguresLieInTheirPublishedRanges() {
        int found = 0;
        for (const PublishedRange& range : publishedRanges())
            for (const PublishedResult& result : publishedResults())
                if (result.label == range.label && result.dataSet == range.dataSet)
                    found += std::abs(result.accuracy - (range.lowest + range.highest) / 2) < 1e-9;
        QCOMPARE(found, 5);
        QCOMPARE(publishedResults().size(), 32);
    }
};

std::unique_ptr<QObject> statisticsSuite() {
    return std::make_unique<StatisticsTest>();
}

} // namespace pb::tests

#include "statistics_test.moc"
