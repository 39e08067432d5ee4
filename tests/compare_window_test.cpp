// Comparing runs in the real window.

#include "app/gui/bundle_dialog.h"
#include "store/comparison_figures.h"
#include "tests/desk.h"
#include "widgets/figure_editor.h"

#include <QAbstractItemModelTester>
#include <filesystem>

namespace pb::tests {
namespace {

constexpr auto kImages =
    "experiment: {name: images}\n"
    "model: {architecture: small_cnn}\n"
    "dataset: {name: phantoms, n_samples: 200, image_size: 16}\n"
    "training: {epochs: 1}\n"
    "monitoring: {early_failure_detection: false}\n"
    "study:\n"
    "  seeds: [1, 2]\n"
    "  variants: {<b>short: {}, long: {training.epochs: 10}, mid: {training.epochs: 2}}\n";

void pick(Desk& desk, const QString& name, const QString& text) {
    auto& list = desk.find<QComboBox>(name);
    list.setCurrentIndex(list.findText(text, Qt::MatchStartsWith));
}

QString column(Desk& desk, const QString& title) {
    const QAbstractItemModel& table = *desk.find<QTableView>("results").model();
    QStringList texts;
    for (int column = 0; column < table.columnCount(); ++column)
        for (int row = 0;
             table.headerData(column, Qt::Horizontal) == title && row < table.rowCount(); ++row)
            texts << table.index(row, column).data().toString();
    return texts.join(' ');
}

class CompareWindowTest : public QObject {
    Q_OBJECT

    /// Copies both studies into the desk's workspace, and compares the one of that name.
    FigureView& compare(Desk& desk, const QString& study) const {
        std::filesystem::copy(m_studies.filePath("results").toStdString(),
                              desk.scratch.filePath("results").toStdString(),
                              std::filesystem::copy_options::recursive);
        desk.press("arrangement2");
        auto& view = desk.find<FigureView>("tradeoff");
        const auto shows = [&](std::size_t markers) {
            return QTest::qWaitFor([&] { return view.figure().markers.size() == markers; },
                                   kPatience);
        };
        const bool isReady =
            shows(3) && QTest::qWaitFor(
                            [&] {
                                return desk.find<QComboBox>("comparedStudy").count() == 3 &&
                                       column(desk, "Runs") == "2 2 2 2";
                            },
                            kPatience);
        pick(desk, "comparedStudy", study);
        if (!isReady || !shows(study == "images" ? 3 : 1) ||
            !QTest::qWaitFor([&] { return column(desk, "Runs").size() < 7; }, kPatience))
            throw std::logic_error("the studies did not appear");
        return view;
    }

    Scratch m_studies;

private slots:
    void initTestCase() {
        for (const auto& [design, name] :
             {std::pair(m_studies.write("images.yaml", kImages), "images"), {"ssp-sweep", "ssp"}}) {
            QProcess process;
            process.start(Runner::program(),
                          {"run", design, "--out", m_studies.filePath("results/") + name});
            QVERIFY(process.waitForFinished(kPatience));
            QVERIFY2(process.exitCode() == 0, process.readAllStandardError());
        }
    }

    void everyFigureIsDrawnAndTheWindowFits() {
        Desk desk;
        const FigureView& view = compare(desk, "images");
        auto& figures = desk.find<QComboBox>("comparedFigure");
        QCOMPARE(figures.count(), 10); // two scatters, two of learning, and two for each variant
        for (int index = 0; index < figures.count(); ++index) {
            figures.setCurrentIndex(index);
            QVERIFY2(!view.figure().isEmpty(), qPrintable(figures.currentText()));
            const QSize least = desk.window.minimumSizeHint();
            QVERIFY(least.width() <= 1366 && least.height() <= 700);
        }
        pick(desk, "comparedStudy", "ssp");
        WAIT_UNTIL(translated(view.figure().y.label) == "Test error");
    }

