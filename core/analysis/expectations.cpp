#include "analysis/expectations.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

using Entry = ResultTable::Entry;

constexpr double kSlack = 0.02; // for another machine's rounding

/// Errors under noise span orders of magnitude, so they are compared as logarithms.
bool isLogarithmic(const std::string& key) {
    return key == "test_error";
}

std::optional<Estimate> scaledEstimate(const Cell& cell, const std::string& key) {
    constexpr double roundingError = 1e-12;
    std::vector<double> values;
    values.reserve(cell.runs.size());
    for (const RunSummary& run : cell.runs)
        if (const auto value = run.result(key))
            values.push_back(isLogarithmic(key) ? std::log(std::max(*value, roundingError))
                                                : *value);
    return Estimate::of(values);
}

double unscaled(double value, const std::string& key) {
    return isLogarithmic(key) ? std::exp(value) : std::clamp(value, 0.0, 1.0);
}

bool hasSecretNoise(const Cell& cell) {
    const RunSummary& run = cell.runs.front();
    return run.technique.contains("DP") && !run.privacy.simulation;
}

/// The deviation within cells.
class Pool {
public:
    void add(const Estimate& estimate) {
        const auto freedom = static_cast<double>(estimate.count - 1);
        m_squares += freedom * std::pow(estimate.deviation.value_or(0), 2);
        m_freedom += freedom;
    }
    [[nodiscard]] double deviation() const {
        return m_freedom > 0 ? std::sqrt(m_squares / m_freedom) : 0;
    }

private:
    double m_squares = 0;
    double m_freedom = 0;
};

Entry entryOf(std::optional<double> value, const std::string& key) {
    return isLogarithmic(key) ? Entry::of(value) : Entry::of(value, 3);
}

} // namespace

std::vector<Expectation> expectationsOf(const Comparison& comparison) {
    std::map<std::pair<std::string, bool>, Pool> pools;
    for (const Cell& cell : comparison.cells)
        if (const auto estimate = scaledEstimate(cell, cell.utilityKey()))
            pools[{cell.utilityKey(), hasSecretNoise(cell)}].add(*estimate);
    std::vector<Expectation> expectations;
    for (const Cell& cell : comparison.cells) {
        const std::string key = cell.utilityKey();
        const auto estimate = scaledEstimate(cell, key);
        if (!estimate)
            continue;
        // A few runs can agree by chance, so their own deviation is not trusted alone.
        const auto runs = static_cast<double>(estimate->count);
        const double least = hasSecretNoise(cell) ? (isLogarithmic(key) ? 1 : 0.04) / runs : 0;
        const double deviation = std::max({estimate->deviation.value_or(0), least,
                                           pools[{key, hasSecretNoise(cell)}].deviation()});
        // Without secret noise the seeds decide a run, and only rounding can lead it astray.
        const double standardErrors = hasSecretNoise(cell) ? 4 : 2;
        const double tolerance = kSlack + standardErrors * deviation * std::sqrt(2 / runs);
        expectations.push_back({cell.label, key, unscaled(estimate->mean, key),
                                unscaled(estimate->mean - tolerance, key),
                                unscaled(estimate->mean + tolerance, key)});
    }
    return expectations;
}

std::vector<RerunCheck> checkRerun(const std::vector<Expectation>& expectations,
                                   const Comparison& rerun) {
    std::map<std::string, const Cell*> cells;
    for (const Cell& cell : rerun.cells)
        cells[cell.label] = &cell;
    std::vector<RerunCheck> checks;
    checks.reserve(expectations.size());
    for (const Expectation& expectation : expectations) {
        const Cell* cell = cells[expectation.label];
        const auto estimate =
            cell != nullptr ? scaledEstimate(*cell, expectation.key) : std::nullopt;
        checks.push_back(
            {expectation,
             estimate ? std::optional(unscaled(estimate->mean, expectation.key)) : std::nullopt});
    }
    return checks;
}

ResultTable expectationTable(const std::vector<Expectation>& expectations) {
    ResultTable table{"expected", Message::tr("Expected results of a rerun")};
    table.addText(Message::tr("Configuration"), expectations,
                  [](const Expectation& row) { return Message::verbatim(row.label); });
    table.addText(Message::tr("Figure"), expectations, [](const Expectation& row) {
        return isLogarithmic(row.key) ? Message::tr("Test error, geometric mean")
                                      : Message::tr("Accuracy");
    });
    for (const auto& column : {std::pair(Message::tr("Expected"), &Expectation::expected),
                               {Message::tr("Lowest"), &Expectation::lowest},
                               {Message::tr("Highest"), &Expectation::highest}})
        table.addNumbers(column.first, expectations, [&](const Expectation& row) {
            return entryOf(row.*column.second, row.key);
        });
    table.notes = {
        Message::tr("The limits allow two standard errors of the difference between two such "
                    "means, or four where the noise is secret. More seeds narrow them.")};
    return table;
}

ResultTable checkTable(const std::vector<RerunCheck>& checks) {
    std::vector<Expectation> expectations;
    std::ranges::transform(checks, std::back_inserter(expectations), &RerunCheck::expectation);
    ResultTable table = expectationTable(expectations);
    table.addNumbers(Message::tr("Found"), checks,
                     [](const RerunCheck& row) { return entryOf(row.found, row.expectation.key); });
    table.addText(Message::tr("Verdict"), checks, [](const RerunCheck& row) {
        if (!row.found)
            return Message::tr("no result");
        return row.agrees() ? Message::tr("agrees") : Message::tr("differs");
    });
    return table;
}

} // namespace pb
