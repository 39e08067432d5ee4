#include "analysis/comparison.h"

#include "analysis/pairing.h"

#include <algorithm>
#include <numeric>

namespace pb {
namespace {

/// A copy of a study's folder would otherwise count each run twice, and narrow every interval.
void sortAndDropCopies(std::vector<RunSummary>& runs) {
    if (!std::ranges::is_sorted(runs, hasEarlierSeeds))
        std::ranges::stable_sort(runs, hasEarlierSeeds);
    const auto copies = std::ranges::unique(runs, std::not_fn(hasEarlierSeeds));
    runs.erase(copies.begin(), copies.end());
}

void numberRepeatedLabels(std::vector<Cell>& cells) {
    std::map<std::string, int> uses;
    for (Cell& cell : cells)
        while (const int earlier = uses[cell.label]++)
            cell.label += " (" + std::to_string(earlier + 1) + ")";
}

using Variants = std::map<std::string, std::vector<std::size_t>>;

std::vector<std::pair<std::size_t, std::size_t>> pairsIn(const Comparison& comparison,
                                                         const StudySummary& study) {
    Variants variants;
    for (std::size_t index = 0; index < comparison.cells.size(); ++index)
        if (const StudyPlace* place = placeOf(comparison.cells[index]);
            place != nullptr && place->study == study.id)
            variants[place->variant].push_back(index);
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::set<std::pair<std::string, std::string>> done;
    const auto add = [&](const std::string& first, const std::string& second) {
        if (first == second || !done.insert(std::minmax(first, second)).second)
            return;
        for (const std::size_t cell : variants[second])
            for (const std::size_t reference : variants[first])
                if (areComparable(comparison.cells[reference], comparison.cells[cell]))
                    pairs.emplace_back(reference, cell);
    };
    for (const auto& [first, second] : study.comparisons)
        add(first, second);
    for (const Cell& cell : comparison.cells)
        if (const StudyPlace* place = placeOf(cell); study.comparisons.empty() && place != nullptr)
            add(study.baseline, place->variant);
    return pairs;
}

std::vector<Contrast> contrastsIn(const Comparison& comparison, const StudySummary& study) {
    std::vector<Contrast> contrasts;
    std::size_t family = 0;
    for (const auto& [reference, cell] : pairsIn(comparison, study)) {
        for (const std::string& key : comparison.cells[cell].comparedKeys()) {
            const auto values =
                pairedValues({&comparison.cells[reference], &comparison.cells[cell]}, key);
            if (const auto test = PairedTest::of(values[0], values[1])) {
                contrasts.push_back({reference, cell, key, *test});
                family += test->p ? 1 : 0;
            }
        }
    }
    for (Contrast& contrast : contrasts) {
        contrast.family = family;
        if (contrast.test.p)
            contrast.correctedP = bonferroni(*contrast.test.p, family);
    }
    return contrasts;
}

} // namespace

EnergyBasis operator|(EnergyBasis first, EnergyBasis second) {
    if (first == EnergyBasis::Untracked || first == second)
        return second;
    return second == EnergyBasis::Untracked ? first : EnergyBasis::Mixed;
}

Message describe(EnergyBasis basis) {
    switch (basis) {
    case EnergyBasis::Measured:
        return Message::tr("measured");
    case EnergyBasis::Estimated:
        return Message::tr("estimated");
    case EnergyBasis::Mixed:
        return Message::tr("measured and estimated");
    case EnergyBasis::Untracked:
        break;
    }
    return Message::tr("not tracked");
}

const RunSummary& Cell::representative() const {
    return *std::ranges::max_element(runs, {},
                                     [](const RunSummary& run) { return run.privacy.epsilon; });
}

std::optional<Estimate> Cell::estimate(const std::string& key) const {
    std::vector<double> values;
    values.reserve(runs.size());
    for (const RunSummary& run : runs)
        if (const auto value = run.result(key))
            values.push_back(*value);
    return Estimate::of(values);
}

EnergyBasis Cell::energyBasis() const {
    static const std::string flag = "energy_estimated";
    EnergyBasis basis = EnergyBasis::Untracked;
    for (const RunSummary& run : runs)
        if (const auto isEstimated = run.result(flag))
            basis = basis | (*isEstimated != 0 ? EnergyBasis::Estimated : EnergyBasis::Measured);
    return basis;
}

std::string Cell::utilityKey() const {
    return runs.front().isRegression ? "test_error" : "accuracy";
}

std::array<std::string, 3> Cell::comparedKeys() const {
    return {utilityKey(), "training_time", "energy_kwh"};
}

Comparison Comparison::of(std::vector<RunSummary> runs, std::vector<StudySummary> studies) {
    Comparison comparison;
    std::set<std::string> studyIds;
    for (StudySummary& study : studies)
        if (studyIds.insert(study.id).second)
            comparison.studies.push_back(std::move(study));
    std::vector<Cell>& cells = comparison.cells;
    std::map<std::tuple<std::string, std::string, decltype(StudyPlace::point)>, std::size_t,
             std::less<>>
        indices;
    for (RunSummary& run : runs) {
        if (run.status != Status::Completed)
            continue;
        std::size_t index = cells.size();
        if (run.place) {
            const auto key = std::tie(run.place->study, run.place->variant, run.place->point);
            const auto found = indices.find(key);
            index = (found != indices.end() ? found : indices.emplace(key, index).first)->second;
        }
        if (index == cells.size())
            cells.push_back({run.place ? run.place->label() : run.name, {}});
        cells[index].runs.push_back(std::move(run));
    }
    for (Cell& cell : cells)
        sortAndDropCopies(cell.runs);
    numberRepeatedLabels(cells);
    return comparison;
}

const StudySummary* Comparison::studyOf(std::size_t cell) const {
    const StudyPlace* place = placeOf(cells.at(cell));
    const auto found = place != nullptr
                           ? std::ranges::find(studies, place->study, &StudySummary::id)
                           : studies.end();
    return found != studies.end() ? &*found : nullptr;
}

std::optional<std::size_t> Comparison::baselineOf(std::size_t cell) const {
    const StudySummary* study = studyOf(cell);
    if (study == nullptr)
        return std::nullopt;
    const auto isBaseline = [&](const Cell& other) {
        const StudyPlace* place = placeOf(other);
        return place != nullptr && place->variant == study->baseline;
    };
    if (isBaseline(cells[cell]))
        return cell;
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (!isBaseline(cells[index]) || !areComparable(cells[cell], cells[index]))
            continue;
        if (found)
            return std::nullopt;
        found = index;
    }
    return found;
}

std::optional<double> Comparison::overhead(std::size_t cell, std::size_t reference,
                                           const std::string& key) const {
    if ((key == "energy_kwh" || key == "co2_kg") &&
        (cells.at(cell).energyBasis() | cells.at(reference).energyBasis()) == EnergyBasis::Mixed)
        return std::nullopt;
    const auto values = pairedValues({&cells.at(cell), &cells.at(reference)}, key);
    const double base = std::reduce(values[1].begin(), values[1].end());
    if (!(base > 0))
        return std::nullopt;
    return std::reduce(values[0].begin(), values[0].end()) / base;
}

std::vector<Contrast> Comparison::contrasts() const {
    std::vector<Contrast> contrasts;
    for (const StudySummary& study : studies)
        std::ranges::move(contrastsIn(*this, study), std::back_inserter(contrasts));
    return contrasts;
}

} // namespace pb
