#include "analysis/run_figures.h"
#include "analysis/tradeoff.h"
#include "tests/support.h"
#include "widgets/figure_export.h"
#include "widgets/theme.h"

namespace pb::tests {
namespace {

RunSummary completed(const std::string& technique, const PrivacyStatement& privacy, double kwh) {
    return {.name = technique,
            .technique = technique,
            .dataSet = "phantoms",
            .isSynthetic = true,
            .privacy = privacy,
            .status = Status::Completed,
            .results = {{"accuracy", 0.5}, {"energy_kwh", kwh}, {"energy_estimated", 1}}};
}

bool hasColour(const QString& file, const QColor& colour) {
    const QImage image = QImage(file).convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    return std::ranges::count(pixels, colour.rgb()) > 0;
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void onlyEarnedEpsilonsAreOnTheScale() {
        RunSummary unfinished = completed("Plain", {}, 1);
        unfinished.status = Status::Cancelled;
        const Figure figure = tradeoffFigure(
            {completed("Plain", {}, 1e-3),
             completed("DP", {.guarantee = true, .epsilon = 10, .delta = 1e-5}, 4e-3),
             completed("DP", {.simulation = true, .epsilon = 10, .delta = 1e-5}, 4e-3), unfinished},
            utilityQuantities().at(0), costQuantities().at(1));
        const double bandStart = figure.band.value_or(Band()).from;
        QCOMPARE(figure.markers.size(), 3);
        QCOMPARE_GT(figure.markers[0].x, bandStart);
        QCOMPARE(figure.markers[0].area, 0.25);
        QCOMPARE(translated(figure.markers[0].label), "Plain\n50.0%, 1 Wh (estimated)");
        QCOMPARE(figure.markers[1].x, 1.0);
        QCOMPARE_GT(figure.markers[2].x, bandStart);
        VERIFY_CONTAINS(translated(figure.markers[2].label), "simulation");
        VERIFY_CONTAINS(translated(figure.notes.at(0)), "phantoms (synthetic)");
    }

    void repeatedStepsReplaceTheLostOnes() {
        RunHistory history;
        for (const auto& [position, loss] : {std::pair(1.0, 9.0), {2, 8}, {3, 7}, {2, 6}})
            history.add({"training", Visibility::Public, {{"position", position}, {"loss", loss}}});
        QCOMPARE(history.figures({}).at(0).series.at(0).y, (std::vector<double>{9, 6}));
    }

    void exportsWithholdPrivateCurves() {
        RunHistory history;
        for (const double position : {1, 2}) {
            history.add({"training", Visibility::Private, {{"position", position}, {"loss", 50}}});
            history.add({"validation", Visibility::Public, {{"position", position}, {"loss", 1}}});
        }
        const Figure loss = history.figures({}).at(0);
        VERIFY_CONTAINS(translated(loss.withheld().notes.at(0)), "withheld");

        const Scratch scratch;
        const QString file = scratch.filePath("loss.png");
        exportFigure(loss, file, {.widthMm = 127, .heightMm = 76.2, .dpi = 200});
        QCOMPARE(QImage(file).size(), QSize(1000, 600));
        QVERIFY(hasColour(file, Theme::colour(1)) && !hasColour(file, Theme::colour(0)));
        exportFigure(loss, file, {.includePrivate = true});
        QVERIFY(hasColour(file, Theme::colour(0)));

        exportFigure(loss, scratch.filePath("loss.PDF"), {.widthMm = 127, .heightMm = 76.2});
        const QByteArray pdf = readBytes(scratch.filePath("loss.PDF"), 1 << 24);
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/MediaBox [0 0 360") &&
                !pdf.contains("/Subtype /Image"));
        VERIFY_CONTAINS(refusal([&] { exportFigure(loss, scratch.filePath("loss.doc")); }),
                        ".pdf or .png");
        QVERIFY_THROWS_EXCEPTION(Error, exportFigure(loss, scratch.filePath("absent/loss.pdf")));
    }
};

std::unique_ptr<QObject> figuresSuite() {
    return std::make_unique<FiguresTest>();
}

} // namespace pb::tests

#include "figures_test.moc"
