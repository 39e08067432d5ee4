#pragma once

#include "federated/secagg/client.h"
#include "federated/secagg/server.h"

namespace pb::secagg {

/// For each client that vanishes, the first stage that it does not answer.
using Dropouts = std::map<std::size_t, Stage>;

/// One round of SecAgg+, as the network that carries its messages.
///
/// Protects: each input from the server, which learns the sum and who is in it.
/// Assumes: all parties follow the protocol; `key` is secret and serves this round only.
/// Excludes: whatever the sum reveals. This alone is no differential privacy.
/// Source: Bonawitz et al. 2017; Bell et al. 2020.
template <typename Word>
class SecureSum {
public:
    /// Exchanges the keys and the shares. Word is std::uint32_t or std::uint64_t. The graph is
    /// public, and decides which dropouts abort the round, so it can have a key of its own.
    SecureSum(const Layout& layout, const Vectors<Word>& vectors, const RandomKey& key,
              Dropouts dropouts = {}, const std::optional<RandomKey>& graphKey = {});

    /// False once the client has vanished or contributed, or the round has aborted.
    [[nodiscard]] bool awaits(std::size_t client) const;
    /// Masks `input` in place and sends it; does nothing if the client has vanished or the round
    /// has aborted. A client that is never passed here drops out before its masked input.
    void contribute(std::size_t client, std::span<Word> input);
    /// Ends the round, and returns the clients whose inputs are in the vectors' sum, in rising
    /// order.
    /// Nothing if it aborts: the sum then stays masked, and `abortReason` says why.
    [[nodiscard]] std::optional<std::vector<std::size_t>> open();
    [[nodiscard]] const Message& abortReason() const { return m_server.abortReason(); }

    [[nodiscard]] std::size_t bytesSent(std::size_t client) const { return m_sent.at(client); }
    [[nodiscard]] std::size_t bytesReceived(std::size_t client) const {
        return m_received.at(client);
    }

private:
    [[nodiscard]] bool isGone(std::size_t client, Stage stage) const;
    [[nodiscard]] bool answers(std::size_t client, Stage stage) const;
    /// The clients that answer work side by side; the server then hears them in order.
    template <typename Answer, typename Deliver>
    void runStage(Stage stage, Answer answer, Deliver deliver);
    template <typename Entries>
    Entries download(ClientId client, Entries message);

    Vectors<Word> m_vectors;
    Server<Word> m_server;
    Dropouts m_dropouts;
    std::vector<std::unique_ptr<Client>> m_clients;
    std::vector<std::size_t> m_sent;
    std::vector<std::size_t> m_received;
};

} // namespace pb::secagg