    void aMarkerTellsItsDetailsAndOpensItsRun() {
        Desk desk;
        FigureView& view = compare(desk, "images");
        view.replot();
        const QPoint place = view.positionOf(view.figure().markers.at(0));
        QHelpEvent hover(QEvent::ToolTip, place, view.mapToGlobal(place));
        QApplication::sendEvent(&view, &hover);
        VERIFY_CONTAINS(QToolTip::text(), "&lt;b&gt;short: mean and 95% interval of 2 runs");

        desk.find<QAction>("showEachRun").trigger();
        view.replot();
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.positionOf(view.figure().markers.at(3)));
        QCOMPARE(desk.find<QTreeView>("runs").currentIndex().data(), "long, seed 2");
        QVERIFY(desk.find<FigureView>("loss").isVisible());
    }

    void editsAreSavedAndDrawnAgainByAReport() {
        Desk desk;
        const FigureView& view = compare(desk, "images");
        desk.choose("scatterX", "Time");
        desk.press("editFigure");
        auto& editor = desk.find<FigureEditor>();
        desk.type("figureTitle", "Mine", false);
        desk.type("lowerY", "200", false);
        editor.accept();
        VERIFY_CONTAINS(desk.label("editProblem"), "cannot run from 200");
        desk.type("lowerY", "-5", false);
        auto& entries = desk.find<QTreeWidget>("entries");
        entries.setCurrentItem(entries.topLevelItem(1));
        entries.currentItem()->setText(0, "Ten epochs");
        desk.find<QPushButton>("entryUp").click();
        desk.find<QPushButton>("entryColour").click();
        desk.find<QColorDialog>().setCurrentColor(0x123456);
        desk.find<QColorDialog>().accept();
        editor.accept();

        const StudyFolder study(desk.scratch.filePath("results/images"));
        const Figure reported =
            comparisonFigures(Comparison::of(study.runs(), {study.summary()}), study.path()).at(0);
        for (const Figure* figure : {&view.figure(), &reported}) {
            QCOMPARE(translated(figure->title) + translated(figure->x.label), "MineTime (s)");
            QCOMPARE(figure->y.lower, -5);
            QCOMPARE(translated(figure->series.at(0).name), "Ten epochs");
            QCOMPARE(figure->ownColours, (std::map<int, std::uint32_t>{{1, 0x123456}}));
        }

        desk.press("exportBundle");
        desk.type("bundlePath", desk.scratch.filePath("bundle"), false);
        desk.find<BundleDialog>().accept();
        QCOMPARE(desk.label("bundleProblem"), "");
        VERIFY_CONTAINS(readText(desk.scratch.filePath("bundle/figures/tradeoff.svg"), 1 << 24),
                        ">Ten epochs<");
    }

    void theTableSortsFiltersAndShowsWhatDiffers() {
        Desk desk;
        compare(desk, "images");
        auto& table = desk.find<QTableView>("results");
        const QAbstractItemModelTester tester(table.model());
        pick(desk, "shownSettings", "those that differ");
        WAIT_UNTIL(column(desk, "training.epochs") == "1 10 2");
        QCOMPARE(column(desk, "dataset.n_samples") + column(desk, "experiment.seed"), "");
        table.sortByColumn(5, Qt::DescendingOrder);
        QCOMPARE(column(desk, "Name"), "long mid <b>short");
        pick(desk, "shownSettings", "all");
        QCOMPARE(column(desk, "dataset.n_samples"), "200 200 200");
        QCOMPARE(column(desk, "training.epochs"), "10 2 1");
        desk.tick("eachRun");
        desk.type("resultsFilter", "MID");
        QCOMPARE(column(desk, "Name"), "mid, seed 1 mid, seed 2");

        pick(desk, "comparedStudy", "ssp");
        desk.find<QLineEdit>("resultsFilter").clear();
        WAIT_UNTIL(column(desk, "tuner.method") == "papernot_steinke papernot_steinke");
        QCOMPARE(column(desk, "Time"), "withheld withheld");
    }

    void aRemovedStudyLeavesTheComparison() {
        Desk desk;
        const FigureView& view = compare(desk, "images");
        QVERIFY(QDir(desk.scratch.filePath("results/images")).removeRecursively());
        WAIT_UNTIL(translated(view.figure().y.label) == "Test error");
        QCOMPARE(desk.find<QComboBox>("comparedStudy").currentIndex(), 0);
    }
};

} // namespace

std::unique_ptr<QObject> compareWindowSuite() {
    return std::make_unique<CompareWindowTest>();
}

} // namespace pb::tests

#include "compare_window_test.moc"
