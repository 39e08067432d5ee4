#include "app/gui/monitor_panel.h"
#include "config/schema.h"
#include "io/language.h"
#include "store/event_log.h"
#include "store/run_folder.h"
#include "tests/desk.h"
#include "widgets/crosshair.h"
#include "widgets/figure_export.h"
#include "widgets/plot_view.h"
#include "widgets/theme.h"

#include <QtWidgets>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <memory>
#include <random>
#include <stop_token>

namespace pb::tests {
namespace {

constexpr auto kTiny = "model: {architecture: small_cnn}\n"
                       "dataset: {name: phantoms, n_samples: 200, image_size: 16}\n";

Figure zigzag(int points, bool isPrivate = false) {
    Series curve{.name = Message::tr("training"), .isPrivate = isPrivate};
    for (int point = 0; point < points; ++point) {
        curve.x.push_back(point);
        curve.y.push_back(point % 2 == 0 ? 1 : 100);
    }
    return {.id = "loss", .title = Message::tr("Loss"), .y = {{}, 0}, .series = {curve}};
}

void activate(QWidget& widget, const QSize& size) {
    widget.resize(size);
    widget.show();
    widget.activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&widget);
}

/// A plot on its own, with the keyboard's focus.
class Plot : public FigureView {
public:
    explicit Plot(Figure figure) {
        setFigure(std::move(figure));
        activate(*this, {600, 400});
        setFocus();
        replot();
    }

    void scroll(const QPoint& place) {
        QWheelEvent wheel(place, mapToGlobal(place), {}, {0, 120}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(this, &wheel);
    }

    QImage copied(const char* action) {
        findChild<QAction*>(action)->trigger();
        return QApplication::clipboard()->image();
    }
};

/// The logs of a run with noisy training curves, and a monitor.
class LoggedRun {
public:
    void log(int steps) {
        EventWriter secret(scratch.prepare("private/events.jsonl"), Access::OwnerOnly);
        EventWriter open(folder.logFile(Visibility::Public), Access::OwnerOnly);
        std::uniform_real_distribution noise(0.0, 1.0);
        for (const int last = m_step + steps; m_step < last;) {
            const double position = ++m_step / 1000.0;
            secret.append({"training",
                           Visibility::Private,
                           {{"position", position},
                            {"loss", noise(m_random) + 1 / (1 + position)},
                            {"accuracy", noise(m_random)}}});
            open.append({"progress",
                         Visibility::Public,
                         {{"position", position}, {"epsilon", std::sqrt(position)}}});
            if (m_step % 1000 == 0)
                open.append({"validation",
                             Visibility::Public,
                             {{"position", position}, {"loss", 1}, {"accuracy", 0.5}}});
        }
    }

    void follow() {
        activate(monitor, {1136, 700});
        monitor.follow(&run);
    }
    [[nodiscard]] FigureView& plot(const char* name) const {
        return *monitor.findChild<FigureView*>(name);
    }
    [[nodiscard]] std::size_t points() const { return plot("loss").figure().series.at(0).x.size(); }

    Scratch scratch;
    RunFolder folder{scratch.path()};
    RunSummary run{.folder = scratch.path().toStdString()};
    QAction useWinner;
    MonitorPanel monitor{&useWinner};

private:
    int m_step = 0;
    std::minstd_rand m_random{std::random_device()()};
};

/// As the desktop does it; where the platform has no schemes, through the palette.
void switchTheme(bool isDark) {
    QApplication::styleHints()->setColorScheme(isDark ? Qt::ColorScheme::Dark
                                                      : Qt::ColorScheme::Light);
    QApplication::processEvents();
    if ((QPalette().color(QPalette::Base).lightness() < 128) != isDark) {
        qInfo("The platform has no colour schemes, so the palette is set.");
        QApplication::setPalette(QPalette(QColor(isDark ? 0x323232 : 0xEFEFEF)));
    }
    QApplication::processEvents();
}

/// Names what sticks out of its panel sideways, and what the keyboard reaches but has no name.
QString faultsOf(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->visibleRegion().isEmpty()) // a panel behind a tab counts as visible
            continue;
        const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
        if (const auto* area = qobject_cast<const QScrollArea*>(widget);
            area != nullptr && area->horizontalScrollBar()->maximum() > 0)
            faults << "too narrow: " + name;
        const bool isField = qobject_cast<const QLineEdit*>(widget) != nullptr ||
                             qobject_cast<const QComboBox*>(widget) != nullptr ||
                             qobject_cast<const QSlider*>(widget) != nullptr ||
                             qobject_cast<const QTableView*>(widget) != nullptr;
        if (isField && widget->accessibleName().isEmpty())
            faults << "nameless: " + name;
    }
    return faults.join(", ");
}

} // namespace

