#include "federated/secagg/secure_sum.h"

#include "base/parallel.h"

namespace pb::secagg {

template <typename Word>
SecureSum<Word>::SecureSum(const Layout& layout, const Vectors<Word>& vectors, const RandomKey& key,
                           Dropouts dropouts, const std::optional<RandomKey>& graphKey)
    : m_vectors(vectors), m_server(layout, vectors, graphKey.value_or(key.derive("server"))),
      m_dropouts(std::move(dropouts)), m_clients(layout.clients), m_sent(layout.clients),
      m_received(layout.clients) {
    runStage(
        Stage::Keys,
        [&](ClientId id) {
            m_clients[id] =
                std::make_unique<Client>(id, layout.threshold, key.derive("client", id));
            return std::vector{m_clients[id]->advertiseKeys()};
        },
        [&](ClientId, const auto& keys) { m_server.receiveKeys(keys.front()); });
    runStage(
        Stage::Shares,
        [&](ClientId id) {
            return m_clients[id]->shareSecrets(download(id, m_server.neighbourKeysFor(id)));
        },
        [&](ClientId id, const auto& outbox) { m_server.receiveShares(id, outbox); });
}

template <typename Word>
bool SecureSum<Word>::awaits(std::size_t client) const {
    return answers(client, Stage::MaskedInput);
}

template <typename Word>
void SecureSum<Word>::contribute(std::size_t client, std::span<Word> input) {
    if (!abortReason().empty() || isGone(client, Stage::MaskedInput))
        return;
    const auto id = static_cast<ClientId>(client);
    const std::span<const SealedShares> inbox = download(id, m_server.inboxOf(id));
    m_vectors.mask(m_clients[id]->agreeOnMasks(inbox), input);
    m_sent[id] += wireSize(input);
    m_server.receiveInput(id, input);
}

template <typename Word>
std::optional<std::vector<std::size_t>> SecureSum<Word>::open() {
    m_server.endStage();
    runStage(
        Stage::Unmasking,
        [&](ClientId id) {
            return m_clients[id]->revealShares(download(id, m_server.requestsFor(id)));
        },
        [&](ClientId id, const auto& shares) { m_server.receiveRevealed(id, shares); });
    if (!abortReason().empty())
        return std::nullopt;
    m_server.unmaskSum();
    return m_server.contributors();
}

template <typename Word>
bool SecureSum<Word>::isGone(std::size_t client, Stage stage) const {
    const auto dropout = m_dropouts.find(client);
    return dropout != m_dropouts.end() && dropout->second <= stage;
}

template <typename Word>
bool SecureSum<Word>::answers(std::size_t client, Stage stage) const {
    return m_server.awaits(static_cast<ClientId>(client), stage) && !isGone(client, stage);
}

template <typename Word>
template <typename Answer, typename Deliver>
void SecureSum<Word>::runStage(Stage stage, Answer answer, Deliver deliver) {
    std::vector<ClientId> present;
    for (ClientId id = 0; id < m_clients.size(); ++id)
        if (answers(id, stage))
            present.push_back(id);
    std::vector<std::invoke_result_t<Answer, ClientId>> messages(present.size());
    parallelFor(present.size(), [&](std::size_t i) { messages[i] = answer(present[i]); });
    for (std::size_t i = 0; i < present.size(); ++i) {
        m_sent[present[i]] += wireSize(messages[i]);
        deliver(present[i], messages[i]);
    }
    m_server.endStage();
}

template <typename Word>
template <typename Entries>
Entries SecureSum<Word>::download(ClientId client, Entries message) {
    m_received[client] += wireSize(message);
    return message;
}

template class SecureSum<std::uint32_t>;
template class SecureSum<std::uint64_t>;

} // namespace pb::secagg
