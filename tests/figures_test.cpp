#include "analysis/run_figures.h"
#include "tests/support.h"
#include "widgets/figure_export.h"
#include "widgets/shapes.h"
#include "widgets/theme.h"

#include <QPainter>
#include <numbers>

namespace pb::tests {
namespace {

bool hasColour(const QString& file, const QColor& colour) {
    const QImage image = QImage(file).convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    return std::ranges::count(pixels, colour.rgb()) > 0;
}

Event clientEvent(int round, int client, double loss) {
    return {
        "client", Visibility::Private, {{"position", round}, {"client", client}, {"loss", loss}}};
}

QString idsOf(const std::vector<Figure>& figures) {
    QStringList ids;
    for (const Figure& figure : figures)
        ids << qs(figure.id);
    return ids.join(' ');
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void everyShapeHasTheSameArea() {
        for (const Shape shape : {Shape::Circle, Shape::Square, Shape::Triangle, Shape::Diamond,
                                  Shape::Wedge, Shape::Pentagon, Shape::Star}) {
            QImage image(400, 400, QImage::Format_Grayscale8);
            image.fill(Qt::black);
            QPainter(&image).fillPath(outlineOf(shape, 200).translated(200, 200), Qt::white);
            const auto covered =
                std::count(image.constBits(), image.constBits() + image.sizeInBytes(), 255);
            QCOMPARE_LT(std::abs(static_cast<double>(covered) / (std::numbers::pi * 1e4) - 1),
                        0.02);
        }
    }

    void onlyFederatedRunsSendBytes() {
        const Quantity& bytes = costQuantities().back();
        QCOMPARE(translated(bytes.of({.technique = "DP", .results = {{"bytes_sent", 0}}})), "–");
        QCOMPARE(translated(bytes.of({.technique = "FL", .results = {{"bytes_sent", 999'700}}})),
                 "1 MB");
    }

    void onlyDiagnosticsWithPointsAppear() {
        RunHistory history;
        history.add({"training", Visibility::Public, {{"position", 1}, {"loss", 1}}});
        QCOMPARE(idsOf(history.diagnostics({})), "");
        history.add({"round",
                     Visibility::Private,
                     {{"position", 1}, {"update_norm", 7}, {"clipped_share", 0.5}}});
        history.add({"progress", Visibility::Public, {{"position", 1}, {"clip_bound", 2}}});
        const std::vector<Figure> figures = history.diagnostics({});
        QCOMPARE(idsOf(figures), "norms clipped_share");
        QCOMPARE(figures[0].withheld().series.size(), 1);
        QCOMPARE(figures[0].withheld().series[0].y, std::vector<double>{2});
        QCOMPARE(figures[1].series.at(0).y, std::vector<double>{50});
        QVERIFY(figures[1].withheld().isEmpty());
        VERIFY_CONTAINS(translated(figures[1].withheld().placeholder), "Withheld");
    }

    void aFewClientsHaveACurveEach() {
        RunHistory history;
        for (const int round : {1, 2, 3})
            for (const int client : {0, 1})
                history.add(clientEvent(round, client, 10 * round + client));
        history.add(clientEvent(2, 0, 5)); // resumed, and this time the other drops out
        history.add({"client", Visibility::Private, {{"position", 2}, {"client", 1}}});
        const Figure loss = history.diagnostics({}).at(0);
        QCOMPARE(loss.series.at(0).y, (std::vector<double>{10, 5}));
        QCOMPARE(loss.series.at(1).y, std::vector<double>{11});
    }

    void manyClientsBecomeABand() {
        RunHistory history;
        for (const int round : {1, 2})
            for (int client = 0; client <= 1000; ++client)
                history.add(clientEvent(round, client, 1000 - client));
        const Figure loss = history.diagnostics({}).at(0);
        QCOMPARE(loss.series.size(), 2);
        QCOMPARE(loss.series[0].y, (std::vector<double>{500, 500}));
        QCOMPARE(loss.series[1].y.at(1), 100);
        QCOMPARE(loss.series[1].yAbove.at(1), 900);

        const Scratch scratch;
        const QString file = scratch.filePath("clients.png");
        exportFigure(loss, file);
        QVERIFY(!hasColour(file, Theme::colour(0)));
        exportFigure(loss, file, {.includePrivate = true});
        QVERIFY(hasColour(file, Theme::colour(0)));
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
                        ".pdf, .svg, .png or .csv");
        QVERIFY_THROWS_EXCEPTION(Error, exportFigure(loss, scratch.filePath("absent/loss.pdf")));
    }
};

std::unique_ptr<QObject> figuresSuite() {
    return std::make_unique<FiguresTest>();
}

} // namespace pb::tests

#include "figures_test.moc"
