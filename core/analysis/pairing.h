#pragma once

#include "analysis/comparison.h"

// Which cells, and which of their runs, can be set against each other.
namespace pb {

/// Null for a run outside any study.
const StudyPlace* placeOf(const Cell& cell);

enum class Switches : std::uint8_t { MustAgree, MayDiffer };

/// Whether the cells are of one study, and agree on the axes that both have. Switches are the
/// axes that turn a technique on, such as federated.enabled.
bool areComparable(const Cell& first, const Cell& second, Switches switches = Switches::MustAgree);

/// For each cell, its values of `key` at the seeds and instance seeds where all of them have one.
std::vector<std::vector<double>> pairedValues(const std::vector<const Cell*>& cells,
                                              const std::string& key);

/// The order of a cell's runs.
bool hasEarlierSeeds(const RunSummary& first, const RunSummary& second);

} // namespace pb
