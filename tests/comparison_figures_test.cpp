// The figures of a comparison as values, their edits, and their exported files.

#include "analysis/class_figures.h"
#include "analysis/learning_figure.h"
#include "analysis/tradeoff.h"
#include "store/comparison_figures.h"
#include "store/figure_edits_file.h"
#include "store/json_outline.h"
#include "tests/support.h"
#include "widgets/figure_csv.h"
#include "widgets/figure_export.h"
#include "widgets/label_places.h"
#include "widgets/theme.h"

#include <QColorSpace>
#include <QPainterPath>
#include <QRawFont>
#include <QXmlStreamReader>

namespace pb::tests {
namespace {

PrivacyStatement guaranteed(double epsilon, const char* unit = "record") {
    return {.guarantee = true, .unit = unit, .epsilon = epsilon, .delta = 1e-5};
}

RunSummary run(const std::string& name, const std::string& technique,
               const PrivacyStatement& privacy, double accuracy, double seconds = 1) {
    return {.folder = "/home/someone/results/" + name,
            .name = name,
            .technique = technique,
            .dataSet = "phantoms",
            .isSynthetic = true,
            .privacy = privacy,
            .status = Status::Completed,
            .results = {{"accuracy", accuracy},
                        {"training_time", seconds},
                        {"energy_kwh", seconds / 1000},
                        {"energy_estimated", 1}}};
}

/// Over its three seeds, each variant's accuracy is a point lower, as given, and a point higher.
Comparison study(const QString& folder = {}) {
    std::vector<RunSummary> runs;
    for (const RunSummary& variant :
         {run("plain", "Plain", {}, 0.9, 10), run("fl", "FL", {}, 0.85, 15),
          run("dp", "DP", guaranteed(1), 0.7, 30),
          run("fl_dp", "FL+DP", guaranteed(1, "client"), 0.4, 80)}) {
        for (const int seed : {-1, 0, 1}) {
            RunSummary& one = runs.emplace_back(variant);
            one.place = StudyPlace{"s", variant.name, {}, seed};
            one.results["accuracy"] += seed / 100.0;
        }
    }
    return Comparison::of(runs, {{.folder = folder.toStdString(), .id = "s", .baseline = "plain"}});
}

Figure scatter(const std::vector<RunSummary>& runs, const ScatterChoice& choice) {
    return tradeoffFigure(Comparison::of(runs, {}), choice);
}

Figure planned(const Comparison& comparison, const std::string& id, const FigureEdits& edits = {}) {
    for (const FigurePlan& plan : planFigures(comparison))
        if (plan.id == id)
            return plan.build(edits);
    throw std::logic_error("no figure " + id);
}

Marker marker(const Figure& figure, const std::string& name) {
    return figure.markers.at(std::ranges::find(figure.markers, name, &Marker::name) -
                             figure.markers.begin());
}

QString legendOf(const Figure& figure) {
    QStringList names;
    for (const Series& series : figure.series)
        if (!series.name.empty())
            names << translated(series.name);
    return names.join("; ");
}

QString notesOf(const Figure& figure) {
    return translated(Message::join(figure.notes, " "));
}

/// CIE L*, which is what a greyscale print keeps.
double lightnessOf(const QColor& colour) {
    const QColor linear = QColorSpace(QColorSpace::SRgb)
                              .transformationToColorSpace(QColorSpace::SRgbLinear)
                              .map(colour);
    return 116 * std::cbrt(0.2126 * linear.redF() + 0.7152 * linear.greenF() +
                           0.0722 * linear.blueF()) -
           16;
}

class ComparisonFiguresTest : public QObject {
    Q_OBJECT

private slots:
    void onlyEarnedEpsilonsAreOnTheScale() {
        const std::vector runs = {run("plain", "Plain", {}, 0.5),
                                  run("dp", "DP", guaranteed(10), 0.5, 4),
                                  run("seeded", "DP", {.simulation = true, .epsilon = 7}, 0.5)};
        const Figure figure =
            scatter(runs, {.x = "epsilon", .y = "accuracy", .size = "energy_kwh"});
        QVERIFY(figure.x.isLog && figure.x.bandShare > 0);
        QCOMPARE(marker(figure, "dp").x.value, 10);
        QVERIFY(marker(figure, "plain").x.isInBand &&
                marker(figure, "seeded (simulation)").x.isInBand);
        QCOMPARE(marker(figure, "plain").area, 0.25);
        VERIFY_CONTAINS(notesOf(figure), "phantoms (synthetic). Area: Energy (Wh), estimated;");
        VERIFY_CONTAINS(qs(csvOf(figure)), "\"seeded (simulation)\",\"DP\",,,50,");

        const Figure upright =
            scatter(runs, {.x = "accuracy", .y = "epsilon", .colour = "epsilon"});
        QVERIFY(marker(upright, "plain").y.isInBand && !marker(upright, "plain").shade);
        QVERIFY(upright.x.bandShare == 0 && marker(upright, "dp").shade);
    }

