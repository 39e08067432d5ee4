#include "analysis/comparison_tables.h"

#include "analysis/cell_captions.h"
#include "analysis/interaction_figure.h"
#include "analysis/leakage.h"
#include "analysis/pairing.h"
#include "analysis/table_measures.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace pb {
namespace {

using Entry = ResultTable::Entry;
using Keys = std::initializer_list<const char*>;

constexpr auto kTime = "training_time";
constexpr auto kEnergy = "energy_kwh";
constexpr auto kOneOff = "data_loading_time";

Entry probability(std::optional<double> p) {
    Entry entry = Entry::of(p, 3);
    if (p && *p < 0.001)
        entry.text = Message::verbatim("< 0.001");
    return entry;
}

Message earlyEndsOf(const Cell& cell) {
    std::map<Ending, std::pair<int, Message>> endings;
    for (const RunSummary& run : cell.runs)
        if (run.endedEarly() && endings[run.ending].first++ == 0)
            endings[run.ending].second = run.state();
    std::vector<Message> parts;
    parts.reserve(endings.size());
    for (const auto& [ending, counted] : endings)
        parts.push_back(Message::tr("%1 %2").arg(counted.first).arg(counted.second));
    return parts.empty() ? Message() : Message::join(parts, ", ");
}

Message energySourceOf(const Cell& cell) {
    const EnergyBasis basis = cell.energyBasis();
    if (basis == EnergyBasis::Untracked)
        return {};
    const auto shared = cell.estimate("energy_shared");
    return shared && shared->mean > 0 ? Message::tr("%1, shared").arg(describe(basis))
                                      : describe(basis);
}

Message intervalNote() {
    return Message::tr("Means over the seeds, ± the half width of the 95% Student-t interval. One "
                       "run gives no interval.");
}

class Tabulator {
public:
    explicit Tabulator(const Comparison& comparison)
        : m_comparison(comparison), m_measures(comparison), m_cells(comparison.cells.size()) {
        std::ranges::iota(m_cells, 0);
        m_baselines.reserve(m_cells.size());
        for (const std::size_t cell : m_cells)
            m_baselines.push_back(comparison.baselineOf(cell));
    }

    ResultTable summary() {
        ResultTable table = ofCells("summary", Message::tr("Summary of the configurations"));
        addPrivacy(table);
        addRuns(table);
        addMeans(table, {"accuracy", "test_error", kTime});
        addOverhead(table, Message::tr("Time overhead (×)"), kTime);
        noteOverhead(table);
        addLeaks(table, {kLowerBound, kMembershipFigures[0]});
        return table;
    }

    ResultTable results() {
        ResultTable table = ofCells("results", Message::tr("Utility and cost"));
        addPrivacy(table);
        addMeans(table, {"accuracy", "mcc", "test_error", kTime, kEnergy, "co2_kg"});
        addEnergySource(table);
        return table;
    }

    ResultTable utility() {
        ResultTable table = ofCells("utility", Message::tr("Utility on the held-out records"));
        addRuns(table);
        addMeans(table, {"accuracy", "f1_score", "mcc", "precision", "recall", "roc_auc",
                         "test_error", "parameter_error"});
        if (isAboveZero("accuracy"))
            table.notes.push_back(
                Message::tr("F1, precision, recall and ROC-AUC are weighted by class size."));
        return table;
    }

    ResultTable leakage() {
        ResultTable table = ofCells("leakage", Message::tr("Proven and measured privacy"));
        addPrivacy(table);
        table.addText(Message::tr("Canaries"), m_comparison.cells, [](const Cell& cell) {
            const RunSummary& run = cell.runs.front();
            return run.canaryType.empty()
                       ? Message()
                       : Message::tr("%1, %2").arg(run.canaryType).arg(run.canaryUnit);
        });
        table.notes.push_back(Message::tr(
            "Each run's floor holds with 95% confidence. A membership figure is the higher of two "
            "attacks'. Chance gives an AUC of 0.5, and a true-positive rate (TPR) equal to the "
            "false-positive rate (FPR)."));
        return addLeaks(table, {kLowerBound, kMembershipFigures[0], kMembershipFigures[1],
                                kMembershipFigures[2]})
                   ? table
                   : ResultTable();
    }

