#include "privacy/budget.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>

namespace pb {
namespace {

double positive(double value, std::string_view symbol) {
    if (!std::isfinite(value) || value <= 0)
        throw InputError(Message::tr("%1 must be above 0, not %2.").arg(symbol).arg(value));
    return value;
}

} // namespace

PureBudget::PureBudget(double epsilon) : m_epsilon(positive(epsilon, "ε")) {}

ApproximateBudget::ApproximateBudget(double epsilon, double delta)
    : m_epsilon(positive(epsilon, "ε")), m_delta(positive(delta, "δ")) {
    if (delta >= 1)
        throw InputError(Message::tr("δ must be below 1, not %1.").arg(delta));
}

ZcdpBudget::ZcdpBudget(double rho) : m_rho(positive(rho, "ρ")) {}

RenyiBudget::RenyiBudget(std::vector<RenyiBound> bounds) : m_bounds(std::move(bounds)) {
    const auto isValid = [](const RenyiBound& bound) {
        return bound.order > 1 && bound.divergence > 0 && std::isfinite(bound.divergence);
    };
    if (m_bounds.empty() || !std::ranges::all_of(m_bounds, isValid))
        throw std::invalid_argument("a Rényi budget needs positive bounds at orders above 1");
}

Message describe(const Budget& budget) {
    if (const auto* renyi = std::get_if<RenyiBudget>(&budget)) {
        std::vector<Message> bounds;
        for (const auto& [order, divergence] : renyi->bounds())
            bounds.push_back(Message::tr("%1 at order %2").arg(divergence).arg(order));
        return Message::tr("a Rényi divergence of %1").arg(Message::join(bounds, ", "));
    }
    if (const auto* pure = std::get_if<PureBudget>(&budget))
        return Message::tr("ε = %1").arg(pure->epsilon());
    if (const auto* approximate = std::get_if<ApproximateBudget>(&budget))
        return Message::tr("ε = %1, δ = %2").arg(approximate->epsilon()).arg(approximate->delta());
    return Message::tr("ρ = %1").arg(std::get<ZcdpBudget>(budget).rho());
}

} // namespace pb
