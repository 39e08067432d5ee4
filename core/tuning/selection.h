#pragma once

#include "privacy/budget.h"
#include "privacy/charge.h"
#include "tuning/repeats.h"

// What one trial may spend, training and score together, so that a whole selection stays within a
// budget. Every figure is rounded down.
namespace pb {

/// For `count` runs on the same records, all of which may be published.
Budget dividedAmong(const Budget& budget, std::size_t count);

struct LiuTalwarRoute {
    Budget perRun;
    StoppingRepeats repeats;
};

/// Throws InputError if δ leaves no ε for a trial.
/// Source: Liu and Talwar 2019, Theorems 3.2 (pure, and zCDP spent as pure) and 3.4 (approximate).
LiuTalwarRoute liuTalwarRoute(const Budget& budget, double gamma);

// The rest is from Papernot and Steinke 2022: Theorem 6 for Poisson repeats, with the mass of no
// trial added, and Theorem 2 and Corollary 4 for negative binomial ones.

struct SelectionCost {
    double epsilon;
    /// The points of the curve that the figure rests on. It holds for any run within them.
    std::vector<RenyiBound> deciding;
};

/// The ε of publishing only the best of a random number of runs that each have this Rényi curve.
SelectionCost selectionCost(const std::vector<RenyiBound>& curve, const Repeats& repeats,
                            double delta);
SelectionCost selectionCost(const Charges& run, const Repeats& repeats, double delta);

/// The largest ρ for a trial. None if no ρ fits.
std::optional<Budget> zcdpPerRun(const ApproximateBudget& budget, const Repeats& repeats);

/// The same for trials that sample, whose curves are far below a line. It is the RenyiBudget of
/// `example` with its noise scaled to fit. A trial with other rates or steps fits its own noise
/// to that, so the bound holds for all candidates without listing them.
std::optional<Budget> renyiPerRun(const ApproximateBudget& budget, const Repeats& repeats,
                                  const Charges& example);

} // namespace pb
