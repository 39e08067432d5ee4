// Usage: privacybench-workspace WORKSPACE
// Times the real window on a workspace: opening it, and then drawing its scatter with every run.

#include "app/gui/main_window.h"
#include "io/json.h"
#include "tests/benchmarks/waiting.h"
#include "widgets/figure_view.h"

#include <QtWidgets>
#include <iostream>

namespace {

double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianOf(const std::function<void(int)>& action) {
    std::array<double, 31> times{};
    for (int turn = 0; turn < std::ssize(times); ++turn)
        times.at(turn) = millisecondsOf([&] { action(turn); });
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

} // namespace

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());

    QElapsedTimer clock;
    clock.start();
    pb::MainWindow window(QApplication::arguments().value(1));
    window.resize(1366, 768);
    window.show();
    window.findChild<QAction*>("arrangement2")->trigger();
    auto& scatter = *window.findChild<pb::FigureView*>("tradeoff");
    if (!pb::holdsWithin(60'000, [&] { return !scatter.figure().isEmpty(); }))
        throw std::runtime_error("The workspace has no completed runs.");
    scatter.replot(QCustomPlot::rpImmediateRefresh);
    pb::Json times = {{"open_ms", clock.elapsed()}};

    auto& eachRun = *window.findChild<QAction*>("showEachRun");
    if (!eachRun.isChecked())
        eachRun.trigger();
    QApplication::processEvents();
    times["width"] = scatter.axisRect()->width();
    times["height"] = scatter.axisRect()->height();
    times["markers"] = scatter.figure().markers.size();
    times["frame_ms"] = medianOf([&](int) { scatter.replot(QCustomPlot::rpImmediateRefresh); });
    times["resize_ms"] = medianOf([&](int turn) {
        window.resize(1366 - 4 * (turn + 1), 768);
        QApplication::processEvents();
    });
    times["hover_ms"] = medianOf([&](int turn) {
        const QPoint place = scatter.positionOf(scatter.figure().markers.at(turn));
        QHelpEvent hover(QEvent::ToolTip, place, scatter.mapToGlobal(place));
        QApplication::sendEvent(&scatter, &hover);
    });
    times["change_ms"] = medianOf([&](int) {
        window.findChild<QCheckBox*>("logY")->click();
        scatter.replot(QCustomPlot::rpImmediateRefresh);
    });
    std::cout << pb::dump(times);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
