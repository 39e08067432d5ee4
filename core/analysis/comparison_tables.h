#pragma once

#include "analysis/comparison.h"
#include "analysis/result_table.h"

// The tables of a paper. docs/reports.md describes each.
namespace pb {

/// Privacy, utility, time and overhead: narrow enough for a terminal.
ResultTable summaryTable(const Comparison& comparison);
/// That, and every other table that has rows.
std::vector<ResultTable> comparisonTables(const Comparison& comparison);

/// How many of each study's runs have not completed, and so are in no figure.
std::vector<Message> notesOnMissingRuns(const Comparison& comparison);
/// The data sets' labels, each once.
Message dataSetsOf(const Comparison& comparison);

} // namespace pb