    void unitsEnergyAndEndsAreToldApart() {
        std::vector runs = {run("record", "DP", guaranteed(1), 0.5),
                            run("group", "DP", guaranteed(1, "group"), 0.5),
                            run("client", "FL+DP", guaranteed(1, "client"), 0.5)};
        runs[0].results["energy_estimated"] = 0;
        runs[2].ending = Ending::Collapsed;
        const Figure figure =
            scatter(runs, {.x = "energy_kwh", .y = "accuracy", .showsFront = false});
        QCOMPARE(marker(figure, "record").glyph, (Glyph{Shape::Triangle}));
        QCOMPARE(marker(figure, "group").glyph, (Glyph{Shape::Triangle, Fill::Half, false, true}));
        QCOMPARE(marker(figure, "client").glyph, (Glyph{Shape::Wedge, Fill::Hollow, true, true}));
        QCOMPARE(
            legendOf(figure),
            "DP; FL+DP; ε protects a client; ε protects a group; energy estimated; ended early");
    }

    void barsAreStudentIntervals() {
        const Marker dp = marker(planned(study(), "tradeoff"), "dp");
        QCOMPARE(dp.y.value, 70.0);
        QCOMPARE_LT(std::abs(dp.y.reach.value_or(0) - 4.302653 / std::sqrt(3)),
                    1e-5); // from a t table
    }

    void theFrontHoldsWhatNothingBeats() {
        const std::vector runs = {run("a", "DP", guaranteed(1), 0.6),
                                  run("b", "DP", guaranteed(2), 0.5),
                                  run("c", "DP", guaranteed(4), 0.8),
                                  run("d", "DP", guaranteed(4), 0.7),
                                  run("other unit", "DP", guaranteed(0.5, "client"), 0.9),
                                  run("no guarantee", "Plain", {}, 1)};
        const Figure figure = scatter(runs, {.x = "epsilon", .y = "accuracy"});
        const Series& front = figure.series.at(2);
        QCOMPARE(front.x, (std::vector<double>{1, 4, 4}));
        QCOMPARE(front.y, (std::vector<double>{60, 60, 80}));
        QCOMPARE(scatter(runs, {.x = "accuracy", .y = "epsilon"}).series.at(2).x,
                 (std::vector<double>{60, 60, 80}));
    }

    void costIsAgainstTheBaselineWithThePreferredRegion() {
        const Figure figure = planned(study(), "cost");
        QCOMPARE(marker(figure, "dp").x.value, 3.0);
        QCOMPARE(marker(figure, "dp").y.value, 20.0);
        const Region region = figure.region.value_or(Region());
        QVERIFY(region.right == 2 && region.top == 5 && !region.left && !region.bottom);
        QVERIFY(!planned(study(), "tradeoff").region);
    }

    void publishedFiguresHaveNoEpsilon() {
        ScatterChoice choice{.x = "training_time", .y = "accuracy", .published = "Alzheimer"};
        const Figure figure = tradeoffFigure(study(), choice);
        const Marker baseline = marker(figure, "CNN Baseline");
        QCOMPARE(baseline.x.value, 584.9);
        QVERIFY(baseline.glyph.shape == Shape::Star && !baseline.source);
        VERIFY_CONTAINS(notesOf(figure), "Published figures");
        choice.x = "epsilon";
        QVERIFY(marker(tradeoffFigure(study(), choice), "DP (CNN)").x.isInBand);
    }

    void regressionsGetALineThroughTheirBudgets() {
        std::vector<RunSummary> runs;
        for (const double epsilon : {10.0, 0.1, 1.0}) {
            RunSummary& one = runs.emplace_back(run("ssp", "DP", guaranteed(epsilon), 0));
            one.isRegression = true;
            one.results = {{"test_error", 1 / epsilon}};
            one.place = StudyPlace{"s", "ssp", {{"budget", std::to_string(epsilon)}}};
        }
        const Comparison comparison = Comparison::of(runs, {});
        const Figure figure = planned(comparison, "epsilon");
        QVERIFY(figure.y.isLog && figure.x.bandShare == 0);
        QCOMPARE(figure.series.at(1).y, (std::vector<double>{10, 1, 0.1}));
        QCOMPARE(comparisonFigures(comparison, "absent").size(), 2); // none has a cost
    }

    void anInteractionSetsTheHybridBesideItsParts() {
        const Figure figure = planned(study(), "interaction_accuracy");
        QCOMPARE(figure.markers.at(0).x.value, 65.0); // 90 - 5 - 20
        QCOMPARE(figure.markers.at(1).x.value, 40.0);
        QVERIFY(translated(figure.rows.at(0).remark).startsWith("-25 ±"));
        VERIFY_CONTAINS(notesOf(figure), "another unit");
    }

