#include "federated/secagg/client.h"

#include "base/parallel.h"

#include <algorithm>
#include <utility>

namespace pb::secagg {
namespace {

/// Each direction of a channel has its own key, which seals one message.
RandomKey keyForSharesOf(ClientId owner, const RandomKey& channel) {
    return channel.derive("shares of", owner);
}

} // namespace

Client::Client(ClientId id, std::size_t threshold, const RandomKey& key)
    : m_id(id), m_threshold(threshold), m_key(key), m_selfMask(drawSecret(key.derive("self mask"))),
      m_maskingSecret(drawSecret(key.derive("masking key"))),
      m_sealing(drawSecret(key.derive("sealing key"))), m_masking(m_maskingSecret) {}

PublicKeys Client::advertiseKeys() const {
    return {.client = m_id, .sealing = m_sealing.publicKey(), .masking = m_masking.publicKey()};
}

std::vector<SealedShares> Client::shareSecrets(std::span<const PublicKeys> neighbours) {
    requireHolders(neighbours.size() + 1);
    const SharedSecret selfMask(m_selfMask, m_threshold, m_key.derive("self mask shares"));
    const SharedSecret maskingKey(m_maskingSecret, m_threshold, m_key.derive("masking key shares"));
    const auto sharesFor = [&](ClientId holder) {
        return SharePair{selfMask.shareAt(pointOf(holder)), maskingKey.shareAt(pointOf(holder))};
    };
    if (!m_holdings.emplace(m_id, Holding{sharesFor(m_id), SecretKind::SelfMask}).second)
        throw ProtocolError("a client shares its secrets once");
    std::vector<SealedShares> outbox;
    for (const PublicKeys& keys : neighbours) {
        const RandomKey channel(m_sealing.agree(keys.sealing));
        m_neighbours.emplace(keys.client, Neighbour{keys, channel});
        const SharePair shares = sharesFor(keys.client);
        outbox.push_back({.owner = m_id, .holder = keys.client, .bytes = {}});
        seal(keyForSharesOf(m_id, channel), std::as_bytes(std::span(&shares, 1)),
             outbox.back().bytes);
    }
    return outbox;
}

std::vector<Mask> Client::agreeOnMasks(std::span<const SealedShares> inbox) {
    if (std::exchange(m_hasMasked, true))
        throw ProtocolError("two inputs under the same masks would show their difference");
    for (const SealedShares& sealed : inbox) {
        SharePair shares{};
        const auto owner = m_neighbours.find(sealed.owner);
        if (owner == m_neighbours.end() || m_holdings.contains(sealed.owner))
            throw ProtocolError("shares came from a stranger, or twice");
        unseal(keyForSharesOf(sealed.owner, owner->second.channel), sealed.bytes,
               std::as_writable_bytes(std::span(&shares, 1)));
        m_holdings.emplace(sealed.owner, Holding{shares});
    }
    requireHolders(m_holdings.size());
    std::vector<Mask> masks(inbox.size() + 1, Mask::self(m_selfMask));
    parallelFor(inbox.size(), [&](std::size_t i) {
        masks[i] = Mask::pairwise(m_id, m_masking, m_neighbours.at(inbox[i].owner).keys);
    });
    return masks;
}

std::vector<Share> Client::revealShares(std::span<const ShareRequest> requests) {
    std::vector<Share> shares;
    for (const ShareRequest request : requests) {
        const auto found = m_holdings.find(ClientId{request.owner});
        if (found == m_holdings.end())
            throw ProtocolError("a share was requested from a client that does not hold it");
        Holding& holding = found->second;
        if (holding.revealable.value_or(request.kind) != request.kind)
            throw ProtocolError("both secrets of one client were requested");
        holding.revealable = request.kind;
        shares.push_back(request.kind == SecretKind::SelfMask ? holding.shares.selfMask
                                                              : holding.shares.maskingKey);
    }
    // Were its neighbours all said to have vanished, nothing would be left to hide this input.
    requireHolders(std::ranges::count_if(m_holdings, [](const auto& entry) {
        return entry.second.revealable == SecretKind::SelfMask;
    }));
    return shares;
}

void Client::requireHolders(std::size_t count) const {
    if (count < m_threshold)
        throw ProtocolError("fewer clients remain than the threshold");
}

} // namespace pb::secagg