class PlotsAndFormsTest : public QObject {
    Q_OBJECT

private slots:
    void theFormFoldsWhatIsNeitherEssentialNorSet() {
        Desk desk;
        desk.window.open(desk.scratch.write("tiny.yaml", kTiny));
        const auto shows = [&](const char* key) { return desk.find<QWidget>(key).isVisible(); };
        QVERIFY(shows("audit.enabled") && shows("training.epochs") && shows("dataset.image_size"));
        QVERIFY(!shows("training.weight_decay") && !shows("model.dropout"));

        auto& more = desk.find<QToolButton>("training.more");
        QTest::keyClick(&more, Qt::Key_Space);
        QVERIFY(shows("training.weight_decay") && !shows("model.dropout"));
        desk.type("training.weight_decay", "0.1");
        more.setFocus();
        QTest::keyClick(&more, Qt::Key_Space);
        QVERIFY(shows("training.weight_decay") && !shows("training.scheduler"));
        desk.type("training.weight_decay", " ");
        QVERIFY(!desk.yaml().contains("weight_decay") && shows("training.weight_decay"));

        desk.window.findChild<QPlainTextEdit*>("yaml")->appendPlainText("experiment: {seed: -1}");
        WAIT_UNTIL(shows("experiment.seed"));
        const QString problem = desk.find<QWidget>("experiment.seed").accessibleDescription();
        VERIFY_CONTAINS(problem, "-1");
    }

    void searchFindsFoldedSettingsAndAccountsForTheRest() {
        Desk desk;
        desk.window.open(desk.scratch.write("tiny.yaml", kTiny));
        auto& search = desk.find<QLineEdit>("settingsSearch");
        QTest::keyClick(&desk.window, Qt::Key_F, Qt::ControlModifier);
        QVERIFY(search.hasFocus());
        desk.type("settingsSearch", "PENALTY l2");
        QVERIFY(!desk.find<QWidget>("training.epochs").isVisible());
        QTest::keyClick(&search, Qt::Key_Tab);
        QVERIFY(desk.find<QWidget>("training.weight_decay").hasFocus());

        desk.type("settingsSearch", "accountant");
        VERIFY_CONTAINS(desk.label("settingsSearchNote"), "Privacy budget panel: Accountant");
        desk.type("settingsSearch", "num_clients");
        QCOMPARE(desk.label("settingsSearchNote"), "Not used by this design: Clients");
        desk.type("settingsSearch", "xylophone");
        QVERIFY(desk.says("No setting has these words"));
        search.clear();
        QVERIFY(desk.find<QWidget>("training.epochs").isVisible());
    }

