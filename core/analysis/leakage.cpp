#include "analysis/leakage.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace pb {
namespace {

Message formatFloor(double bound) {
    return Message::verbatim(std::format("{:.2f}", std::floor(100 * bound) / 100));
}

Message formatAuc(double area) {
    return Message::verbatim(std::format("{:.3f}", area));
}

Message formatRate(double share) {
    return Message::verbatim(std::format("{:.2f}%", 100 * share));
}

} // namespace

bool isMembership(const std::string& key) {
    return std::ranges::contains(kMembershipFigures, key);
}

std::string figureOfAttack(std::string_view key) {
    return std::string(key.substr(key.find('_') + 1));
}

const std::vector<Quantity>& leakageQuantities() {
    static const std::vector<Quantity> quantities = {
        {kLowerBound, Message::tr("Audited floor of ε"), formatFloor, Quantity::Canaries},
        {kMembershipFigures[0], Message::tr("Membership AUC"), formatAuc, Quantity::Membership},
        {kMembershipFigures[1], Message::tr("Members found at 1% FPR"), formatRate,
         Quantity::Membership},
        {kMembershipFigures[2], Message::tr("Members found at 0.1% FPR"), formatRate,
         Quantity::Membership}};
    return quantities;
}

Message leakageCaution() {
    return Message::tr("A measured leak is a floor, and a low one is no guarantee: a better attack "
                       "may find more.");
}

Message auditAlarm(const RunSummary& run) {
    const auto bound = run.result(kLowerBound);
    if (!bound || !run.privacy.epsilon || *bound <= *run.privacy.epsilon ||
        run.canaryUnit != run.privacy.unit)
        return {};
    return Message::tr("The audit found ε ≥ %1, above the stated ε. Chance does that in fewer than "
                       "1 of 20 audits. Run it with another seed, and if it happens again, do not "
                       "rely on the statement.")
        .arg(formatFloor(*bound));
}

bool holdsPrivateMembership(const Comparison& comparison) {
    return std::ranges::any_of(comparison.cells, [](const Cell& cell) {
        return std::ranges::any_of(cell.runs, [](const RunSummary& run) {
            return run.withholdsMembership && run.result(kMembershipFigures[0]);
        });
    });
}

Comparison withoutPrivateMembership(Comparison comparison) {
    for (Cell& cell : comparison.cells)
        for (RunSummary& run : cell.runs)
            if (run.withholdsMembership)
                std::erase_if(run.results, [](const auto& one) { return isMembership(one.first); });
    return comparison;
}

Figure membershipFigure(const std::vector<MembershipCurve>& curves) {
    static constexpr double lowest = 1e-4;
    const auto onScale = [](std::vector<double> rates) {
        for (double& rate : rates)
            rate = std::max(rate, lowest);
        return rates;
    };
    Figure figure{
        .id = "membership",
        .title = Message::tr("Membership inference"),
        .x = {.label = Message::tr("False positive rate"),
              .lower = 1e-3,
              .upper = 1,
              .isLog = true},
        .y = {.label = Message::tr("True positive rate"),
              .lower = lowest,
              .upper = 1,
              .isLog = true},
        .notes = {Message::tr("Bands are 95% intervals. Curves and bands are means over seeds, and "
                              "stop at the lower frame."),
                  leakageCaution()}};
    int colour = 0;
    for (const MembershipCurve& curve : curves) {
        figure.series.push_back({.name = Message::verbatim(curve.name),
                                 .colour = colour,
                                 .isPrivate = curve.isPrivate,
                                 .x = curve.falsePositiveRates,
                                 .y = onScale(curve.truePositiveRates),
                                 .dashes = colour});
        // First, so that no band covers a curve.
        figure.series.insert(figure.series.begin(), {.name = {},
                                                     .colour = colour++,
                                                     .stroke = Stroke::Shaded,
                                                     .isPrivate = curve.isPrivate,
                                                     .x = curve.falsePositiveRates,
                                                     .y = onScale(curve.lower),
                                                     .yAbove = curve.upper});
    }
    figure.series.push_back({.name = Message::tr("chance"),
                             .colour = kNeutral,
                             .stroke = Stroke::Dashed,
                             .x = {1e-3, 1},
                             .y = {1e-3, 1},
                             .isGuide = true});
    return figure;
}

} // namespace pb
