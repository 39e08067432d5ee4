// Usage: privacybench-window start|watch|cancel|points|memory WORKSPACE DESIGN
// Measures how the real window responds. `points` needs a run named "long" in the workspace.

#include "app/gui/main_window.h"
#include "io/json.h"
#include "monitor/process_usage.h"
#include "store/run_folder.h"
#include "tests/benchmarks/waiting.h"
#include "widgets/figure_view.h"

#include <QtWidgets>
#include <iostream>
#include <thread>

namespace pb {
namespace {

void waitUntil(const std::function<bool()>& condition) {
    if (!holdsWithin(300'000, condition))
        throw std::runtime_error("The window did not get there in five minutes.");
}

void wait(int milliseconds) {
    holdsWithin(milliseconds, [] { return false; });
}

struct Session {
    MainWindow& window;

    void trigger(const char* action) const { window.findChild<QAction*>(action)->trigger(); }
    [[nodiscard]] bool isIdle() const { return window.runner().pending().isEmpty(); }
    [[nodiscard]] std::size_t points() const {
        const auto* loss = window.findChild<FigureView*>("loss");
        return loss != nullptr && !loss->figure().series.empty() ? loss->figure().series[0].x.size()
                                                                 : 0;
    }
    [[nodiscard]] RunFolder begin() const {
        trigger("run");
        waitUntil([&] { return !isIdle(); });
        return RunFolder(window.runner().pending().front());
    }
    void finish() const {
        waitUntil([&] { return isIdle(); });
    }

    /// Until the design's plan is on show.
    [[nodiscard]] Json start() const {
        waitUntil([&] {
            return std::ranges::any_of(window.findChildren<FigureView*>(), [](const auto* view) {
                return view->isVisible() && !view->figure().isEmpty();
            });
        });
        window.repaint();
        return Json::object();
    }

    /// Steps a second of one run, with the window in turn asleep and watching. Whole runs differ by
    /// more than watching costs.
    [[nodiscard]] Json watch() const {
        constexpr int turn = 1500;
        EventReader log = begin().reader(Visibility::Public);
        waitUntil([&] { return points() > 0; });
        double step = 0;
        const auto paceDuring = [&](const std::function<void()>& spend) {
            QElapsedTimer clock;
            clock.start();
            spend();
            const double before = step;
            for (const Event& event : log.readNew())
                step = event.value("step").value_or(step);
            return 1e9 * (step - before) / static_cast<double>(clock.nsecsElapsed());
        };
        paceDuring([] { wait(turn); });
        Json paces;
        for (int pair = 0; pair < 50; ++pair) {
            paces["asleep"].push_back(paceDuring([] { QThread::msleep(turn); }));
            paces["watching"].push_back(paceDuring([] { wait(turn); }));
        }
        return paces;
    }

    [[nodiscard]] Json cancel() const {
        std::ignore = begin();
        waitUntil([&] { return points() > 0; });
        QElapsedTimer clock;
        clock.start();
        trigger("cancel");
        finish();
        return {{"ms", clock.elapsed()}};
    }

    /// Watches a million points grow by a thousand a second, while another run trains.
    [[nodiscard]] Json manyPoints(const QString& workspace) const {
        constexpr std::size_t million = 1'000'000;
        EventWriter log(RunFolder(workspace + "/long").logFile(Visibility::Public), Access::Usual);
        std::size_t step = 0;
        const auto append = [&](std::size_t count) {
            for (const std::size_t end = step + count; step < end; ++step) {
                const auto at = static_cast<double>(step);
                const double loss = 1 / (1 + at / 1e5) + 0.1 * std::sin(at * at);
                log.append({"training",
                            Visibility::Public,
                            {{"step", at},
                             {"position", at / 1e3},
                             {"loss", loss},
                             {"accuracy", 1 - loss / 2}}});
            }
        };
        append(million);
        const std::jthread grower([&](const std::stop_token& stop) {
            for (; !stop.stop_requested();
                 std::this_thread::sleep_for(std::chrono::milliseconds(100)))
                append(100);
        });
        std::ignore = begin();
        waitUntil([&] { return points() > 0; });

        qint64 longest = 0;
        QElapsedTimer sinceTick;
        QTimer tick;
        tick.callOnTimeout([&] { longest = std::max(longest, sinceTick.restart()); });
        sinceTick.start();
        tick.start(5);
        auto& runs = *window.findChild<QTreeView*>("runs");
        runs.setCurrentIndex(runs.model()->index(1, 0));
        waitUntil([&] { return points() >= million; });
        const qint64 whileOpening = std::exchange(longest, 0);
        wait(10'000);
        const qint64 whileGrowing = std::exchange(longest, 0);
        auto& loss = *window.findChild<FigureView*>("loss");
        loss.setView({.y = {.isLog = true}, .isSmooth = true});
        for (int turn = 0; turn < 60; ++turn) {
            loss.findChild<QAction*>(turn < 30 ? "zoomIn" : "zoomOut")->trigger();
            wait(100);
        }
        if (isIdle())
            throw std::runtime_error("The training ended too soon.");
        return {{"points", points()},
                {"opening_ms", whileOpening},
                {"growing_ms", whileGrowing},
                {"zooming_ms", longest}};
    }

    [[nodiscard]] Json memory() const {
        Json megabytes;
        for (int run = 1; run <= 50; ++run) {
            std::ignore = begin();
            finish();
            wait(500);
            if (run % 10 == 0)
                megabytes[std::to_string(run)] =
                    std::round(ProcessUsage::now().residentBytes / 1e6);
        }
        return megabytes;
    }
};

} // namespace
} // namespace pb

int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    const QStringList arguments = QApplication::arguments();
    pb::MainWindow window(arguments.value(2));
    window.open(arguments.value(3));
    window.resize(1366, 768);
    window.show();
    const pb::Session session{window};
    const QString mode = arguments.value(1);
    std::cout << pb::dump(mode == "start"    ? session.start()
                          : mode == "watch"  ? session.watch()
                          : mode == "cancel" ? session.cancel()
                          : mode == "points" ? session.manyPoints(arguments.value(2))
                                             : session.memory());
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
