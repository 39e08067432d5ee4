#include "tests/numeric/check.h"

#include "base/text.h"
#include "gpu/launch.h"

#include <cmath>
#include <fstream>
#include <sstream>

namespace pb::checks {

namespace {

Checks rehearsed(Checks checks) {
    for (Check& check : checks)
        check.run = [run = check.run] {
            const gpu::Rehearsal rehearsal;
            run();
        };
    return checks;
}

} // namespace

Checks all() {
    Checks all;
    const auto add = [&](const std::string& prefix, const Checks& checks) {
        for (const Check& check : checks)
            all.push_back({prefix + ": " + check.name, check.run});
    };
    add("accounting", accounting());
    add("budgets", budgets());
    add("randomness", randomness());
    add("secure sums", secureSums());
    add("fixed point", fixedPoint());
    add("data", data());
    add("metrics", metrics());
    add("selection", selection());
    add("tuners", tuners());
    add("TPE", tpe());
    add("regression", regression());
    add("audit statistics", auditStatistics());
    add("kernels", kernels());
    const auto addOn = [&](const std::string& device) {
        add("layers on " + device, layers(device));
        add("lots on " + device, lots(device));
        add("gradients on " + device, gradients(device));
        add("federation on " + device, federation(device));
        add("strategies on " + device, strategies(device));
        add("training on " + device, training(device));
        add("audits on " + device, audits(device));
    };
    addOn("cpu");
    if (Hardware::choose("auto", "auto").cuda) {
        addOn("cuda");
        add("twins on cuda", twins("cuda"));
    }
    // The GPU's own code, run by the CPU.
    const gpu::Rehearsal whileListing;
    for (const auto& [name, checks] : {std::pair{"layers", layers},
                                       {"lots", lots},
                                       {"gradients", gradients},
                                       {"federation", federation},
                                       {"strategies", strategies},
                                       {"training", training},
                                       {"twins", twins}})
        add(std::string(name) + " in rehearsal", rehearsed(checks("cpu")));
    return all;
}

std::vector<Hardware> precisionsOf(const std::string& device) {
    std::vector<Hardware> precisions = {Hardware::choose(device, "fp32")};
    const Hardware usual = Hardware::choose(device, "auto");
    if (usual.precision == Precision::Bf16 || gpu::Rehearsal::isOn())
        precisions.push_back({usual.cuda, Precision::Bf16});
    if (usual.cuda ? usual.isReduced() : gpu::Rehearsal::isOn())
        precisions.push_back({usual.cuda, Precision::Fp16});
    return precisions;
}

void expect(bool condition, const std::string& what, Where where) {
    if (!condition)
        throw std::runtime_error(std::string(where.file_name()) + ":" +
                                 std::to_string(where.line()) + ": " + what);
}

void expectNear(double actual, double expected, double tolerance, Where where) {
    expect(std::abs(actual - expected) <= tolerance,
           formatExactly(actual) + " is not within " + formatNumber(tolerance) + " of " +
               formatExactly(expected),
           where);
}

void expectUniformByte(std::span<const std::uint64_t> words, int shift, Where where) {
    std::array<double, 256> counts{};
    for (const std::uint64_t word : words)
        ++counts[(word >> shift) % 256];
    const double expected = static_cast<double>(words.size()) / 256;
    double chiSquare = 0;
    for (const double count : counts)
        chiSquare += (count - expected) * (count - expected) / expected;
    expectNear(chiSquare, 255, 4.5 * std::sqrt(2 * 255), where);
}

double logUniform(RandomStream& random, double lower, double upper) {
    return std::exp(random.uniform(std::log(lower), std::log(upper)));
}

std::vector<std::vector<double>> fixture(const std::string& name) {
    std::ifstream file(FIXTURES_FOLDER "/" + name);
    std::vector<std::vector<double>> rows;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#'))
            continue;
        std::vector<double>& row = rows.emplace_back();
        std::istringstream cells(line);
        for (std::string cell; std::getline(cells, cell, ',');)
            row.push_back(parseNumber(cell).value_or(NAN));
    }
    expect(!rows.empty(), "no rows in " + name);
    return rows;
}

} // namespace pb::checks