    void learningCurvesAreAMeanInABand() {
        const auto at = [](double position, double accuracy) {
            return Event{
                "validation", Visibility::Public, {{"position", position}, {"accuracy", accuracy}}};
        };
        const Figure figure = learningFigure(
            {{"a", false, {{at(1, 0.25), at(2, 0.5)}, {at(1, 0.5), at(2, 0), at(3, 0), at(2, 1)}}}},
            "accuracy");
        QCOMPARE(figure.series.at(0).y, (std::vector<double>{37.5, 75}));
        QCOMPARE(figure.series.at(1).y, (std::vector<double>{25, 50}));
        QCOMPARE(figure.series.at(1).yAbove, (std::vector<double>{50, 100}));
    }

    void classFiguresPoolTheSeeds() {
        const Classification chance{{"a", "b"}, {{1, 2}, {3, 4}}, {{{0, 1}, {0, 1}}, {}}};
        const Classification perfect{{"a", "b"}, {{3, 0}, {0, 7}}, {{{0, 0, 1}, {0, 1, 1}}, {}}};
        Figure confusion = confusionFigure({chance, perfect});
        QCOMPARE(confusion.heatmap, (Heatmap{{4, 2}, {3, 11}}));
        FigureEdits{.order = {"b"}}.applyTo(confusion);
        QCOMPARE(confusion.heatmap, (Heatmap{{11, 3}, {2, 4}}));
        VERIFY_CONTAINS(qs(csvOf(confusion)), "\"b\",\"a\",3\n");

        const Figure roc = rocFigure({chance, perfect});
        QCOMPARE(legendOf(roc), "a; chance");
        for (std::size_t i = 1; i < roc.series[0].x.size(); ++i)
            QCOMPARE(roc.series[0].y[i], (roc.series[0].x[i] + 1) / 2);
    }

    void aResultWithoutRocPointsStillOpens() {
        const QString folder = SOURCE_FOLDER "/tests/fixtures/run-format-1";
        RunSummary old = run("old", "DP", guaranteed(3), 0.25);
        old.folder = folder.toStdString();
        QStringList ids;
        for (const Figure& figure : comparisonFigures(Comparison::of({old}, {}), folder))
            ids << qs(figure.id);
        QCOMPARE(ids.join(' '),
                 "tradeoff cost epsilon learning_accuracy learning_loss confusion_old");
    }

    void editsAreSavedWithTheStudy() {
        const Scratch workspace;
        workspace.prepare("study/figures.json");
        const Comparison comparison = study(workspace.filePath("study"));
        const FigureEdits edits{.title = "Mine",
                                .x = {.lower = -1},
                                .y = {"Share", 0, 100},
                                .legend = LegendPlace::Below,
                                .showsNotes = false,
                                .order = {"FL+DP", "DP"},
                                .names = {{"DP", "DP-SGD"}, {"dp", "ours"}},
                                .colours = {{"DP", 0x0012AB}},
                                .scatter =
                                    ScatterChoice{.x = "epsilon", .y = "accuracy", .logY = false}};
        const FigureEditsFile file(comparison, workspace.path());
        file.write("tradeoff", edits);
        file.write("cost", {.title = "Another"});
        QCOMPARE(file.path(), workspace.filePath("study/figures.json"));
        QVERIFY(file.read().at("tradeoff") == edits);

        const Figure figure = planned(comparison, "tradeoff", edits);
        QCOMPARE(translated(figure.title) + translated(figure.y.label), "MineShare");
        QVERIFY(figure.y.upper == 100 && figure.x.lower > 0 && figure.notes.empty());
        QVERIFY(legendOf(figure).startsWith("FL+DP; DP-SGD; Plain; FL"));
        QCOMPARE(Theme::forPaper().ink(figure, marker(figure, "ours").colour), QColor(0x0012AB));
    }

