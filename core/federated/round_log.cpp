#include "federated/round_log.h"

namespace pb {

void RoundLog::addSeconds(std::size_t seat, std::chrono::steady_clock::time_point since) {
    record(seat)["seconds"] +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - since).count();
}

void RoundLog::addTraffic(std::size_t seat, const Channel::Traffic& traffic, double modelBytes) {
    record(seat)["bytes_sent"] += traffic.sent;
    record(seat)["bytes_received"] += traffic.received + modelBytes;
}

std::vector<std::size_t> RoundLog::senders() const {
    std::vector<std::size_t> seats;
    for (const auto& [seat, record] : m_records)
        if (record.contains("delivered"))
            seats.push_back(seat);
    return seats;
}

bool RoundLog::hasDiverged() const {
    return std::ranges::any_of(m_records,
                               [](const auto& entry) { return entry.second.contains("diverged"); });
}

void RoundLog::reportAbort(std::int64_t round, const Message& reason) {
    ++m_totals["rounds_aborted"];
    m_host.report(
        {.type = "note",
         .visibility = Visibility::Public,
         .message = Message::tr("Round %1 changed nothing: %2").arg(round + 1).arg(reason)});
}

void RoundLog::endRound(std::int64_t round, const Cohort& cohort, Numbers figures) {
    const auto delivered = static_cast<double>(senders().size());
    const double saturatedBefore = m_totals["saturated_values"];
    for (std::size_t seat = 0; seat < cohort.clients.size(); ++seat) {
        Numbers& values = record(seat);
        for (const char* name : {"update_norm", "clipped_share", "signal_to_noise"})
            if (values.contains(name) && values.contains("delivered"))
                figures[name] += values[name] / delivered;
        values.insert(
            {{"position", round + 1}, {"client", cohort.clients[seat]}, {"delivered", 0}});
        m_totals["bytes_sent"] += values["bytes_sent"] + values["bytes_received"];
        m_totals["saturated_values"] += values["saturated_values"];
        m_host.report({"client", Visibility::Private, values});
    }
    if (hasDiverged())
        m_host.report({.type = "note",
                       .message = Message::tr("In round %1, a client's weights were no longer "
                                              "finite. Lower the learning rate.")
                                      .arg(round + 1)});
    m_records.clear();
    const double saturated = m_totals["saturated_values"] - saturatedBefore;
    figures.insert(
        {{"position", round + 1}, {"clients", delivered}, {"saturated_values", saturated}});
    m_host.report({"round", Visibility::Private, figures});
    // What clients send is already private where the run is, so its saturation may be told.
    if (saturated > 0)
        m_host.report(
            {.type = "note",
             .visibility = Visibility::Public,
             .message =
                 Message::tr(
                     "In round %1, %2 values were beyond the range of secure aggregation and were "
                     "cut. Raise secure_mpc.clipping_range, or lower the learning rate.")
                     .arg(round + 1)
                     .arg(std::llround(saturated))});
}

void RoundLog::save(TrainingState& state) const {
    for (const auto& [name, value] : m_totals)
        state.numbers["federated." + name] = value;
    for (const auto& [seat, record] : m_records)
        for (const auto& [name, value] : record)
            if (std::isfinite(value))
                state.numbers["seat." + std::to_string(seat) + "." + name] = value;
}

void RoundLog::restore(const TrainingState& state) {
    for (auto& [name, value] : m_totals)
        value = state.numbers.at("federated." + name);
    for (const auto& [key, value] : state.numbers)
        if (key.starts_with("seat."))
            record(std::stoul(key.substr(5)))[key.substr(key.rfind('.') + 1)] = value;
}

} // namespace pb