    ResultTable resources() {
        ResultTable table = ofCells("resources", Message::tr("Resources of one run"));
        addMeans(table, {kTime, kEnergy, "co2_kg", "peak_cpu_memory_bytes"});
        for (const char* key : {"peak_gpu_memory_bytes", "bytes_sent"})
            if (isAboveZero(key))
                addMeans(table, {key});
        addOverhead(table, Message::tr("Time (×)"), kTime);
        addOverhead(table, Message::tr("Energy (×)"), kEnergy);
        addEnergySource(table);
        noteOverhead(table);
        table.notes.push_back(Message::tr("Loading data and caching features are not included."));
        return table;
    }

    ResultTable oneOffWork() {
        ResultTable table{"one_off",
                          Message::tr("One-off work: loading data and caching features")};
        addLabels(table);
        const TableMeasure& measure = m_measures[kOneOff];
        table.addNumbers(Message::tr("%1, all runs together").arg(measure.name), m_cells,
                         [&](std::size_t cell) {
                             auto total = m_comparison.cells[cell].estimate(kOneOff);
                             if (total)
                                 total = Estimate{total->mean * static_cast<double>(total->count)};
                             return m_measures.guard(measure.entry(total), kOneOff, {cell});
                         });
        table.notes = {Message::tr("The first run that needs a cache fills it for the rest, so "
                                   "these times say nothing about the configuration.")};
        return table;
    }

    ResultTable significance() {
        const std::vector<Contrast> rows = m_comparison.contrasts();
        ResultTable table{"significance", Message::tr("Paired t-tests")};
        const auto add = [&](const Message& name, const auto& entryOf) {
            table.addNumbers(name, rows, [&](const Contrast& row) {
                const Entry entry = entryOf(row);
                return entry.value ? m_measures.guard(entry, row.key, {row.cell, row.reference})
                                   : Entry{Message::verbatim("–")};
            });
        };
        table.addText(Message::tr("Configuration"), rows,
                      [&](const Contrast& row) { return labelOf(row.cell); });
        table.addText(Message::tr("Against"), rows,
                      [&](const Contrast& row) { return labelOf(row.reference); });
        table.addText(Message::tr("Metric"), rows, [&](const Contrast& row) {
            return nameOf(row.key, basisOf(row.cell) | basisOf(row.reference));
        });
        table.addNumbers(Message::tr("Pairs"), rows, [](const Contrast& row) {
            return Entry::ofCount(row.test.difference.count);
        });
        add(Message::tr("Difference"),
            [&](const Contrast& row) { return m_measures[row.key].entry(row.test.difference); });
        add(Message::tr("t"), [](const Contrast& row) { return Entry::of(row.test.t, 2); });
        add(Message::tr("p"), [](const Contrast& row) { return probability(row.test.p); });
        add(Message::tr("Corrected p"),
            [](const Contrast& row) { return probability(row.correctedP); });
        add(Message::tr("Cohen's d"),
            [](const Contrast& row) { return Entry::of(row.test.cohensD, 2); });
        table.notes = {
            Message::tr("Two-sided, over runs with the same seeds. The difference is the "
                        "configuration's value less the other's, with its 95% interval. Cohen's d "
                        "divides it by the pooled deviation."),
            Message::tr("The Bonferroni correction is over the %1 tests that have a p-value. One "
                        "pair, or pairs that never differ, give none.")
                .arg(rows.empty() ? 0 : rows.front().family)};
        if (std::ranges::any_of(
                rows, [](const Contrast& row) { return std::isinf(row.test.t.value_or(0)); }))
            table.notes.push_back(
                Message::tr("An infinite t means that every pair differed by the same amount. With "
                            "few seeds that is often chance, and its p-value is no evidence."));
        if (std::ranges::any_of(m_comparison.cells, [](const Cell& cell) {
                return cell.runs.front().withholdsCost && !cell.estimate(kTime);
            }))
            table.notes.push_back(Message::tr("Costs that are withheld are not tested."));
        return table;
    }

