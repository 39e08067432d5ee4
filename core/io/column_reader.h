#pragma once

#include "io/column_file.h"
#include "io/written_number.h"

namespace pb {

/// Turns a file's cells into values. Each thread needs a reader of its own.
class ColumnReader {
public:
    ColumnReader(const ColumnFile& file, const Settings& settings);

    /// Numbers, or the indices of categories with −1 for none of them. A missing cell is NaN.
    /// Throws InputError about a cell that should be a number.
    std::vector<double> read(qsizetype index, const StatedColumn& column);
    /// Takes in what a reader of later columns has seen.
    void merge(const ColumnReader& later);
    /// Throws InputError if the cells so far leave open what one such as 1,234 means.
    void requireClearDecimalMarks() const;

private:
    struct Cell {
        qsizetype column;
        std::int64_t row;
        std::string_view text;
    };
    struct Sightings {
        bool isCertain = false;
        std::optional<Message> firstInDoubt;

        void merge(const Sightings& later);
    };

    double numberIn(const Cell& cell);
    [[nodiscard]] Message describe(const Cell& cell) const;
    [[noreturn]] void refuseNumber(const Cell& cell) const;

    const ColumnFile& m_file;
    DecimalMark m_stated;
    Sightings m_points;
    Sightings m_commas;
};

} // namespace pb
