#include "analysis/table_measures.h"
#include "analysis/leakage.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

struct Unit {
    const char* symbol;
    double scale;
    double from; ///< The least value, before scaling, that it suits.
};

TableMeasure costIn(const Message& name, std::initializer_list<Unit> units, const std::string& key,
                    const Comparison& comparison) {
    double largest = 0;
    for (const Cell& cell : comparison.cells)
        largest = std::max(largest, cell.runs.front().result(key).value_or(0));
    const Unit* unit = std::find_if(units.begin(), units.end() - 1,
                                    [&](const Unit& one) { return largest >= one.from; });
    return {Message::tr("%1 (%2)").arg(name).arg(unit->symbol), unit->scale, {}, true};
}

} // namespace

TableMeasure TableMeasure::of(const std::string& key, const Comparison& comparison) {
    if (key == "training_time" || key == "data_loading_time")
        return costIn(Message::tr("Time"), {{"min", 1.0 / 60, 6000}, {"s", 1, 0.1}, {"ms", 1e3, 0}},
                      key, comparison);
    if (key == "energy_kwh")
        return costIn(Message::tr("Energy"),
                      {{"kWh", 1, 1}, {"Wh", 1e3, 1e-3}, {"mWh", 1e6, 1e-7}, {"µWh", 1e9, 0}}, key,
                      comparison);
    if (key == "co2_kg")
        return costIn(Message::tr("CO₂"),
                      {{"kg", 1, 1}, {"g", 1e3, 1e-3}, {"mg", 1e6, 1e-7}, {"µg", 1e9, 0}}, key,
                      comparison);
    static const std::map<std::string, TableMeasure> fixed = {
        {"accuracy", {Message::tr("Accuracy (%)"), 100, 1}},
        {"precision", {Message::tr("Precision"), 1, 3}},
        {"recall", {Message::tr("Recall"), 1, 3}},
        {"f1_score", {Message::tr("F1"), 1, 3}},
        {"mcc", {Message::tr("MCC"), 1, 3}},
        {"roc_auc", {Message::tr("ROC-AUC"), 1, 3}},
        {kLowerBound, {Message::tr("Floor of ε"), 1, 2, false, true}},
        {kMembershipFigures[0], {Message::tr("Membership AUC"), 1, 3}},
        {kMembershipFigures[1], {Message::tr("TPR at 1% FPR (%)"), 100, 1}},
        {kMembershipFigures[2], {Message::tr("TPR at 0.1% FPR (%)"), 100, 2}},
        {"test_error", {Message::tr("Test error")}},
        {"parameter_error", {Message::tr("Parameter error")}},
        {"peak_cpu_memory_bytes", {Message::tr("Memory (MB)"), 1e-6, 0, true}},
        {"peak_gpu_memory_bytes", {Message::tr("GPU memory (MB)"), 1e-6, 0, true}},
        {"bytes_sent", {Message::tr("Sent (MB)"), 1e-6}}};
    return fixed.at(key);
}

ResultTable::Entry TableMeasure::entry(const std::optional<Estimate>& estimate) const {
    ResultTable::Entry entry = ResultTable::Entry::of(estimate, scale, decimals);
    if (isFloor && estimate) {
        Estimate lower = *estimate;
        const double steps = scale * std::pow(10, decimals.value_or(0));
        lower.mean = std::floor(lower.mean * steps) / steps;
        entry.text = ResultTable::Entry::of(lower, scale, decimals).text;
    }
    return entry;
}

const TableMeasure& TableMeasures::operator[](const std::string& key) {
    if (!m_measures.contains(key))
        m_measures.emplace(key, TableMeasure::of(key, m_comparison));
    return m_measures.at(key);
}

ResultTable::Entry TableMeasures::guard(ResultTable::Entry entry, const std::string& key,
                                        std::initializer_list<std::size_t> cells) {
    const auto withholds = [&](std::size_t cell) {
        const std::vector<RunSummary>& runs = m_comparison.cells[cell].runs;
        return isMembership(key) ? std::ranges::any_of(runs, &RunSummary::withholdsMembership)
                                 : (*this)[key].isCost && runs.front().withholdsCost;
    };
    if (std::ranges::none_of(cells, withholds))
        return entry;
    if (!entry.value)
        return {Message::tr("withheld")};
    entry.isPrivate = true;
    return entry;
}

} // namespace pb
