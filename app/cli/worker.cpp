#include "app/cli/terminal.h"
#include "engine/time_probe.h"
#include "store/serialise.h"

#include <csignal>
#include <future>
#include <iostream>
#include <unistd.h>

namespace pb::cli {
namespace {

/// The terminal that started the window may close too.
void leaveTheTerminal() {
    std::signal(SIGHUP, SIG_IGN);
    ::setsid();
}

void obey(JobQueue& queue, const Json& request) {
    const std::string command = request.at("command");
    const QString folder = QString::fromStdString(request.value("folder", ""));
    if (command == "add")
        queue.add(folder);
    else if (command == "cancel")
        queue.cancel(folder);
    else if (command == "detach")
        leaveTheTerminal();
    else
        queue.setPaused(command == "pause");
}

} // namespace

ExitStatus worker(const Arguments& /*arguments*/) {
    catchStopSignals();
    JobQueue queue({.event = {}, .ended = [](const QString& folder, const JobOutcome& outcome) {
                        std::cout << dump({{"folder", folder.toStdString()},
                                           {"status", toText(outcome.status)},
                                           {"message", toJson(outcome.message)}})
                                  << std::flush;
                    }});
    auto requests = std::async(std::launch::async, [&] {
        std::cin.tie(nullptr); // reading must not flush what another thread is writing
        for (std::string line; std::getline(std::cin, line);)
            obey(queue, Json::parse(line));
    });
    while (requests.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (wasAskedToStop()) {
            finish(queue);
            std::_Exit(Interrupted); // the reading thread cannot be woken
        }
    }
    requests.get();
    queue.setPaused(false); // nobody is left to do it, and the work should not be lost
    finish(queue);
    return Done;
}

ExitStatus timeStudy(const Arguments& /*arguments*/) {
    const double startingUp = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    for (std::string line; std::getline(std::cin, line);) {
        const Document document{QString::fromStdString(Json::parse(line).at("yaml"))};
        const Pace pace = Pace::measure(Experiment::read(document));
        std::cout << dump({{"seconds_per_run", pace.secondsPerRun},
                           {"seconds_per_work", pace.secondsPerWork},
                           {"seconds_to_start", startingUp}})
                  << std::flush;
    }
    return Done;
}

} // namespace pb::cli
