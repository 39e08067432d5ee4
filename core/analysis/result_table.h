#pragma once

#include "analysis/statistics.h"
#include "base/message.h"

namespace pb {

/// A table as plain values, from which each format is written.
struct ResultTable {
    struct Entry {
        Message text;
        /// Unrounded, in the column's unit, for formats that programs read.
        std::optional<double> value = {};
        std::optional<double> halfWidth = {};
        bool isPrivate = false; ///< Not covered by the run's ε.

        /// With `decimals` places, or else to three significant digits.
        static Entry of(const std::optional<Estimate>& estimate, double scale = 1,
                        std::optional<int> decimals = {});
        static Entry of(std::optional<double> value, std::optional<int> decimals = {});
        static Entry ofCount(std::size_t count);
    };

    struct Column {
        Message name;
        bool isNumeric = false;
        std::vector<Entry> entries = {}; ///< One for each row.
    };

    std::string id; ///< Names its files.
    Message title;
    std::vector<Column> columns = {};
    std::vector<Message> notes = {};

    [[nodiscard]] std::size_t rowCount() const {
        return columns.empty() ? 0 : columns.front().entries.size();
    }
    [[nodiscard]] bool hasPrivateEntries() const;

    /// Adds a column with an entry for each of `rows`, unless none has anything to show.
    template <typename Rows, typename EntryOf>
    void addNumbers(Message name, const Rows& rows, EntryOf entryOf) {
        Column column{std::move(name), true};
        column.entries.reserve(std::size(rows));
        for (const auto& row : rows)
            column.entries.push_back(entryOf(row));
        add(std::move(column));
    }
    template <typename Rows, typename TextOf>
    void addText(Message name, const Rows& rows, TextOf textOf) {
        Column column{std::move(name)};
        column.entries.reserve(std::size(rows));
        for (const auto& row : rows)
            column.entries.push_back({textOf(row)});
        add(std::move(column));
    }

private:
    void add(Column column);
};

} // namespace pb
