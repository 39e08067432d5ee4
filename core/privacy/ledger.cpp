#include "privacy/ledger.h"

#include "base/error.h"

#include <algorithm>
#include <limits>

namespace pb {

Ledger::Ledger(std::optional<Ceiling> ceiling, const Charges& spent)
    : m_ceiling(std::move(ceiling)) {
    for (const Entry& entry : spent)
        append(m_entries, entry);
}

void Ledger::charge(const SampledGaussian& mechanism) {
    const std::scoped_lock lock(m_mutex);
    auto entries = extended(mechanism);
    if (!entries)
        throw Error(Message::tr("The privacy budget is spent."));
    m_entries = *std::move(entries);
}

bool Ledger::affords(const SampledGaussian& mechanism) const {
    const std::scoped_lock lock(m_mutex);
    return extended(mechanism).has_value();
}

Charges Ledger::entries() const {
    const std::scoped_lock lock(m_mutex);
    return m_entries;
}

std::int64_t Ledger::releases() const {
    return countOf(entries());
}

double Ledger::epsilonOf(const Charges& charges) const {
    const std::scoped_lock lock(m_mutex);
    if (!m_ceiling)
        return std::numeric_limits<double>::infinity();
    const Charges& planned = m_ceiling->planned;
    if (!covers(planned, charges))
        return covers(m_admitted, charges)
                   ? m_ceiling->epsilon
                   : account(charges, m_ceiling->delta, m_ceiling->accountant).epsilon;
    if (m_stairs.empty())
        m_stairs = epsilonByReleases(*m_ceiling, 48);
    const auto isPassed = [&](const CurvePoint& stair) {
        return !covers(firstReleases(planned, static_cast<std::int64_t>(stair.at)), charges);
    };
    return std::ranges::partition_point(m_stairs, isPassed)->epsilon;
}

std::optional<Charges> Ledger::extended(const SampledGaussian& mechanism) const {
    Charges entries = m_entries;
    append(entries, {mechanism, 1});
    if (!m_ceiling || covers(m_ceiling->planned, entries) || covers(m_admitted, entries))
        return entries;
    if (!m_ceiling->admits(entries))
        return std::nullopt;
    // More of the same will follow, so admit many at once.
    m_admitted = entries;
    for (std::int64_t spare = countOf(m_ceiling->planned); spare > 0; spare /= 2) {
        Charges ahead = m_admitted;
        append(ahead, {mechanism, spare});
        if (m_ceiling->admits(ahead))
            m_admitted = std::move(ahead);
    }
    return entries;
}

} // namespace pb