    void fieldsHaveNamesUnitsHelpAndATabOrder() {
        Desk desk;
        desk.window.open(desk.scratch.write("tiny.yaml", kTiny));
        for (const SettingSpec& spec : schema())
            for (const QLineEdit* line : desk.window.findChildren<QLineEdit*>(qs(spec.key)))
                QVERIFY2(line->accessibleDescription().contains(translated(spec.help)) &&
                             !line->whatsThis().isEmpty() && !line->accessibleName().isEmpty(),
                         spec.key.c_str());
        QVERIFY(desk.says("Image size (pixels)"));

        desk.find<QWidget>("settingsSearch").setFocus();
        QStringList visited;
        do {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            visited << QApplication::focusWidget()->objectName();
        } while (visited.back() != "settingsSearch" && visited.size() < 200);
        QCOMPARE(visited.first(4).join(' '),
                 "experiment.more experiment.name experiment.task dataset.more");
        QCOMPARE(visited.back(), "settingsSearch");
        QVERIFY(visited.contains("differential_privacy.enabled") && visited.contains("yaml"));

        for (const QString tab : {"Tuner", "Study"}) { // no table keeps the focus to itself
            desk.turnTo(tab);
            for (QTableView* table : desk.window.findChildren<QTableView*>())
                QVERIFY2(!table->isVisible() || !table->tabKeyNavigation(),
                         qPrintable(table->objectName()));
        }
    }

    void theMouseZoomsAndPansAndUpdatesKeepTheView() {
        Plot plot(zigzag(50));
        const QCPRange whole = plot.xAxis->range();
        const QPoint place(200, 150);
        const double under = plot.xAxis->pixelToCoord(place.x());
        plot.scroll(place);
        QCOMPARE(plot.xAxis->range().size(), 0.8 * whole.size());
        QCOMPARE(plot.xAxis->pixelToCoord(place.x()), under);

        QTest::mousePress(&plot, Qt::LeftButton, {}, place);
        QTest::mouseMove(&plot, place + QPoint(60, 0));
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, place + QPoint(60, 0));
        QCOMPARE(plot.xAxis->pixelToCoord(place.x() + 60), under);

        const QCPRange chosen = plot.xAxis->range();
        plot.setFigure(zigzag(500));
        QCOMPARE(plot.xAxis->range(), chosen);
        QTest::mouseDClick(&plot, Qt::LeftButton, {}, place);
        QCOMPARE_GE(plot.xAxis->range().upper, 499);

