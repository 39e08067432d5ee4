// Runs the numeric checks whose names contain the argument, or all of them.

#include "tests/numeric/check.h"

#include <iostream>

int main(int argc, char** argv) {
    pb::prepareNumerics();
    const std::string_view filter = argc > 1 ? argv[1] : "";
    int passed = 0;
    int failed = 0;
    for (const auto& [name, run] : pb::checks::all()) {
        if (!name.contains(filter))
            continue;
        try {
            run();
            ++passed;
            std::cout << "ok      " << name << '\n' << std::flush;
        } catch (const std::exception& error) {
            ++failed;
            std::cout << "FAILED  " << name << ": " << error.what() << '\n' << std::flush;
        }
    }
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 && passed > 0 ? 0 : 1;
}
