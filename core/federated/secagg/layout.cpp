#include "federated/secagg/layout.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace pb::secagg {

std::size_t Layout::usualShares(std::size_t clients) {
    return std::min(clients, 2 * static_cast<std::size_t>(std::bit_width(clients - 1)) + 1);
}

Layout Layout::needingEveryone(std::size_t clients) {
    const std::size_t shares = usualShares(clients);
    return {
        .clients = clients, .shares = shares, .threshold = shares, .fewestContributors = clients};
}

bool Layout::isValid() const {
    return shares >= 2 && shares <= clients && (shares == clients || shares % 2 == 1) &&
           threshold > shares / 2 && threshold <= shares && fewestContributors >= 2 &&
           fewestContributors <= clients;
}

NeighbourGraph::NeighbourGraph(const Layout& layout, const RandomKey& key)
    : m_shares(layout.shares), m_ring(layout.clients), m_places(layout.clients) {
    if (!layout.isValid())
        throw std::invalid_argument("this layout cannot give a secure sum");
    std::ranges::iota(m_ring, 0);
    RandomStream random(key);
    for (std::size_t left = m_ring.size(); left > 0; --left) {
        std::swap(m_ring[left - 1], m_ring[random.next() % left]);
        m_places[m_ring[left - 1]] = left - 1;
    }
}

std::vector<ClientId> NeighbourGraph::neighbours(ClientId client,
                                                 const std::vector<bool>& members) const {
    const std::size_t first = m_places.at(client) + m_ring.size() - m_shares / 2;
    std::vector<ClientId> found;
    for (std::size_t place = first; place < first + m_shares; ++place)
        if (const ClientId other = m_ring[place % m_ring.size()]; other != client && members[other])
            found.push_back(other);
    return found;
}

bool NeighbourGraph::connects(const std::vector<bool>& members) const {
    std::vector<bool> unreached = members;
    std::vector<ClientId> frontier;
    const auto reach = [&](ClientId client) {
        unreached[client] = false;
        frontier.push_back(client);
    };
    if (const auto first = std::ranges::find(members, true); first != members.end())
        reach(static_cast<ClientId>(first - members.begin()));
    while (!frontier.empty()) {
        const ClientId client = frontier.back();
        frontier.pop_back();
        std::ranges::for_each(neighbours(client, unreached), reach);
    }
    return std::ranges::count(unreached, true) == 0;
}

} // namespace pb::secagg