    ResultTable interactions() {
        const std::vector<Interaction> rows = m_comparison.interactions();
        ResultTable table{"interactions", Message::tr("Interaction effects")};
        const auto add = [&](const Message& name, Estimate Interaction::* estimate) {
            table.addNumbers(name, rows, [&](const Interaction& row) {
                return m_measures.guard(m_measures[row.key].entry(row.*estimate), row.key,
                                        {row.hybrid, row.baseline, row.parts[0], row.parts[1]});
            });
        };
        table.addText(Message::tr("Hybrid"), rows,
                      [&](const Interaction& row) { return labelOf(row.hybrid); });
        table.addText(Message::tr("Predicted from"), rows, [&](const Interaction& row) {
            return Message::tr("%1 + %2 − %3")
                .arg(partName(row.parts[0], row.hybrid))
                .arg(partName(row.parts[1], row.hybrid))
                .arg(partName(row.baseline, row.hybrid));
        });
        table.addText(Message::tr("Metric"), rows,
                      [&](const Interaction& row) { return nameOf(row.key, row.energyBasis); });
        table.addNumbers(Message::tr("Seeds"), rows,
                         [](const Interaction& row) { return Entry::ofCount(row.effect.count); });
        add(Message::tr("Observed"), &Interaction::observed);
        add(Message::tr("Predicted"), &Interaction::predicted);
        add(Message::tr("Effect"), &Interaction::effect);
        table.addText(Message::tr("Units differ"), rows, [&](const Interaction& row) {
            return row.partsProtectAnotherUnit ? Message::tr("%1; its DP part: %2")
                                                     .arg(unitOf(row.hybrid))
                                                     .arg(unitOf(row.parts[1]))
                                               : Message();
        });
        table.notes = {Message::tr("The prediction adds each part's own change to the plain run. "
                                   "The effect is observed less predicted, seed by seed."),
                       intervalNote()};
        if (std::ranges::any_of(rows, [](const Interaction& row) {
                return row.key == "accuracy" && row.predicted.mean < 0.5;
            }))
            table.notes.push_back(
                Message::tr("A prediction can lie below chance, where no model "
                            "can follow it; that alone gives a positive effect."));
        if (std::ranges::any_of(rows, [&](const Interaction& row) {
                return isSecure(row.hybrid) && !isSecure(row.parts[0]);
            }))
            table.notes.push_back(Message::tr("Where no part has the hybrid's secure aggregation, "
                                              "the effect includes its cost."));
        if (const auto note = earlyEndNote(m_comparison, rows))
            table.notes.push_back(*note);
        if (std::ranges::any_of(rows, &Interaction::partsProtectAnotherUnit))
            table.notes.push_back(
                Message::tr("Where a hybrid and its DP part protect different units, the effect "
                            "includes the cost of that other guarantee."));
        return table;
    }

