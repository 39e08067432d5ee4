#include "app/cli/terminal.h"

#include "io/files.h"

#include <atomic>
#include <csignal>
#include <iostream>

namespace pb::cli {
namespace {

std::atomic<bool> askedToStop = false;

extern "C" void onStopSignal(int signal) {
    // Schedulers and `timeout` may send one signal twice; only a person's repeat means "now".
    if (askedToStop.exchange(true) && signal == SIGINT)
        std::_Exit(Interrupted);
}

/// A name in a file must not be able to steer the terminal.
std::string printable(const Message& message) {
    QString text = translated(message);
    for (QChar& c : text)
        if (c.category() == QChar::Other_Control && c != '\n')
            c = QChar::ReplacementCharacter;
    return text.toStdString() + '\n';
}

} // namespace

void print(const Message& line) {
    std::cout << printable(line);
}

void print(const Json& json) {
    std::cout << dump(json, 2);
}

void tell(const Message& line) {
    std::cerr << printable(line);
}

void printProblems(const std::vector<Problem>& problems) {
    Json list = Json::array();
    for (const Problem& problem : problems)
        list.push_back({{"file", problem.source},
                        {"line", problem.line > 0 ? Json(problem.line) : Json()},
                        {"key", problem.key},
                        {"message", problem.message.text()}});
    print(Json{{"status", "invalid"}, {"problems", list}});
}

Json textsOf(const std::vector<Message>& messages) {
    Json texts = Json::array();
    for (const Message& message : messages)
        texts.push_back(message.text());
    return texts;
}

void printComments(const std::vector<Message>& lines) {
    for (const Message& line : lines)
        print(verbatim("# " + QString::fromStdString(line.text()).replace('\n', ' ')));
}

void tellNotes(const std::vector<Message>& notes) {
    for (const Message& note : notes)
        tell(Message::tr("Note: %1").arg(note));
}

void catchStopSignals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, onStopSignal) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN); // under nohup
    std::signal(SIGPIPE, SIG_IGN);        // a closed pipe must not end a day's training
}

bool wasAskedToStop() {
    return askedToStop;
}

Task terminalTask() {
    static const Control neverCancelled;
    return {neverCancelled, tell};
}

void finish(JobQueue& queue) {
    while (!queue.waitUntilIdle(std::chrono::milliseconds(50)))
        if (wasAskedToStop())
            queue.cancelAll();
}

} // namespace pb::cli
