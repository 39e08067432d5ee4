#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace pb::cli {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, InvalidInput = 2, Interrupted = 130 };

struct Arguments {
    std::string target; ///< The command's file, preset or folder.
    std::vector<std::string> overrides;
    std::string out;
    std::map<std::string, std::string> values; ///< By option, as typed.
    std::vector<std::string> sbatchOptions;
    bool sharesNodes = false;
    bool json = false;
    bool includePrivate = false;
    bool settings = false;
    bool clear = false;
};

// Each throws InputError or Error for `main` to print.
ExitStatus run(const Arguments& arguments);
ExitStatus resume(const Arguments& arguments);
ExitStatus demo(const Arguments& arguments);
ExitStatus audit(const Arguments& arguments);
ExitStatus writeReport(const Arguments& arguments);
ExitStatus verify(const Arguments& arguments);
ExitStatus validate(const Arguments& arguments);
ExitStatus inspect(const Arguments& arguments);
ExitStatus account(const Arguments& arguments);
ExitStatus list(const Arguments& arguments);
ExitStatus manageCache(const Arguments& arguments);
ExitStatus submit(const Arguments& arguments);
ExitStatus cancel(const Arguments& arguments);
/// Runs one job of a submitted study.
ExitStatus slurmTask(const Arguments& arguments);
/// Times a study's configurations for the window, which sends it on standard input.
ExitStatus timeStudy(const Arguments& arguments);
/// Hosts the engine for the window. docs/architecture.md gives the protocol.
ExitStatus worker(const Arguments& arguments);

} // namespace pb::cli