        plot.scroll({300, plot.axisRect()->bottom() + 8});
        QVERIFY(plot.view().x.limits && !plot.view().y.limits);
    }

    void theKeysZoomPanSmoothAndSwitchToLog() {
        Plot plot(zigzag(41));
        const QCPRange whole = plot.xAxis->range();
        QTest::keyClick(&plot, Qt::Key_Plus);
        const QCPRange zoomed = plot.xAxis->range();
        QCOMPARE(zoomed.size(), 0.8 * whole.size());
        QTest::keyClick(&plot, Qt::Key_Right);
        QCOMPARE(plot.xAxis->range().lower, zoomed.lower + zoomed.size() / 10);
        for (int press = 0; press < 400; ++press)
            QTest::keyClick(&plot, Qt::Key_Plus);
        QCOMPARE_GT(plot.xAxis->range().size(), 0);
        QTest::keyClick(&plot, Qt::Key_0);
        QCOMPARE(plot.xAxis->range(), whole);

        QTest::keyClick(&plot, Qt::Key_Y);
        plot.replot();
        QCOMPARE(plot.yAxis->coordToPixel(10),
                 (plot.yAxis->coordToPixel(1) + plot.yAxis->coordToPixel(100)) / 2);
        QTest::keyClick(&plot, Qt::Key_S);
        QCOMPARE(plot.graph(0)->dataMainValue(1), (1 + 100 + 1) / 3.0);
        QCOMPARE(plot.graph(0)->dataMainValue(40), 1);
        QCOMPARE(plot.figure().series[0].y[1], 100);
    }

    void aDragOverAScatterOpensNoRunAndKeepsTheBand() {
        Plot plot({.id = "scatter",
                   .title = {},
                   .x = {.label = {}, .lower = 1, .upper = 100, .isLog = true, .bandShare = 0.2},
                   .y = {{}, 0, 1},
                   .markers = {{.x = {10}, .y = {0.5}, .source = MarkerSource()}}});
        int opened = 0;
        connect(&plot, &FigureView::markerClicked, this, [&] { ++opened; });
        const QPoint start = plot.positionOf(plot.figure().markers[0]);
        const QPoint end = start + QPoint(40, 30);
        QTest::mousePress(&plot, Qt::LeftButton, {}, start);
        QTest::mouseMove(&plot, end);
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, end);
        QCOMPARE_LE((plot.positionOf(plot.figure().markers[0]) - end).manhattanLength(), 1);
        QCOMPARE(opened, 0);
        QTest::mouseClick(&plot, Qt::LeftButton, {}, end);
        QCOMPARE(opened, 1);
    }

    void aCopyRevealsNothingPrivateUnlessAsked() {
        const auto copy = [](double secret, const char* action) {
            Figure figure = zigzag(20, true);
            figure.series[0].y[5] = secret;
            figure.series.push_back(
                {.name = Message::tr("validation"), .colour = 1, .x = {1, 19}, .y = {60, 40}});
            Plot plot(figure);
            for (const Qt::Key key : {Qt::Key_Y, Qt::Key_S, Qt::Key_Plus})
                QTest::keyClick(&plot, key);
            return plot.copied(action);
        };
        QVERIFY(!copy(200, "copyPlot").isNull());
        QCOMPARE(copy(200, "copyPlot"), copy(900, "copyPlot"));
        QVERIFY(copy(200, "copyPrivatePlot") != copy(900, "copyPrivatePlot"));

        Plot plot(zigzag(20));
        QTest::keyClick(&plot, Qt::Key_C, Qt::ControlModifier);
        const QImage whole = QApplication::clipboard()->image();
        QCOMPARE(whole, imageOf(plot.figure(), {.dpi = 200}));
        QTest::keyClick(&plot, Qt::Key_Plus);
        QVERIFY(plot.copied("copyPlot") != whole);
    }

    void aLongCurveIsThinnedWithoutLosingASpike() {
        Figure figure = zigzag(1'000'000);
        figure.series[0].y[654'321] = 5000;
        Plot plot(std::move(figure));
        QCOMPARE_LT(plot.graph(0)->dataCount(), 5000);
        QCOMPARE_GE(plot.yAxis->range().upper, 5000);
        plot.setView({.x = {.limits = std::pair(1000, 1010)}});
        QCOMPARE(plot.graph(0)->dataCount(), 13);
    }

    void theMonitorSharesItsCrosshairAndFollowsALongLog() {
        LoggedRun logged;
        logged.log(5000);
        logged.follow();
        VERIFY_CONTAINS(translated(logged.plot("loss").figure().placeholder), "Reading");
        WAIT_UNTIL(logged.points() == 5000);
        FigureView& loss = logged.plot("loss");
        loss.replot();
        const QPoint place(qRound(loss.xAxis->coordToPixel(2)), loss.axisRect()->center().y());
        QTest::mouseMove(logged.monitor.windowHandle(), loss.mapTo(&logged.monitor, place));
        QTRY_VERIFY(loss.crosshair().position());
        const Crosshair& shared = logged.plot("accuracy").crosshair();
        QCOMPARE(shared.position(), loss.crosshair().position());
        QCOMPARE(shared.readings().value(1), "validation: 50 at 2");
        VERIFY_CONTAINS(shared.readings().value(0), "training (private)");
        QVERIFY(!logged.plot("memory").crosshair().position());

        QTest::keyClick(&loss, Qt::Key_Right);
        const QCPRange chosen = loss.xAxis->range();
        logged.log(100);
        WAIT_UNTIL(logged.points() == 5100);
        QCOMPARE(loss.xAxis->range(), chosen);
        logged.monitor.follow(nullptr);
        QVERIFY(!loss.view().isZoomed() && loss.figure().isEmpty());
        VERIFY_CONTAINS(translated(loss.figure().placeholder), "Press Run");
    }

    void problemsAndPlotsFollowAChangeOfTheme() {
        Desk desk;
        desk.window.open(desk.scratch.write("bad.yaml", "training: {epochs: 0}"));
        auto& plot = desk.find<FigureView>("planned_epsilon");
        const auto& problems = desk.find<QListWidget>("problems");
        for (const bool isDark : {true, false}) {
            switchTheme(isDark);
            const QColor red = isDark ? 0xFF8A80 : 0xB3261E;
            QCOMPARE(desk.find<QLabel>("weakDelta")
                         .palette()
                         .color(QPalette::Active, QPalette::WindowText),
                     red);
            QCOMPARE(problems.item(0)->foreground().color(), red);
            QCOMPARE(plot.toPixmap(300, 200).toImage().pixelColor(299, 199).lightness() < 128,
                     isDark);
        }
    }

    void everyPanelFitsALaptop_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("English") << "en";
        QTest::newRow("German") << "de";
    }
    /// With PRIVACYBENCH_SCREENSHOTS, it also saves each panel in both themes to that folder.
    void everyPanelFitsALaptop() {
        QFETCH(QString, language);
        installLanguage(QLocale(language));
        const auto restore = qScopeGuard([] { installLanguage(QLocale::c()); });
        const auto said = [&](const char* english, const char* german) {
            return language == "en" ? english : german;
        };
        Desk desk;
        desk.window.resize(1366, 700); // what a title bar and a task bar leave of 768
        const auto inspect = [&](const QString& name) {
            const QString folder = qEnvironmentVariable("PRIVACYBENCH_SCREENSHOTS");
            for (const bool isDark : {true, false}) {
                if (folder.isEmpty())
                    break;
                switchTheme(isDark);
                QTest::qWait(300);
                desk.window.grab().save(folder + '/' + language + '-' + name +
                                        (isDark ? "-dark.png" : "-light.png"));
            }
            QApplication::processEvents();
            QCOMPARE(desk.window.size(), QSize(1366, 700));
            QCOMPARE(faultsOf(desk.window), "");
        };
        desk.press("arrangement1");
        inspect("empty-monitor");
        desk.press("arrangement2");
        inspect("empty-compare");
        QVERIFY(desk.says(said("Each completed run gets a row here", "Jeder abgeschlossene Lauf")));

        desk.window.open(desk.scratch.write(
            "tiny.yaml", QByteArray(kTiny) + "differential_privacy: {enabled: true}\n"));
        WAIT_UNTIL(desk.points("planned_epsilon") > 1);
        inspect("design");
        desk.press("run");
        WAIT_UNTIL(desk.statuses() == said("completed", "fertig"));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left})
            QTest::keyClick(&desk.find<FigureView>("loss"), key);
        QTest::keyClick(&desk.find<FigureView>("loss"), Qt::Key_Right, Qt::ShiftModifier);
        inspect("monitor");
        desk.turnTo(said("Diagnostics", "Diagnose"));
        inspect("diagnostics");
        desk.press("arrangement2");
        WAIT_UNTIL(!desk.find<FigureView>("tradeoff").figure().isEmpty());
        inspect("compare");
        desk.type("resultsFilter", "xylophone");
        QVERIFY(desk.says(said("Shorten or clear the filter", "leeren Sie den Filter")));

        desk.press("arrangement0");
        for (QToolButton* more :
             desk.window.findChildren<QToolButton*>(QRegularExpression("more$")))
            more->setChecked(true);
        desk.turnTo("Tuner");
        desk.choose("tuner.method", "papernot_steinke");
        WAIT_UNTIL(!desk.label("tuningOutline").endsWith("…"));
        inspect("tuner");
        desk.type("dataset.image_size", "3");
        desk.turnTo(said("Study", "Studie"));
        inspect("study");
    }
};

std::unique_ptr<QObject> plotsAndFormsSuite() {
    return std::make_unique<PlotsAndFormsTest>();
}

} // namespace pb::tests

#include "plots_and_forms_test.moc"
