#pragma once

#include "base/message.h"
#include "federated/secagg/layout.h"
#include "federated/secagg/masks.h"

namespace pb::secagg {

/// Each is named after what the clients send in it.
enum class Stage : std::uint8_t { Keys, Shares, MaskedInput, Unmasking };

/// The server's side of one round. Of the inputs it keeps only their running sum.
/// A message out of turn, such as an input once its sender counts as gone, is a ProtocolError.
template <typename Word>
class Server {
public:
    Server(const Layout& layout, const Vectors<Word>& vectors, const RandomKey& key);

    void receiveKeys(const PublicKeys& keys);
    [[nodiscard]] std::vector<PublicKeys> neighbourKeysFor(ClientId client) const;
    void receiveShares(ClientId client, std::span<const SealedShares> outbox);
    [[nodiscard]] std::span<const SealedShares> inboxOf(ClientId client) const;
    void receiveInput(ClientId client, std::span<const Word> masked);
    [[nodiscard]] std::vector<ShareRequest> requestsFor(ClientId client) const;
    void receiveRevealed(ClientId client, std::span<const Share> shares);

    /// Stops waiting: whoever has not answered has dropped out. The round may abort here. If the
    /// sum is unsafe to open, it does so before one share has been requested.
    void endStage();
    /// Whether the round goes on, and this client has answered every stage so far.
    [[nodiscard]] bool awaits(ClientId client, Stage stage) const;
    /// Empty unless the round has aborted.
    [[nodiscard]] const Message& abortReason() const { return m_abortReason; }

    [[nodiscard]] std::vector<std::size_t> contributors() const;
    /// Once, after the last stage has ended well.
    void unmaskSum();

private:
    static constexpr std::size_t kStages = 4;

    [[nodiscard]] const std::vector<bool>& answered(Stage stage) const;
    void requireTurn(ClientId client, Stage stage) const;
    void accept(ClientId client, Stage stage);
    [[nodiscard]] bool needsSecretOf(ClientId client, Stage stage) const;
    [[nodiscard]] Message obstacleAfter(Stage stage) const;
    [[nodiscard]] std::vector<Mask> masksLeftBy(ClientId client) const;

    Layout m_layout;
    NeighbourGraph m_graph;
    std::size_t m_stagesEnded = 0;
    Message m_abortReason;
    std::array<std::vector<bool>, kStages> m_answered;
    std::vector<PublicKeys> m_keys;
    std::vector<std::vector<SealedShares>> m_inboxes;
    std::vector<std::vector<SharePoint>> m_revealed; ///< By owner.
    Vectors<Word> m_vectors;
    bool m_isUnmasked = false;
};

} // namespace pb::secagg
