#pragma once

#include "io/column_file.h"

namespace pb {

/// A table's stated columns, the target last. A value is a number in the user's units or the index
/// of a category, and NaN if it is missing. It depends on its own cell alone: the other rows can
/// have the table refused, but never change how it is read.
struct ColumnValues {
    std::vector<std::vector<double>> columns;
    std::vector<Message> notes;

    /// Without the rows that have no target. Throws InputError about a column that is absent, and
    /// a cell that is not a number or could be either of two.
    static ColumnValues read(const Settings& settings, const StatedColumns& stated, Task& task);

    [[nodiscard]] std::size_t rowCount() const { return columns.back().size(); }
};

} // namespace pb
