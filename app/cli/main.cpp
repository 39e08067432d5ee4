#include "app/cli/options.h"
#include "app/cli/planning.h"
#include "app/cli/terminal.h"
#include "engine/result.h"
#include "io/language.h"

#include <QApplication>
#include <clocale>
#include <csignal>

namespace pb::cli {
namespace {

ExitStatus execute(const Invocation& invocation) {
    try {
        return invocation.command(invocation.arguments);
    } catch (const InputError& error) {
        tell(error.message());
        std::vector<Problem> problems = error.problems();
        if (dynamic_cast<const PrivateInputError*>(&error) != nullptr &&
            !invocation.arguments.includePrivate)
            problems.assign(1, {Message::verbatim("withheld")});
        if (invocation.arguments.json)
            printProblems(problems);
        return InvalidInput;
    } catch (const std::exception& error) {
        tell(describe(error));
        if (invocation.arguments.json)
            print(Json{{"status", "failed"}, {"error", describe(error).text()}});
        return Failed;
    }
}

/// Only drawing needs the widgets' application, and it never needs a screen.
std::unique_ptr<QCoreApplication> startQt(bool draws, int& argc, char** argv) {
    if (!draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace
} // namespace pb::cli

int main(int argc, char** argv) {
    using namespace pb::cli;
    pb::prepareNumerics();
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size then fails one write, not the process
    const auto parsed = parseCommandLine(argc, argv, pb::version());
    const auto* invocation = std::get_if<Invocation>(&parsed);
    if (invocation == nullptr)
        return *std::get_if<ExitStatus>(&parsed);

    int programNameOnly = 1;
    const auto application = startQt(
        invocation->command == demo || invocation->command == writeReport, programNameOnly, argv);
    std::setlocale(LC_NUMERIC, "C"); // Qt has just taken the user's, perhaps with a decimal comma
    pb::installLanguage();
    return execute(*invocation);
}