    ResultTable secureAggregation() {
        using Row = std::pair<std::size_t, std::size_t>;
        const std::vector<Row> rows = m_comparison.secureAndPlainFederations();
        ResultTable table{"secure_aggregation",
                          Message::tr("Overhead of secure aggregation over plain FL")};
        table.addText(Message::tr("Configuration"), rows,
                      [&](const Row& row) { return labelOf(row.first); });
        table.addText(Message::tr("Against"), rows,
                      [&](const Row& row) { return labelOf(row.second); });
        table.addNumbers(Message::tr("Accuracy change (points)"), rows, [&](const Row& row) {
            const auto values = pairedValues(
                {&m_comparison.cells[row.second], &m_comparison.cells[row.first]}, "accuracy");
            const auto test = PairedTest::of(values[0], values[1]);
            return test ? m_measures["accuracy"].entry(test->difference) : Entry();
        });
        for (const auto& column : {std::pair(Message::tr("Time (×)"), kTime),
                                   {Message::tr("Energy (×)"), kEnergy},
                                   {Message::tr("Bytes sent (×)"), "bytes_sent"}})
            table.addNumbers(column.first, rows, [&](const Row& row) {
                return overhead(row.first, row.second, column.second);
            });
        table.addText(Message::tr("Energy is"), rows, [&](const Row& row) {
            return describe(basisOf(row.first) | basisOf(row.second));
        });
        table.notes = {intervalNote()};
        return table;
    }

private:
    [[nodiscard]] Message labelOf(std::size_t cell) const {
        return Message::verbatim(captionOf(m_comparison.cells[cell]));
    }
    [[nodiscard]] EnergyBasis basisOf(std::size_t cell) const {
        return m_comparison.cells[cell].energyBasis();
    }
    [[nodiscard]] const std::string& unitOf(std::size_t cell) const {
        return m_comparison.cells[cell].runs.front().privacy.unit;
    }
    /// Its variant is enough, since it shares the hybrid's axes, unless an axis makes the hybrid.
    [[nodiscard]] std::string partName(std::size_t part, std::size_t hybrid) const {
        const Cell& cell = m_comparison.cells[part];
        return areComparable(cell, m_comparison.cells[hybrid]) ? placeOf(cell)->variant
                                                               : cell.runs.front().technique;
    }
    [[nodiscard]] bool isSecure(std::size_t cell) const {
        return m_comparison.cells[cell].runs.front().technique.ends_with("+SMPC");
    }
    [[nodiscard]] bool isAboveZero(const std::string& key) const {
        return std::ranges::any_of(m_comparison.cells, [&](const Cell& cell) {
            return cell.runs.front().result(key).value_or(0) > 0;
        });
    }
    Message nameOf(const std::string& key, EnergyBasis basis) {
        const Message& name = m_measures[key].name;
        return key == kEnergy ? Message::tr("%1, %2").arg(name).arg(describe(basis)) : name;
    }
    Entry overhead(std::size_t cell, std::size_t reference, const std::string& key) {
        return m_measures.guard(Entry::of(m_comparison.overhead(cell, reference, key), 2), key,
                                {cell, reference});
    }

    [[nodiscard]] ResultTable ofCells(std::string id, Message title) const {
        ResultTable table{std::move(id), std::move(title), {}, {intervalNote()}};
        addLabels(table);
        const auto dataOf = [&](std::size_t cell) {
            return m_comparison.cells[cell].runs.front().dataSetLabel();
        };
        if (std::ranges::all_of(
                m_cells, [&](std::size_t cell) { return dataOf(cell).text() == dataOf(0).text(); }))
            table.notes.push_back(Message::tr("Data: %1.").arg(dataSetsOf(m_comparison)));
        else
            table.addText(Message::tr("Data"), m_cells, dataOf);
        std::ranges::move(notesOnMissingRuns(m_comparison), std::back_inserter(table.notes));
        return table;
    }

    void addLabels(ResultTable& table) const {
        table.addText(Message::tr("Configuration"), m_cells,
                      [&](std::size_t cell) { return labelOf(cell); });
    }

    void addPrivacy(ResultTable& table) const {
        table.addText(Message::tr("Privacy"), m_comparison.cells,
                      [](const Cell& cell) { return cell.representative().privacy.summary(); });
    }

    void addRuns(ResultTable& table) const {
        table.addNumbers(Message::tr("Runs"), m_comparison.cells,
                         [](const Cell& cell) { return Entry::ofCount(cell.runs.size()); });
        table.addText(Message::tr("Of which"), m_comparison.cells, earlyEndsOf);
    }

