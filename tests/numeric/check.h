#pragma once

#include "privacy/random.h"
#include "training/device.h"

#include <source_location>

// The numeric checks use no test library, so that they also run where there is no Qt.
// tests/numeric_test.cpp runs the same list under Qt Test.
namespace pb::checks {

struct Check {
    std::string name;
    std::function<void()> run; ///< Throws if the check fails.
};
using Checks = std::vector<Check>;

/// Every check, on every device that is present.
Checks all();

Checks accounting();
Checks budgets();
Checks randomness();
Checks secureSums();
Checks fixedPoint();
Checks data();
Checks metrics();
Checks selection();
Checks tuners();
Checks tpe();
Checks regression();
Checks auditStatistics();
Checks kernels();
Checks twins(const std::string& device);
Checks audits(const std::string& device);
Checks gradients(const std::string& device);
Checks layers(const std::string& device);
Checks lots(const std::string& device);
Checks federation(const std::string& device);
Checks strategies(const std::string& device);
Checks training(const std::string& device);

/// All that the device has.
std::vector<Hardware> precisionsOf(const std::string& device);

using Where = std::source_location;
void expect(bool condition, const std::string& what = {}, Where where = Where::current());
void expectNear(double actual, double expected, double tolerance, Where where = Where::current());
/// A χ² test of the eight bits of each word from `shift` upwards.
void expectUniformByte(std::span<const std::uint64_t> words, int shift,
                       Where where = Where::current());

template <typename Exception>
void expectThrows(const std::function<void()>& action, Where where = Where::current()) {
    try {
        action();
    } catch (const Exception&) {
        return;
    }
    expect(false, "nothing was thrown", where);
}

double logUniform(RandomStream& random, double lower, double upper);

/// The rows of numbers in a file of tests/fixtures.
std::vector<std::vector<double>> fixture(const std::string& name);

} // namespace pb::checks
