#include "federated/secagg/server.h"

#include "base/parallel.h"

#include <algorithm>
#include <utility>

namespace pb::secagg {

template <typename Word>
Server<Word>::Server(const Layout& layout, const Vectors<Word>& vectors, const RandomKey& key)
    : m_layout(layout), m_graph(layout, key), m_keys(layout.clients), m_inboxes(layout.clients),
      m_revealed(layout.clients), m_vectors(vectors) {
    m_answered.fill(std::vector<bool>(layout.clients));
}

template <typename Word>
void Server<Word>::receiveKeys(const PublicKeys& keys) {
    accept(keys.client, Stage::Keys);
    m_keys[keys.client] = keys;
}

template <typename Word>
std::vector<PublicKeys> Server<Word>::neighbourKeysFor(ClientId client) const {
    requireTurn(client, Stage::Shares);
    std::vector<PublicKeys> keys;
    for (const ClientId neighbour : m_graph.neighbours(client, answered(Stage::Keys)))
        keys.push_back(m_keys[neighbour]);
    return keys;
}

template <typename Word>
void Server<Word>::receiveShares(ClientId client, std::span<const SealedShares> outbox) {
    accept(client, Stage::Shares);
    for (const SealedShares& sealed : outbox)
        m_inboxes.at(sealed.holder).push_back(sealed);
}

template <typename Word>
std::span<const SealedShares> Server<Word>::inboxOf(ClientId client) const {
    requireTurn(client, Stage::MaskedInput);
    return m_inboxes[client];
}

template <typename Word>
void Server<Word>::receiveInput(ClientId client, std::span<const Word> masked) {
    if (masked.size() != m_vectors.sum.size())
        throw ProtocolError("an input has the wrong length");
    accept(client, Stage::MaskedInput);
    m_vectors.add(masked, m_vectors.sum);
}

template <typename Word>
std::vector<ShareRequest> Server<Word>::requestsFor(ClientId client) const {
    requireTurn(client, Stage::Unmasking);
    std::vector<ShareRequest> requests = {{client, SecretKind::SelfMask}};
    for (const ClientId owner : m_graph.neighbours(client, answered(Stage::Shares)))
        requests.push_back({owner, answered(Stage::MaskedInput)[owner] ? SecretKind::SelfMask
                                                                       : SecretKind::MaskingKey});
    return requests;
}

template <typename Word>
void Server<Word>::receiveRevealed(ClientId client, std::span<const Share> shares) {
    const std::vector<ShareRequest> requests = requestsFor(client);
    if (shares.size() != requests.size())
        throw ProtocolError("the shares do not match the requests");
    accept(client, Stage::Unmasking);
    for (std::size_t i = 0; i < shares.size(); ++i)
        if (auto& points = m_revealed[requests[i].owner]; points.size() < m_layout.threshold)
            points.push_back({pointOf(client), shares[i]});
}

template <typename Word>
void Server<Word>::endStage() {
    if (m_abortReason.empty() && m_stagesEnded < kStages)
        m_abortReason = obstacleAfter(static_cast<Stage>(m_stagesEnded++));
}

template <typename Word>
bool Server<Word>::awaits(ClientId client, Stage stage) const {
    return m_abortReason.empty() && static_cast<std::size_t>(stage) == m_stagesEnded &&
           !answered(stage).at(client) &&
           (stage == Stage::Keys || m_answered[m_stagesEnded - 1][client]);
}

template <typename Word>
std::vector<std::size_t> Server<Word>::contributors() const {
    std::vector<std::size_t> clients;
    for (std::size_t client = 0; client < m_layout.clients; ++client)
        if (answered(Stage::MaskedInput)[client])
            clients.push_back(client);
    return clients;
}

template <typename Word>
void Server<Word>::unmaskSum() {
    if (m_stagesEnded < kStages || !m_abortReason.empty() || std::exchange(m_isUnmasked, true))
        throw ProtocolError("there is no sum to unmask");
    std::vector<std::vector<Mask>> byClient(m_layout.clients);
    parallelFor(byClient.size(), [&](std::size_t client) {
        byClient[client] = masksLeftBy(static_cast<ClientId>(client));
    });
    std::vector<Mask> masks;
    for (const std::vector<Mask>& some : byClient)
        masks.insert(masks.end(), some.begin(), some.end());
    m_vectors.mask(masks, m_vectors.sum);
}

template <typename Word>
const std::vector<bool>& Server<Word>::answered(Stage stage) const {
    return m_answered[static_cast<std::size_t>(stage)];
}

template <typename Word>
void Server<Word>::requireTurn(ClientId client, Stage stage) const {
    if (!awaits(client, stage))
        throw ProtocolError("a message is out of turn");
}

template <typename Word>
void Server<Word>::accept(ClientId client, Stage stage) {
    requireTurn(client, stage);
    m_answered[m_stagesEnded][client] = true;
}

/// As far as is known when `stage` ends.
template <typename Word>
bool Server<Word>::needsSecretOf(ClientId client, Stage stage) const {
    if (stage < Stage::MaskedInput)
        return answered(stage)[client];
    const std::vector<bool>& contributed = answered(Stage::MaskedInput);
    return contributed[client] ||
           (answered(Stage::Shares)[client] && !m_graph.neighbours(client, contributed).empty());
}

template <typename Word>
Message Server<Word>::obstacleAfter(Stage stage) const {
    const std::vector<bool>& present = answered(stage);
    const auto remaining = static_cast<std::size_t>(std::ranges::count(present, true));
    if (stage != Stage::Unmasking && remaining < m_layout.fewestContributors)
        return Message::tr("Only %1 of %2 clients remained, and the secure sum needs %3.")
            .arg(remaining)
            .arg(m_layout.clients)
            .arg(m_layout.fewestContributors);
    for (ClientId client = 0; client < m_layout.clients; ++client) {
        const std::size_t holders =
            m_graph.neighbours(client, present).size() + (present[client] ? 1 : 0);
        if (holders < m_layout.threshold && needsSecretOf(client, stage))
            return Message::tr("Only %1 of the shares of a client's secret remained, and the "
                               "threshold is %2.")
                .arg(holders)
                .arg(m_layout.threshold);
    }
    // No mask joins two separate groups, so unmasking would show the sum of each.
    if (stage == Stage::MaskedInput && !m_graph.connects(present))
        return Message::tr("Dropouts split the clients into groups, whose sums the server would "
                           "have seen.");
    return {};
}

/// What must be applied to the sum on this client's account.
template <typename Word>
std::vector<Mask> Server<Word>::masksLeftBy(ClientId client) const {
    if (!needsSecretOf(client, Stage::Unmasking))
        return {};
    const Secret secret = reconstruct(m_revealed[client]);
    if (answered(Stage::MaskedInput)[client])
        return {Mask::self(secret).negated()};
    const KeyPair masking(secret);
    std::vector<Mask> masks;
    for (const ClientId neighbour : m_graph.neighbours(client, answered(Stage::MaskedInput)))
        masks.push_back(Mask::pairwise(client, masking, m_keys[neighbour]));
    return masks;
}

template class Server<std::uint32_t>;
template class Server<std::uint64_t>;

} // namespace pb::secagg
