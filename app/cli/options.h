#pragma once

#include "app/cli/commands.h"

#include <variant>

namespace pb::cli {

using Command = ExitStatus (*)(const Arguments&);

struct Invocation {
    Command command = nullptr;
    Arguments arguments;
};

/// An exit status means that help or a usage error has been printed.
std::variant<Invocation, ExitStatus> parseCommandLine(int argc, char** argv,
                                                      const std::string& version);

} // namespace pb::cli
