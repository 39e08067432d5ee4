#pragma once

#include "analysis/comparison.h"
#include "analysis/result_table.h"

namespace pb {

/// How tables show one figure of `results`.
struct TableMeasure {
    Message name; ///< With its unit.
    double scale = 1;
    std::optional<int> decimals = {};
    bool isCost = false;
    bool isFloor = false; ///< Then its text is rounded down.

    /// In a unit that suits the largest of the comparison's values.
    static TableMeasure of(const std::string& key, const Comparison& comparison);

    [[nodiscard]] ResultTable::Entry entry(const std::optional<Estimate>& estimate) const;
};

/// The measures of one comparison, each found once.
class TableMeasures {
public:
    explicit TableMeasures(const Comparison& comparison) : m_comparison(comparison) {}

    const TableMeasure& operator[](const std::string& key);
    /// `entry`, which comes from `key` of these cells. If one of them withholds that, it is
    /// marked as private, or where it has no value, says "withheld".
    ResultTable::Entry guard(ResultTable::Entry entry, const std::string& key,
                             std::initializer_list<std::size_t> cells);

private:
    const Comparison& m_comparison;
    std::map<std::string, TableMeasure> m_measures;
};

} // namespace pb