    void addEnergySource(ResultTable& table) const {
        table.addText(Message::tr("Energy is"), m_comparison.cells, energySourceOf);
    }

    void addMeans(ResultTable& table, Keys keys) {
        for (const std::string key : keys)
            table.addNumbers(m_measures[key].name, m_cells, [&](std::size_t cell) {
                return m_measures.guard(
                    m_measures[key].entry(m_comparison.cells[cell].estimate(key)), key, {cell});
            });
    }

    /// False if no run was audited.
    bool addLeaks(ResultTable& table, Keys keys) {
        const std::size_t before = table.columns.size();
        addMeans(table, keys);
        if (table.columns.size() == before)
            return false;
        for (const Cell& cell : m_comparison.cells)
            for (const RunSummary& run : cell.runs)
                if (const Message alarm = auditAlarm(run); !alarm.empty())
                    table.notes.push_back(Message::tr("%1: %2").arg(run.name).arg(alarm));
        table.notes.push_back(leakageCaution());
        return true;
    }

    void addOverhead(ResultTable& table, const Message& name, const std::string& key) {
        table.addNumbers(name, m_cells, [&](std::size_t cell) {
            const auto baseline = m_baselines[cell];
            if (!baseline)
                return Entry();
            if (key == kEnergy && (basisOf(cell) | basisOf(*baseline)) == EnergyBasis::Mixed)
                return Entry{Message::tr("other source")};
            return overhead(cell, *baseline, key);
        });
    }

    void noteOverhead(ResultTable& table) const {
        if (m_comparison.studies.empty())
            return;
        table.notes.push_back(
            Message::tr("A factor (×) is the mean over the baseline's, on the same seeds."));
        if (std::ranges::count(m_baselines, std::optional<std::size_t>()) > 0)
            table.notes.push_back(Message::tr("A configuration has none if no completed baseline "
                                              "matches it, or several do."));
    }

    const Comparison& m_comparison;
    TableMeasures m_measures;
    std::vector<std::size_t> m_cells;
    std::vector<std::optional<std::size_t>> m_baselines;
};

} // namespace

ResultTable summaryTable(const Comparison& comparison) {
    return Tabulator(comparison).summary();
}

std::vector<ResultTable> comparisonTables(const Comparison& comparison) {
    Tabulator tabulator(comparison);
    std::vector<ResultTable> tables;
    for (const auto make :
         {&Tabulator::summary, &Tabulator::results, &Tabulator::utility, &Tabulator::leakage,
          &Tabulator::resources, &Tabulator::oneOffWork, &Tabulator::significance,
          &Tabulator::interactions, &Tabulator::secureAggregation})
        if (ResultTable table = (tabulator.*make)(); table.rowCount() > 0)
            tables.push_back(std::move(table));
    return tables;
}

std::vector<Message> notesOnMissingRuns(const Comparison& comparison) {
    std::map<const StudySummary*, std::size_t> completed;
    for (std::size_t cell = 0; cell < comparison.cells.size(); ++cell)
        completed[comparison.studyOf(cell)] += comparison.cells[cell].runs.size();
    std::vector<Message> notes;
    for (const StudySummary& study : comparison.studies)
        if (completed[&study] < study.plannedRuns)
            notes.push_back(Message::tr("Only %1 of the %2 runs of %3 have completed.")
                                .arg(completed[&study])
                                .arg(study.plannedRuns)
                                .arg(study.name));
    return notes;
}

Message dataSetsOf(const Comparison& comparison) {
    std::set<std::string> seen;
    std::vector<Message> labels;
    for (const Cell& cell : comparison.cells)
        if (Message label = cell.runs.front().dataSetLabel(); seen.insert(label.text()).second)
            labels.push_back(std::move(label));
    return Message::join(labels, ", ");
}

} // namespace pb
