#include "privacy/statement.h"

#include "base/text.h"
#include "privacy/conversions.h"
#include "privacy/decimal_sum.h"

namespace pb {
namespace {

Message bounds(double epsilon, double delta) {
    return Message::tr("ε ≤ %1, δ = %2")
        .arg(formatRoundedUp(epsilon, 4))
        .arg(formatRoundedUp(delta));
}

Message ownBounds(const PrivacyStatement& statement) {
    return bounds(statement.epsilon.value_or(0), statement.delta.value_or(0));
}

Message ownPromise(const PrivacyStatement& statement) {
    if (statement.simulation)
        return Message::tr("This is a simulation with no formal guarantee: secure_rng is false, "
                           "so anyone who knows the seed can remove the noise. Secret noise of "
                           "the same size would give ε ≤ %1 at δ = %2.")
            .arg(formatRoundedUp(statement.epsilon.value_or(0), 4))
            .arg(formatRoundedUp(statement.delta.value_or(0)));
    if (!statement.guarantee || !statement.epsilon || !statement.delta)
        return Message::tr("This run has no formal guarantee. %1").arg(statement.notCovered);
    const Message figures = statement.rho ? Message::tr("ρ ≤ %1 (zCDP) and %2")
                                                .arg(formatRoundedUp(*statement.rho))
                                                .arg(ownBounds(statement))
                                          : ownBounds(statement);
    const Message neighbour =
        statement.unit == "client"  ? Message::tr("replacing one client's updates with zero")
        : statement.unit == "group" ? Message::tr("adding or removing one training group")
                                    : Message::tr("adding or removing one training record");
    return Message::
        tr("Differentially private for %1: %2, by the %3 accountant. Trusted: %4 Not covered: %5")
            .arg(neighbour)
            .arg(figures)
            .arg(statement.accountant)
            .arg(statement.trusted)
            .arg(statement.notCovered);
}

Message costOf(const PriorTuning& prior, const PrivacyStatement& statement) {
    if (!prior.epsilon || !prior.delta)
        return Message::tr("The settings were chosen on this data by %1. That was not accounted, "
                           "so no ε covers what the choice reveals.")
            .arg(prior.run);
    const Message cost = Message::tr("The settings were chosen by %1, which cost %2 for each %3.")
                             .arg(prior.run)
                             .arg(bounds(*prior.epsilon, *prior.delta))
                             .arg(prior.unit);
    if (const auto total = statement.withPriorTuning())
        return Message::tr("%1 With this run, the total is %2, trusting whom both runs do.")
            .arg(cost)
            .arg(bounds(total->first, total->second));
    return Message::tr("%1 There is no total, which needs a guarantee for the same unit and split.")
        .arg(cost);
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

std::optional<std::pair<double, double>> PrivacyStatement::withPriorTuning() const {
    if (!guarantee || !epsilon || !delta || !priorTuning || !priorTuning->epsilon ||
        !priorTuning->delta || priorTuning->unit != unit || !priorTuning->hasSameSplit)
        return std::nullopt;
    return std::pair(asDecimalSum(*epsilon + *priorTuning->epsilon),
                     asDecimalSum(*delta + *priorTuning->delta));
}

Message PrivacyStatement::summary() const {
    if (simulation)
        return Message::tr("simulation, no guarantee");
    if (!guarantee || !epsilon || !delta)
        return Message::tr("no formal guarantee");
    // A bare ε is read as a record's.
    Message own = unit == "client"  ? Message::tr("client-level %1").arg(ownBounds(*this))
                  : unit == "group" ? Message::tr("group-level %1").arg(ownBounds(*this))
                                    : ownBounds(*this);
    if (const auto total = withPriorTuning())
        return Message::tr("%1 (ε ≤ %2 with its tuning)")
            .arg(own)
            .arg(formatRoundedUp(total->first, 4));
    return priorTuning ? Message::tr("%1 (its tuning is not covered)").arg(own) : own;
}

Message PrivacyStatement::text() const {
    std::vector<Message> parts = {ownPromise(*this)};
    if (!tuning.empty())
        parts.push_back(tuning);
    if (priorTuning)
        parts.push_back(costOf(*priorTuning, *this));
    return Message::join(parts, " ");
}

} // namespace pb
