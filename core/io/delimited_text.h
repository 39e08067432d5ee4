#pragma once

#include "io/table.h"

#include <arrow/type_fwd.h>

namespace pb {

/// A CSV or similar file from its first full row on, which may be a header. The cells stay in
/// Arrow's columns of UTF-8, untrimmed, which take little more memory than the file.
struct DelimitedText {
    std::shared_ptr<arrow::Table> cells = {}; ///< Rows may be blank.
    QChar delimiter = {};
    std::int64_t linesAbove = 0;
    std::vector<std::int64_t> skippedRows = {}; ///< Blank ones of another width, counted from 1.

    /// Throws InputError, naming the setting that settles it, where the layout is ambiguous.
    static DelimitedText read(const QString& path, const TextLayout& layout);

    /// Trimmed.
    [[nodiscard]] QStringList row(std::int64_t index) const;
    /// The number that a spreadsheet would give a row of `cells`.
    [[nodiscard]] std::int64_t numberOf(std::int64_t index) const;
};

} // namespace pb
