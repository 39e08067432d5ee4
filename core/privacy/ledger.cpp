#include "privacy/ledger.h"

#include "base/error.h"

namespace pb {

Ledger::Ledger(Allowance ceiling, const std::vector<Entry>& spent) : m_ceiling(ceiling) {
    for (const Entry& entry : spent)
        m_lines.push_back({entry, RdpCurve(entry.mechanism)});
}

void Ledger::charge(const SampledGaussian& mechanism) {
    const std::scoped_lock lock(m_mutex);
    auto lines = extended(mechanism);
    if (!lines)
        throw Error(Message::tr("The privacy budget is spent."));
    m_lines = *std::move(lines);
}

bool Ledger::affords(const SampledGaussian& mechanism) const {
    const std::scoped_lock lock(m_mutex);
    return extended(mechanism).has_value();
}

std::vector<Ledger::Entry> Ledger::entries() const {
    const std::scoped_lock lock(m_mutex);
    std::vector<Entry> entries;
    entries.reserve(m_lines.size());
    for (const Line& line : m_lines)
        entries.push_back(line.entry);
    return entries;
}

std::int64_t Ledger::releases() const {
    std::int64_t releases = 0;
    for (const Entry& entry : entries())
        releases += entry.count;
    return releases;
}

RdpCurve Ledger::spent() const {
    const std::scoped_lock lock(m_mutex);
    return total(m_lines);
}

RdpCurve Ledger::total(const Lines& lines) {
    RdpCurve total;
    for (const Line& line : lines)
        total += line.perRelease.repeated(line.entry.count);
    return total;
}

std::optional<Ledger::Lines> Ledger::extended(const SampledGaussian& mechanism) const {
    Lines lines = m_lines;
    if (lines.empty() || lines.back().entry.mechanism != mechanism)
        lines.push_back({{mechanism, 0}, RdpCurve(mechanism)});
    ++lines.back().entry.count;
    if (m_ceiling && !total(lines).fits(*m_ceiling))
        return std::nullopt;
    return lines;
}

} // namespace pb
