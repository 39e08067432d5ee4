#pragma once

#include "io/stated_columns.h"
#include "io/table.h"

#include <arrow/type_fwd.h>

namespace pb {

/// A text or Parquet table, to be read a column at a time.
struct ColumnFile {
    Table header; ///< It has no rows.
    std::int64_t rowCount = 0;
    QChar delimiter = {}; ///< Null for Parquet.
    /// Of doubles or of UTF-8, with nulls. Safe to call from several threads.
    std::function<std::shared_ptr<arrow::ChunkedArray>(qsizetype index)> column = {};
    /// What the user would call the row of this index.
    std::function<std::int64_t(std::int64_t index)> rowNumber = {};
    std::vector<Message> notes = {};

    /// The file at dataset.data_path. `stated` tells whether its first row is a header.
    static ColumnFile open(const Settings& settings, const StatedColumns& stated);
};

} // namespace pb
