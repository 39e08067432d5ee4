#pragma once

#include "analysis/comparison.h"
#include "analysis/figure.h"

// What audits measured, for lists, tables and figures.
namespace pb {

// Keys of a result's `audit`, and of a summary's numbers.
inline constexpr auto kLowerBound = "epsilon_lower_bound";
/// Each is the higher of the two attacks'.
inline constexpr std::array kMembershipFigures = {
    "membership_auc", "membership_tpr_at_1_percent_fpr", "membership_tpr_at_0_1_percent_fpr"};
inline constexpr auto kLossAttack = "loss_threshold";
inline constexpr auto kCalibratedAttack = "per_class_calibrated";

bool isMembership(const std::string& key);
/// The name that one of those figures has within an attack.
std::string figureOfAttack(std::string_view key);
const std::vector<Quantity>& leakageQuantities();
/// It goes wherever a measured leak does.
Message leakageCaution();
/// Empty, unless the measured floor is above the run's own ε.
Message auditAlarm(const RunSummary& run);

/// Whether the comparison holds membership figures that ε does not cover.
bool holdsPrivateMembership(const Comparison& comparison);
Comparison withoutPrivateMembership(Comparison comparison);

/// One attack's curve, as a mean over a configuration's runs.
struct MembershipCurve {
    std::string name;
    bool isPrivate = false;
    std::vector<double> falsePositiveRates = {};
    std::vector<double> truePositiveRates = {};
    std::vector<double> lower = {};
    std::vector<double> upper = {};
};

/// On logarithmic axes, since the few confident guesses matter most.
Figure membershipFigure(const std::vector<MembershipCurve>& curves);

} // namespace pb
