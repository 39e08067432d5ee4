#pragma once

#include "analysis/comparison.h"

namespace pb {

/// The settings of a comparison's cells, as their results publish them. Names and folders are
/// left out, and so are the seeds of a study, which differ within a cell.
struct CellSettings {
    /// For each dotted key, each cell's value as text; empty where the cell does not use it.
    std::map<std::string, std::vector<std::string>> values;

    /// Reads a result of each cell. Throws InputError if one is damaged.
    static CellSettings of(const Comparison& comparison);

    /// The keys in which some two cells differ.
    [[nodiscard]] std::vector<std::string> differing() const;
};

} // namespace pb