    void damagedEditsAreRefusedAndKept_data() {
        QTest::addColumn<QByteArray>("edits");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut short") << QByteArray("{") << "not a file of figure edits";
        QTest::newRow("type") << QByteArray(R"({"title": 3})") << "not a file of figure edits";
        QTest::newRow("colour") << QByteArray(R"({"colours": {"DP": "red"}})")
                                << "'red' is not a colour";
        QTest::newRow("legend") << QByteArray(R"({"legend": "left"})") << "not 'left'";
        QTest::newRow("metric") << QByteArray(R"({"scatter": {"x": "joy", "y": "mcc"}})")
                                << "'joy'";
    }
    void damagedEditsAreRefusedAndKept() {
        QFETCH(QByteArray, edits);
        QFETCH(QString, cause);
        const Scratch folder;
        const QByteArray text =
            QByteArray("{'format_version': 1, 'figures': {'cost': ").replace('\'', '"') + edits +
            "}}";
        const QString path = folder.write("figures.json", text);
        VERIFY_CONTAINS(refusal([&] { comparisonFigures({}, folder.path()); }), cause);
        VERIFY_CONTAINS(refusal([&] { FigureEditsFile({}, folder.path()).write("cost", {}); }),
                        path);
        QCOMPARE(readBytes(path, 1000), text);
    }

    void exportsKeepNamesAsTextAndEmbedFonts() {
        const std::string name = "=1+<b>&\"é\x01";
        const Figure figure =
            scatter({run(name, "DP", guaranteed(1), 0.5)}, {.x = "epsilon", .y = "accuracy"});
        const Scratch scratch;
        const auto exported = [&](const QString& suffix) {
            exportFigure(figure, scratch.filePath("f." + suffix), {.widthMm = kOneColumnMm});
            return readBytes(scratch.filePath("f." + suffix), 1 << 24);
        };
        for (const char* suffix : {"pdf", "svg", "png", "csv"})
            QVERIFY2(!exported(suffix).contains("someone") &&
                         !exported(suffix).contains(scratch.path().toUtf8()),
                     suffix);
        QVERIFY(exported("csv").contains("\n\"'=1+<b>&\"\"é"));
        QVERIFY(exported("pdf").contains("/MediaBox [0 0 234") &&
                exported("pdf").contains("/FontFile2"));
        QCOMPARE(QImage::fromData(exported("png")).width(), 975); // 3.25 inches at 300 dpi

        QStringList texts;
        QString style;
        QXmlStreamReader svg(exported("svg"));
        while (!svg.atEnd()) {
            if (svg.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (svg.name() == u"style")
                style = svg.readElementText();
            if (svg.name() != u"text")
                continue;
            QVERIFY(QList({7, 8}).contains(svg.attributes().value("font-size").toInt()));
            texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(texts.join(""), "=1+<b>&\"é");
        const QRawFont embedded(
            QByteArray::fromBase64(style.section("base64,", 1, 1).section(')', 0, 0).toLatin1()),
            64, QFont::PreferNoHinting);
        QRawFont whole = QRawFont::fromFont(Theme::forPaper().font);
        whole.setPixelSize(64);
        for (const QString letter : {"A", "ε", "é"}) // the last is made of two others
            QCOMPARE(embedded.pathForGlyph(embedded.glyphIndexesForString(letter).at(0)),
                     whole.pathForGlyph(whole.glyphIndexesForString(letter).at(0)));
    }

    void thePaletteSurvivesGreyscale() {
        for (int first = 0; first < Theme::kColours; ++first)
            for (int second = 0; second < first; ++second)
                QCOMPARE_GT(std::abs(lightnessOf(Theme::colour(first)) -
                                     lightnessOf(Theme::colour(second))),
                            6);
    }

    void labelsCoverNothing() {
        QList<QRectF> taken;
        for (int i = 0; i < 30; ++i)
            taken << QRectF(100 + i * 37 % 90, 60 + i * 53 % 70, 6, 6);
        const QList<QRectF> markers = taken;
        const QRectF area(0, 0, 300, 200);
        LabelPlaces places(markers, 5);
        for (const QRectF& one : markers) {
            if (const auto place = places.take({40, 9}, one, area)) {
                QVERIFY(area.contains(*place));
                for (const QRectF& other : taken)
                    QVERIFY(!other.intersects(*place));
                taken << *place;
            }
        }
        QCOMPARE_GT(taken.size(), markers.size() + 15);
    }

    void anOutlineAgreesWithTheWholeFile() {
        const Scratch scratch;
        const QByteArray text = "{\"a\": \"}\\\\\\\"[\", \"b\": {\"results\": {\"x\": \"]\"}}, "
                                "\"c\": \"results\", \"results\": {\"n\": 1.5, \"list\": [[1], "
                                "{\"s\": \"\\\\\"}], \"flag\": true}, \"z\": []}";
        QCOMPARE(
            readOutline(scratch.write("whole.json", text), {"results"}, 1),
            Json::parse("{\"a\": \"}\\\\\\\"[\", \"b\": null, \"c\": \"results\", \"results\": "
                        "{\"n\": 1.5, \"list\": null, \"flag\": true}, \"z\": null}"));
        for (qsizetype length = 0; length < text.size(); length += 3)
            VERIFY_CONTAINS(refusal([&] {
                                readOutline(scratch.write("cut.json", text.first(length)),
                                            {"results"}, 1);
                            }),
                            "damaged");
    }
};

} // namespace

std::unique_ptr<QObject> comparisonFiguresSuite() {
    return std::make_unique<ComparisonFiguresTest>();
}

} // namespace pb::tests

#include "comparison_figures_test.moc"
