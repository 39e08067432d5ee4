#include "app/cli/terminal.h"
#include "store/serialise.h"

#include <future>
#include <iostream>

namespace pb::cli {
namespace {

void obey(JobQueue& queue, const Json& request) {
    const std::string command = request.at("command");
    const QString folder = QString::fromStdString(request.value("folder", ""));
    if (command == "add")
        queue.add(folder);
    else if (command == "cancel")
        queue.cancel(folder);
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

} // namespace pb::cli
