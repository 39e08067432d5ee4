#include "analysis/pairing.h"

#include <algorithm>

namespace pb {

const StudyPlace* placeOf(const Cell& cell) {
    const auto& place = cell.runs.front().place;
    return place ? &*place : nullptr;
}

bool areComparable(const Cell& first, const Cell& second, Switches switches) {
    const StudyPlace* one = placeOf(first);
    const StudyPlace* other = placeOf(second);
    if (one == nullptr || other == nullptr)
        return false;
    for (const auto& [axis, value] : one->point)
        for (const auto& [otherAxis, otherValue] : other->point)
            if (axis == otherAxis && value != otherValue &&
                (switches == Switches::MustAgree || !axis.ends_with(".enabled")))
                return false;
    return one->study == other->study;
}

std::vector<std::vector<double>> pairedValues(const std::vector<const Cell*>& cells,
                                              const std::string& key) {
    std::vector<std::vector<double>> columns(cells.size());
    std::vector<double> row;
    for (const RunSummary& run : cells.front()->runs) {
        row.clear();
        for (const Cell* cell : cells) {
            const auto twin = std::ranges::lower_bound(cell->runs, run, hasEarlierSeeds);
            if (twin == cell->runs.end() || hasEarlierSeeds(run, *twin))
                break;
            if (const auto value = twin->result(key))
                row.push_back(*value);
        }
        for (std::size_t index = 0; row.size() == cells.size() && index < row.size(); ++index)
            columns[index].push_back(row[index]);
    }
    return columns;
}

bool hasEarlierSeeds(const RunSummary& first, const RunSummary& second) {
    return first.place && second.place &&
           std::tie(first.place->seed, first.place->instanceSeed) <
               std::tie(second.place->seed, second.place->instanceSeed);
}

} // namespace pb
