#include "analysis/cell_captions.h"

#include <algorithm>
#include <numeric>

namespace pb {

Message meanOf(const Cell& cell, const Quantity& quantity) {
    const auto estimate = cell.estimate(quantity.key);
    if (!estimate)
        return quantity.of(cell.representative());
    if (!estimate->halfWidth)
        return quantity.of(*std::ranges::find_if(
            cell.runs, [&](const RunSummary& run) { return run.results.contains(quantity.key); }));
    const Message text = Message::tr("%1 ± %2")
                             .arg(quantity.format(estimate->mean))
                             .arg(quantity.format(*estimate->halfWidth));
    if (quantity.scope == Quantity::Membership &&
        std::ranges::any_of(cell.runs, &RunSummary::withholdsMembership))
        return Message::tr("%1 (private)").arg(text);
    return quantity.comesFromEnergy
               ? Message::tr("%1 (%2)").arg(text).arg(describe(cell.energyBasis()))
               : text;
}

std::vector<std::size_t> cellsInOrder(const Comparison& comparison) {
    std::vector<std::size_t> order(comparison.cells.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [&](std::size_t index) {
        const Cell& cell = comparison.cells[index];
        return std::tie(cell.runs.front().created, cell.label);
    });
    return order;
}

std::string captionOf(const Cell& cell) {
    const RunSummary& run = cell.runs.front();
    const auto marked = [&](const Message& pattern) { return pattern.arg(cell.label).text(); };
    if (run.privacy.simulation)
        return marked(Message::tr("%1 (simulation)"));
    if (!run.privacy.guarantee) // its label may name the budget of its noise
        return run.technique.contains("DP") ? marked(Message::tr("%1 (no guarantee)")) : cell.label;
    if (run.privacy.withPriorTuning())
        return marked(Message::tr("%1 (with earlier tuning)"));
    return run.privacy.priorTuning ? marked(Message::tr("%1 (tuning not covered)")) : cell.label;
}

Message provenanceOf(const Cell& cell) {
    const RunSummary& run = cell.representative();
    return Message::tr("Held-out data of %1; runs: %2; %3.")
        .arg(run.dataSetLabel())
        .arg(cell.runs.size())
        .arg(run.privacy.summary());
}

Message detailsOf(const Comparison& comparison, const MarkerSource& source) {
    const Cell& cell = comparison.cells.at(source.cell);
    const RunSummary& run = source.run ? cell.runs.at(*source.run) : cell.representative();
    const bool isMean = !source.run && cell.runs.size() > 1;
    std::vector<Message> lines = {
        isMean ? Message::tr("%1: mean and 95% interval of %2 runs")
                     .arg(cell.label)
                     .arg(cell.runs.size())
               : Message::verbatim(run.place ? run.place->runName() : run.id),
        Message::tr("%1 on %2").arg(run.technique).arg(run.dataSetLabel()), run.privacy.summary()};
    for (const Quantity& quantity : allQuantities())
        if (quantity.appliesTo(run))
            lines.push_back(Message::tr("%1: %2")
                                .arg(quantity.name)
                                .arg(isMean ? meanOf(cell, quantity) : quantity.of(run)));
    const auto ended = std::ranges::count_if(cell.runs, &RunSummary::endedEarly);
    if (isMean && ended > 0)
        lines.push_back(Message::tr("Runs that ended early: %1.").arg(ended));
    else if (!isMean && !run.caveat().empty())
        lines.push_back(run.caveat());
    return Message::join(lines, "\n");
}

} // namespace pb
