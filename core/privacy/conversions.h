#pragma once

#include "privacy/budget.h"

// How a budget of one family may be spent by a mechanism of another. Only these ways are sound:
// a pure budget buys nothing else, and a zCDP budget never buys an (ε, δ) mechanism.
namespace pb {

/// The largest pure budget within `budget`. For ρ it solves ε·tanh(ε/2) = ρ (Steinke 2024).
PureBudget asPure(const Budget& budget);
/// The largest zCDP budget within `budget`. Throws InputError for a pure one.
ZcdpBudget asZcdp(const Budget& budget);

/// The ε that any ρ-zCDP mechanism has at `delta`, by the best real order.
double zcdpEpsilon(double rho, double delta);
/// The ε that a Rényi divergence at one order gives; it can be negative.
/// Source: Canonne, Kamath and Steinke 2020, Proposition 12.
double renyiEpsilon(double order, double divergence, double delta);

/// Why a pure budget is refused wherever the noise is Gaussian.
Message pureBudgetRefusal();
/// Throws InputError, with that reason, for a pure budget.
void requireFitForGaussianNoise(const Budget& budget);

} // namespace pb
