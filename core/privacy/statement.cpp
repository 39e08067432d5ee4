#include "privacy/statement.h"

#include "base/text.h"
#include "privacy/conversions.h"

namespace pb {
namespace {

Message bounds(const PrivacyStatement& statement) {
    return Message::tr("ε ≤ %1, δ = %2")
        .arg(formatRoundedUp(statement.epsilon.value_or(0), 4))
        .arg(formatRoundedUp(statement.delta.value_or(0)));
}

} // namespace

PrivacyStatement PrivacyStatement::within(const Budget& budget, double delta, bool isSecret) {
    PrivacyStatement statement{.guarantee = isSecret, .simulation = !isSecret};
    if (const auto* pure = std::get_if<PureBudget>(&budget)) {
        statement.epsilon = pure->epsilon();
        statement.delta = 0;
    } else if (const auto* approximate = std::get_if<ApproximateBudget>(&budget)) {
        statement.epsilon = approximate->epsilon();
        statement.delta = approximate->delta();
    } else {
        statement.rho = asZcdp(budget).rho();
        statement.epsilon = zcdpEpsilon(*statement.rho, delta);
        statement.delta = delta;
    }
    return statement;
}

Message PrivacyStatement::summary() const {
    if (simulation)
        return Message::tr("simulation, no guarantee");
    if (!guarantee || !epsilon || !delta)
        return Message::tr("no formal guarantee");
    // A bare ε is read as a record's.
    if (unit == "client")
        return Message::tr("client-level %1").arg(bounds(*this));
    return unit == "group" ? Message::tr("group-level %1").arg(bounds(*this)) : bounds(*this);
}

Message PrivacyStatement::text() const {
    if (simulation)
        return Message::tr("This is a simulation with no formal guarantee: secure_rng is false, "
                           "so anyone who knows the seed can remove the noise. Secret noise of "
                           "the same size would give ε ≤ %1 at δ = %2.")
            .arg(formatRoundedUp(epsilon.value_or(0), 4))
            .arg(formatRoundedUp(delta.value_or(0)));
    if (!guarantee || !epsilon || !delta)
        return Message::tr("This run has no formal guarantee. %1").arg(notCovered);
    const Message figures =
        rho ? Message::tr("ρ ≤ %1 (zCDP) and %2").arg(formatRoundedUp(*rho)).arg(bounds(*this))
            : bounds(*this);
    const Message neighbour =
        unit == "client"  ? Message::tr("replacing one client's updates with zero")
        : unit == "group" ? Message::tr("adding or removing one training group")
                          : Message::tr("adding or removing one training record");
    return Message::
        tr("Differentially private for %1: %2, by the %3 accountant. Trusted: %4 Not covered: %5")
            .arg(neighbour)
            .arg(figures)
            .arg(accountant)
            .arg(trusted)
            .arg(notCovered);
}

} // namespace pb
