// Runs one TPE search whose objective is the caller, so that both samplers meet the same code.
// Usage: privacybench-tpe SEED TRIALS DIMENSION...
// A dimension is "linear LOWER UPPER", "log LOWER UPPER" or "categories COUNT". For each trial it
// prints a line of coordinates and reads a score. Last, it prints the seconds spent suggesting.

#include "tuning/tpe.h"

#include "base/text.h"

#include <chrono>
#include <iostream>
#include <sstream>

namespace pb {
namespace {

Dimension parseDimension(const std::string& text) {
    std::istringstream words(text);
    std::string kind;
    words >> kind;
    Dimension dimension{.key = text, .scale = kind == "log" ? Scale::Log : Scale::Linear};
    if (int count = 0; kind == "categories" && words >> count && count > 0) {
        for (int category = 0; category < count; ++category)
            dimension.values.emplace_back(std::to_string(category));
        return dimension;
    }
    if ((kind == "linear" || kind == "log") && words >> dimension.lower >> dimension.upper &&
        dimension.lower <= dimension.upper && (kind == "linear" || dimension.lower > 0))
        return dimension;
    throw std::invalid_argument("Not a dimension: " + text);
}

void runSearch(const std::vector<std::string>& arguments) {
    if (arguments.size() < 3)
        throw std::invalid_argument("Give SEED TRIALS DIMENSION...");
    const RandomKey key = RandomKey::fromSeed(std::stoull(arguments[0]));
    const std::size_t trials = std::stoul(arguments[1]);
    SearchSpace space;
    for (const std::string& text : std::span(arguments).subspan(2))
        space.dimensions.push_back(parseDimension(text));

    std::vector<Trial> history;
    std::chrono::duration<double> taken{};
    while (history.size() < trials) {
        const auto start = std::chrono::steady_clock::now();
        Point point = suggestByTpe(space, history, key.derive("trial", history.size()));
        taken += std::chrono::steady_clock::now() - start;
        for (const double coordinate : point)
            std::cout << formatExactly(coordinate) << ' ';
        std::cout << '\n' << std::flush;
        double score = 0;
        if (!(std::cin >> score))
            throw std::invalid_argument("Answer each point with a score.");
        history.push_back({std::move(point), score});
    }
    std::cout << taken.count() << '\n';
}

} // namespace
} // namespace pb

int main(int argc, char** argv) try {
    pb::runSearch({argv + 1, argv + argc});
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
