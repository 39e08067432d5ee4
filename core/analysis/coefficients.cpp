#include "analysis/coefficients.h"

namespace pb {

Figure coefficientsFigure(const Coefficients& coefficients, const RunSummary& run) {
    constexpr std::size_t mostNames = 12;
    const bool namesThem = coefficients.size() <= mostNames;
    Axis columns{.label = namesThem ? Message::tr("Feature") : Message::tr("Feature, by number"),
                 .lower = 0.5,
                 .upper = static_cast<double>(coefficients.size()) + 0.5,
                 .hasOwnTicks = namesThem,
                 .slantsTicks = namesThem && coefficients.size() > 4};
    Series points{Message::tr("coefficient"), 0, Stroke::Stems};
    for (const auto& [name, value] : coefficients) {
        points.x.push_back(static_cast<double>(points.x.size() + 1));
        points.y.push_back(value);
        if (namesThem)
            columns.ticks.emplace_back(points.x.back(), name);
    }
    std::vector<double> withZero = points.y;
    withZero.push_back(0);
    return {.id = "coefficients",
            .title = Message::tr("Coefficients"),
            .x = columns,
            .y = paddedAxis(Message::tr("Coefficient"), withZero),
            .series = {points},
            .provenance = run.provenance(),
            .placeholder = run.ending == Ending::NoRelease
                               ? Message::tr("Nothing was released.")
                               : Message::tr("They appear when the run completes.")};
}

} // namespace pb
