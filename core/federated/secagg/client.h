#pragma once

#include "federated/secagg/masks.h"

#include <map>
#include <optional>

namespace pb::secagg {

/// One client's side of one round, with the stages in order. It throws ProtocolError rather than
/// send anything that could expose an input.
class Client {
public:
    Client(ClientId id, std::size_t threshold, const RandomKey& key);

    [[nodiscard]] PublicKeys advertiseKeys() const;
    /// Gives each neighbour a share of both secrets, which the server carries but cannot read.
    [[nodiscard]] std::vector<SealedShares> shareSecrets(std::span<const PublicKeys> neighbours);
    /// What masks its input, against the neighbours whose shares arrived.
    [[nodiscard]] std::vector<Mask> agreeOnMasks(std::span<const SealedShares> inbox);
    /// One share for each request, and never shares of both secrets of one client.
    [[nodiscard]] std::vector<Share> revealShares(std::span<const ShareRequest> requests);

private:
    struct Neighbour {
        PublicKeys keys;
        RandomKey channel;
    };
    struct Holding {
        SharePair shares;
        std::optional<SecretKind> revealable = {}; ///< Fixed by the first request.
    };

    void requireHolders(std::size_t count) const;

    ClientId m_id;
    std::size_t m_threshold;
    RandomKey m_key;
    Secret m_selfMask;
    Secret m_maskingSecret;
    KeyPair m_sealing;
    KeyPair m_masking;
    std::map<ClientId, Neighbour> m_neighbours;
    std::map<ClientId, Holding> m_holdings; ///< By owner.
    bool m_hasMasked = false;
};

} // namespace pb::secagg
