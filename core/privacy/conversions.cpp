#include "privacy/conversions.h"

#include "base/error.h"
#include "privacy/search.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

constexpr double kRoundingMargin = 1 + 1e-14;

} // namespace

PureBudget asPure(const Budget& budget) {
    if (const auto* pure = std::get_if<PureBudget>(&budget))
        return *pure;
    if (const auto* approximate = std::get_if<ApproximateBudget>(&budget))
        return PureBudget(approximate->epsilon());
    const double rho = asZcdp(budget).rho();
    const auto fits = [&](double epsilon) {
        return epsilon * std::tanh(epsilon / 2) * kRoundingMargin <= rho;
    };
    return PureBudget(bisect(fits, std::sqrt(rho), rho + 2));
}

ZcdpBudget asZcdp(const Budget& budget) {
    requireFitForGaussianNoise(budget);
    if (const auto* zcdp = std::get_if<ZcdpBudget>(&budget))
        return *zcdp;
    if (const auto* renyi = std::get_if<RenyiBudget>(&budget)) {
        const auto slopeOf = [](const RenyiBound& bound) { return bound.divergence / bound.order; };
        return ZcdpBudget(slopeOf(std::ranges::min(renyi->bounds(), {}, slopeOf)) /
                          kRoundingMargin);
    }
    const auto& approximate = std::get<ApproximateBudget>(budget);
    const auto fits = [&](double rho) {
        return zcdpEpsilon(rho, approximate.delta()) <= approximate.epsilon();
    };
    constexpr double least = 1e-300;
    if (!fits(least))
        throw InputError(Message::tr("No amount of noise fits %1.").arg(describe(budget)));
    return ZcdpBudget(bisect(fits, least, 1e300));
}

double zcdpEpsilon(double rho, double delta) {
    const auto isPastTheBest = [&](double order) {
        return rho * (order - 1) * (order - 1) + std::log(order * delta) > 0;
    };
    const double order = bisect(isPastTheBest, 1 / delta + 1, 1 + 1e-15);
    return std::max(0.0, renyiEpsilon(order, rho * order, delta));
}

double renyiEpsilon(double order, double divergence, double delta) {
    const double discount = std::log1p(-1 / order) - std::log(order) / (order - 1);
    return (divergence - std::log(delta) / (order - 1)) * kRoundingMargin + discount;
}

Message pureBudgetRefusal() {
    return Message::tr("Gaussian noise cannot meet a pure budget, which is what epsilon alone "
                       "asks for. Add a delta, such as 1e-5.");
}

void requireFitForGaussianNoise(const Budget& budget) {
    if (std::holds_alternative<PureBudget>(budget))
        throw InputError(pureBudgetRefusal(), "differential_privacy.epsilon");
}

} // namespace pb
