#pragma once

#include "federated/secagg/messages.h"

namespace pb::secagg {

/// The public shape of a round. `SecureAggregationOptions::layout` makes one from settings.
struct Layout {
    std::size_t clients;
    /// Of each secret: one for its owner and one for each neighbour. Odd, unless all have one.
    std::size_t shares;
    /// Shares that give a secret: more than half of them.
    std::size_t threshold;
    /// The sum of fewer inputs stays closed.
    std::size_t fewestContributors;

    /// About 2 log₂(clients), so that a client's work barely grows with their number.
    static std::size_t usualShares(std::size_t clients);
    /// Any dropout, at any stage, aborts the round.
    static Layout needingEveryone(std::size_t clients);

    [[nodiscard]] bool isValid() const;
    bool operator==(const Layout&) const = default;
};

/// Who masks with whom: the clients stand on a ring in random order, each joined to its nearest
/// (Bell et al. 2020). It takes as many dropouts to cut the ring as a client has neighbours.
class NeighbourGraph {
public:
    NeighbourGraph(const Layout& layout, const RandomKey& key);

    /// The neighbours that are among `members`, which has a flag for each client.
    [[nodiscard]] std::vector<ClientId> neighbours(ClientId client,
                                                   const std::vector<bool>& members) const;
    /// Whether a path through `members` leads from each of them to every other.
    [[nodiscard]] bool connects(const std::vector<bool>& members) const;

private:
    std::size_t m_shares;
    std::vector<ClientId> m_ring;
    std::vector<std::size_t> m_places;
};

} // namespace pb::secagg
