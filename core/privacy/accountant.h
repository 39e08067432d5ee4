#pragma once

#include "privacy/budget.h"
#include "privacy/pld.h"

#include <optional>
#include <string>

namespace pb {

/// Pld takes the Rényi figure wherever that is lower, so it is never the worse choice.
enum class Accountant : std::uint8_t { Pld, Rdp };

/// The default comes first.
std::vector<std::string> accountantNames();
std::string nameOf(Accountant accountant);
Accountant accountantNamed(const std::string& name);

struct Spend {
    double epsilon;
    Accountant accountant; ///< The one whose figure this is.
};

/// An upper bound on the ε of all `charges` together, for one unit added or removed. It takes
/// bounded time and memory, and the same input always gives the same answer.
Spend account(const Charges& charges, double delta, Accountant accountant,
              Resolution resolution = Resolution::Fine);

/// What a statement claims, with the releases that were accounted to make the claim.
struct Ceiling {
    Charges planned;
    Accountant accountant = Accountant::Pld; ///< The one that was asked for.
    double epsilon = 0;
    double delta = 0;
    std::optional<double> rho = {};
    std::optional<RenyiBudget> renyi = {};

    /// Whether the claim holds for other releases. It accounts them, so it is slow.
    [[nodiscard]] bool admits(const Charges& charges) const;
};

struct CurvePoint {
    double at;
    double epsilon;
};

// Both curves are coarse upper bounds that pass through the claim itself.

/// ε after some numbers of the planned releases, from none to all. It never falls.
std::vector<CurvePoint> epsilonByReleases(const Ceiling& ceiling, int intervals);
/// ε of all planned releases, at δ from a thousandth of the claim's to a thousand times it.
std::vector<CurvePoint> epsilonByDelta(const Ceiling& ceiling);

} // namespace pb
