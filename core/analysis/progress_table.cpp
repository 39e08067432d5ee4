#include "analysis/progress_table.h"
#include "analysis/cell_captions.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

using Entry = ResultTable::Entry;

struct Curve {
    Message name;
    std::string type; ///< Of the events.
    std::string value;
    double scale;
    int decimals;
};

const std::vector<Curve>& curves() {
    static const std::vector<Curve> all = {
        {Message::tr("Training accuracy (%)"), "training", "accuracy", 100, 1},
        {Message::tr("Validation accuracy (%)"), "validation", "accuracy", 100, 1},
        {Message::tr("Update norm"), "round", "update_norm", 1, 3},
        {Message::tr("Training loss"), "training", "loss", 1, 3},
        {Message::tr("Validation loss"), "validation", "loss", 1, 3}};
    return all;
}

struct Row {
    const Cell* cell;
    double round;
    std::vector<std::vector<double>> values; ///< Of each curve, over the seeds.
};

std::vector<Row> rowsOf(const Cell& cell,
                        const std::function<RunHistory(const RunSummary&)>& historyOf) {
    std::map<double, std::vector<std::vector<double>>> rounds;
    for (const RunSummary& run : cell.runs) {
        const RunHistory history = historyOf(run);
        for (std::size_t index = 0; index < curves().size(); ++index) {
            const Series series = history.curve(curves()[index].type, curves()[index].value);
            for (std::size_t point = 0; point < series.x.size(); ++point)
                if (series.x[point] == std::floor(series.x[point]))
                    rounds.try_emplace(series.x[point], curves().size())
                        .first->second[index]
                        .push_back(series.y[point]);
        }
    }
    // Only public curves choose the rows, so that the choice tells nothing.
    std::erase_if(rounds, [](const auto& round) { return round.second[1].empty(); });
    constexpr std::size_t mostRows = 10;
    const std::size_t stride = (rounds.size() + mostRows - 1) / mostRows;
    std::vector<Row> rows;
    std::size_t left = rounds.size();
    for (auto& [round, values] : rounds)
        if (--left % stride == 0 || rows.empty())
            rows.push_back({&cell, round, std::move(values)});
    return rows;
}

} // namespace

ResultTable progressTable(const Comparison& comparison,
                          const std::function<RunHistory(const RunSummary&)>& historyOf,
                          bool includePrivate) {
    std::vector<Row> rows;
    for (const Cell& cell : comparison.cells)
        if (isFederated(cell.runs.front().technique))
            std::ranges::move(rowsOf(cell, historyOf), std::back_inserter(rows));
    ResultTable table{"rounds", Message::tr("Federated training, round by round")};
    table.addText(Message::tr("Configuration"), rows,
                  [](const Row& row) { return Message::verbatim(captionOf(*row.cell)); });
    table.addNumbers(Message::tr("Round"), rows,
                     [](const Row& row) { return Entry::of(row.round, 0); });
    table.addNumbers(Message::tr("Runs"), rows,
                     [](const Row& row) { return Entry::ofCount(row.values[1].size()); });
    for (std::size_t index = 0; index < curves().size(); ++index) {
        const Curve& curve = curves()[index];
        table.addNumbers(curve.name, rows, [&](const Row& row) {
            const bool isPrivate =
                curve.type != "validation" && row.cell->runs.front().privacy.guarantee;
            if (isPrivate && !includePrivate)
                return Entry{Message::tr("withheld")};
            Entry entry = Entry::of(Estimate::of(row.values[index]), curve.scale, curve.decimals);
            entry.isPrivate = isPrivate && entry.value;
            return entry;
        });
    }
    table.notes = {Message::tr("Means over the runs that reached the round, with their 95% "
                               "intervals. The norm is of a client's update, before clipping.")};
    return table;
}

} // namespace pb
