#pragma once

#include "analysis/comparison.h"
#include "analysis/result_table.h"

// What a rerun of a study should give. docs/reports.md explains the tolerances.
namespace pb {

struct Expectation {
    std::string label; ///< Of the cell.
    std::string key;   ///< Its utility. Time and energy depend on the machine, so have none.
    double expected = 0;
    double lowest = 0;
    double highest = 0;
};

/// An expectation beside a rerun.
struct RerunCheck {
    Expectation expectation;
    std::optional<double> found; ///< None if no run of that cell gave the figure.

    [[nodiscard]] bool agrees() const {
        return found && *found >= expectation.lowest && *found <= expectation.highest;
    }
};

std::vector<Expectation> expectationsOf(const Comparison& comparison);
std::vector<RerunCheck> checkRerun(const std::vector<Expectation>& expectations,
                                   const Comparison& rerun);

ResultTable expectationTable(const std::vector<Expectation>& expectations);
ResultTable checkTable(const std::vector<RerunCheck>& checks);

} // namespace pb
