#include "base/error.h"
#include "federated/secagg/options.h"
#include "federated/secagg/secure_sum.h"
#include "tests/numeric/check.h"

#include <algorithm>
#include <numeric>

namespace pb::checks {
namespace {

using namespace secagg;

constexpr Layout kPaper{.clients = 3, .shares = 3, .threshold = 2, .fewestContributors = 2};

Secret fromHex(const std::string& hex) {
    Secret bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i)
        bytes[i] = static_cast<std::uint8_t>(std::stoi(hex.substr(2 * i, 2), nullptr, 16));
    return bytes;
}

Secret countingBytes() {
    Secret bytes{};
    std::ranges::iota(bytes, 0);
    return bytes;
}

bool reaches(const Dropouts& dropouts, std::size_t client, Stage stage) {
    return !dropouts.contains(client) || dropouts.at(client) > stage;
}

/// Whether the sum opens. If it does, it must be the plain sum of the inputs that were sent.
template <typename Word>
bool opens(const Layout& layout, const Dropouts& dropouts, const RandomKey& key,
           std::size_t length = 33) {
    std::vector<Word> sum(length);
    SecureSum<Word> round(layout, {sum}, key, dropouts);
    RandomStream random(key.derive("inputs"));
    std::vector<Word> plainSum(length);
    std::vector<std::size_t> contributors;
    for (std::size_t client = 0; client < layout.clients; ++client) {
        std::vector<Word> input(length);
        random.fill(std::as_writable_bytes(std::span(input)));
        if (reaches(dropouts, client, Stage::MaskedInput)) {
            std::ranges::transform(plainSum, input, plainSum.begin(), std::plus());
            contributors.push_back(client);
        }
        round.contribute(client, input);
    }
    const auto opened = round.open();
    expect(opened.has_value() == round.abortReason().empty());
    expect(!opened || (sum == plainSum && *opened == contributors));
    return opened.has_value();
}

void everyPatternOfThree() {
    for (std::size_t pattern = 0; pattern < 125; ++pattern) {
        Dropouts dropouts;
        for (std::size_t client = 0, rest = pattern; client < 3; ++client, rest /= 5)
            if (rest % 5 < 4)
                dropouts[client] = static_cast<Stage>(rest % 5);
        const RandomKey key = RandomKey::fromSeed(pattern);
        const bool survives = dropouts.size() <= 1;
        const bool allContribute = std::ranges::all_of(
            dropouts, [](const auto& dropout) { return dropout.second == Stage::Unmasking; });
        expect(opens<std::uint32_t>(kPaper, dropouts, key) == survives);
        expect(opens<std::uint64_t>({3, 3, 2, 3}, dropouts, key) == (survives && allContribute));
        expect(opens<std::uint64_t>(Layout::needingEveryone(3), dropouts, key) == dropouts.empty());
    }
}

void randomPatternsOfFifty() {
    const Layout layout = SecureAggregationOptions().layout(50);
    RandomStream random(RandomKey::fromSeed(1));
    int openedByLuck = 0;
    for (const std::size_t count : {0, 3, 6, 6, 8, 9, 10, 11, 12, 16, 20, 25}) {
        Dropouts dropouts;
        while (dropouts.size() < count) {
            const std::size_t client = random.next() % 50;
            dropouts[client] = static_cast<Stage>(random.next() % 4);
        }
        const bool opened =
            opens<std::uint32_t>(layout, dropouts, RandomKey::fromSeed(random.next()));
        if (count <= layout.shares - layout.threshold)
            expect(opened);
        else
            openedByLuck += opened ? 1 : 0;
    }
    expect(openedByLuck >= 3 && openedByLuck < 8, "both recovery and abort are exercised");
    expect(!opens<std::uint64_t>(Layout::needingEveryone(50), {{7, Stage::MaskedInput}},
                                 RandomKey::fromSeed(2)));
}

void longAndEvenRounds() {
    const RandomKey key = RandomKey::fromSeed(3);
    expect(opens<std::uint32_t>(kPaper, {{1, Stage::MaskedInput}}, key, 100'003));
    expect(opens<std::uint64_t>({4, 4, 3, 3}, {{0, Stage::MaskedInput}}, key, 100'003));
    expect(opens<std::uint64_t>(Layout::needingEveryone(2), {}, key));
}

// On a ring of six, two opposite dropouts leave every secret with two shares, but two groups.
void splitGraphStaysClosed() {
    int opened = 0;
    for (std::size_t first = 0; first < 6; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const Dropouts dropouts = {{first, Stage::Shares}, {second, Stage::Shares}};
            std::array<std::uint32_t, 1> sum{};
            SecureSum<std::uint32_t> round({6, 3, 2, 2}, {sum}, RandomKey::fromSeed(4), dropouts);
            for (std::uint32_t client = 0; client < 6; ++client) {
                std::array input = {client};
                round.contribute(client, input);
            }
            const auto sent = [&] {
                std::size_t bytes = 0;
                for (std::size_t client = 0; client < 6; ++client)
                    bytes += round.bytesSent(client);
                return bytes;
            };
            const std::size_t before = sent();
            if (round.open())
                ++opened;
            else
                expect(sent() == before, "no share is revealed for a sum that stays closed");
        }
    }
    expect(opened == 6, "only dropouts that stand side by side leave one group");
}

void absenceIsADropoutAndBytesAreCounted() {
    std::vector<std::uint32_t> sum(10);
    SecureSum<std::uint32_t> round(kPaper, {sum}, RandomKey::fromSeed(5));
    std::vector<std::uint32_t> input(10);
    for (const std::size_t client : {2, 0}) {
        std::ranges::fill(input, 21);
        round.contribute(client, input);
    }
    expect(round.awaits(1) && !round.awaits(0));
    expectThrows<ProtocolError>([&] { round.contribute(0, input); });
    const auto opened = round.open();
    expect(sum == std::vector<std::uint32_t>(10, 42) && opened == std::vector<std::size_t>{0, 2});
    expectThrows<ProtocolError>([&] { round.contribute(1, input); }); // its masks are known by now
    expect(round.bytesSent(0) == 4 * 8 + 68 + 2 * 104 + 10 * 4 + 3 * 40);
    expect(round.bytesReceived(0) == 3 * 8 + 2 * 68 + 2 * 104 + 3 * 5);
    expect(round.bytesSent(1) == 2 * 8 + 68 + 2 * 104 && round.bytesReceived(1) == 8 + 2 * 68);
}

void maskedInputIsUniform() {
    std::vector<std::uint64_t> words(100'000, 7);
    std::vector<std::uint64_t> sum(words.size());
    SecureSum<std::uint64_t>(kPaper, {sum}, RandomKey::fromSeed(6)).contribute(1, words);
    for (int shift = 0; shift < 64; shift += 8)
        expectUniformByte(words, shift);
    std::ranges::sort(words);
    expect(std::ranges::adjacent_find(words) == words.end(), "no piece repeats another");
}

/// Client 0 of three, with the shares that the others sent it.
std::pair<Client, std::vector<SealedShares>> clientWithInbox() {
    std::vector<Client> clients;
    clients.reserve(3);
    for (ClientId id = 0; id < 3; ++id)
        clients.emplace_back(id, 2, RandomKey::fromSeed(id));
    std::vector<SealedShares> inbox;
    for (std::size_t id = 0; id < 3; ++id)
        for (const SealedShares& sealed : clients[id].shareSecrets(std::array{
                 clients[(id + 1) % 3].advertiseKeys(), clients[(id + 2) % 3].advertiseKeys()}))
            if (sealed.holder == 0)
                inbox.push_back(sealed);
    return {clients[0], inbox};
}

void neverBothSecrets() {
    auto [original, inbox] = clientWithInbox();
    std::ignore = original.agreeOnMasks(inbox);
    using enum SecretKind;
    using Requests = std::vector<ShareRequest>;
    const auto refuses = [](Client client, const Requests& requests) {
        expectThrows<ProtocolError>([&] { std::ignore = client.revealShares(requests); });
    };
    refuses(original, {{1, SelfMask}, {2, SelfMask}, {2, MaskingKey}});
    refuses(original, {{1, SelfMask}, {0, MaskingKey}});
    refuses(original, {{0, SelfMask}, {1, MaskingKey}, {2, MaskingKey}});
    expect(original.revealShares(Requests{{1, SelfMask}, {2, MaskingKey}}).size() == 2);
    refuses(original, {{1, MaskingKey}});
    refuses(original, {{2, SelfMask}});
}

void sharesAreAuthenticated() {
    const auto [original, inbox] = clientWithInbox();
    const auto refuses = [](Client client, const std::vector<SealedShares>& received) {
        expectThrows<ProtocolError>([&] { std::ignore = client.agreeOnMasks(received); });
    };
    SealedShares altered = inbox[0];
    altered.bytes[5] ^= std::byte{1};
    refuses(original, {altered});
    refuses(original, {{inbox[1].owner, 0, inbox[0].bytes}});
    refuses(original, {inbox[0], inbox[0]});
    refuses(original, {});
}

void shamirHasKnownAnswers() {
    // Three points of quadratics, worked out with Python's integers.
    const std::vector<SharePoint> known = {
        {2,
         {0x4931aa229b138ba, 0x92737475767777b, 0xdbb53ec851db63c, 0x124f7091b2d3f4fd,
          0x16c16c16e08a33be}},
        {5,
         {0x1c77cc2074c91d52, 0x18f09a43ed9740ac, 0x1569686766656406, 0x11e2368adf338760,
          0xe38e38e5801aaba}},
        {1000,
         {0x11cd2175ca0ea1bb, 0x39b44ee9822497e, 0x156968676635f140, 0x7378be034499903,
          0x18e38e39025d40c5}}};
    expect(reconstruct(known) == countingBytes());

    Secret secret{};
    secret.fill(0xff);
    const SharedSecret shared(secret, 3, RandomKey::fromSeed(7));
    for (unsigned subset = 1; subset < 32; ++subset) {
        std::vector<SharePoint> points;
        for (std::uint64_t x = 1; x <= 5; ++x)
            if ((subset >> (x - 1)) % 2 == 1)
                points.push_back({x, shared.shareAt(x)});
        expect((reconstruct(points) == secret) == (points.size() >= 3));
    }
}

void x25519HasKnownAnswers() { // RFC 7748, section 6.1
    const KeyPair alice(
        fromHex("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a"));
    const KeyPair bob(fromHex("5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb"));
    const Secret shared =
        fromHex("4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742");
    expect(alice.publicKey() ==
           fromHex("8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a"));
    expect(alice.agree(bob.publicKey()) == shared && bob.agree(alice.publicKey()) == shared);
}

void maskHasKnownAnswers() {
    constexpr std::size_t piece = Mask::kPieceBytes / 4;
    const auto stream = [](const Secret& seed) {
        std::vector<std::uint32_t> words(piece + 1);
        applyMasks<std::uint32_t>(std::array{Mask::self(seed)}, words);
        return words;
    };
    expect(stream({})[0] == 0xade0b876 && stream({})[16] == 0xbee7079f); // RFC 8439, A.1
    const std::vector<std::uint32_t> words = stream(countingBytes());    // as PyCryptodome gives
    expect(words[0] == 0x7d2bfd39 && words[piece] == 0x2f1a42f);
}

void optionsGiveSafeLayouts() {
    using Options = SecureAggregationOptions;
    const Options paper{.threshold = 2, .totalShares = 3, .dropoutResilience = 1};
    expect(paper.layout(3) == kPaper && Options().layout(3) == kPaper);
    expect(Options().layout(1000) == Layout{1000, 21, 11, 501});
    expect(Options{.dropoutResilience = 20}.layout(100) == Layout{100, 41, 21, 80});
    expect(Options{.threshold = 4}.layout(100) == Layout{100, 7, 4, 51});
    for (std::size_t clients = 2; clients <= 1100; ++clients)
        expect(Options().layout(clients).isValid() && Layout::needingEveryone(clients).isValid());

    const auto faultyKey = [](const Options& options, std::size_t clients) -> std::string {
        try {
            std::ignore = options.layout(clients);
        } catch (const InputError& error) {
            return error.problems().front().key;
        }
        return {};
    };
    expect(faultyKey({}, 1) == "secure_mpc.enabled");
    expect(faultyKey(paper, 2).ends_with("total_shares"));
    expect(faultyKey({.totalShares = 4}, 9).ends_with("total_shares"));
    expect(faultyKey({.threshold = 4}, 3).ends_with("threshold"));
    expect(faultyKey({.threshold = 2, .totalShares = 4}, 4).ends_with("threshold"));
    expect(faultyKey({.dropoutResilience = 2}, 3).ends_with("dropout_resilience"));
}

} // namespace

Checks secureSums() {
    return {{"every dropout pattern of 3 clients", everyPatternOfThree},
            {"random dropout patterns of 50 clients", randomPatternsOfFifty},
            {"long inputs and even numbers of clients", longAndEvenRounds},
            {"a split graph stays closed", splitGraphStaysClosed},
            {"absence is a dropout, and bytes are counted", absenceIsADropoutAndBytesAreCounted},
            {"a masked input is uniform", maskedInputIsUniform},
            {"never both secrets", neverBothSecrets},
            {"shares are authenticated", sharesAreAuthenticated},
            {"Shamir has known answers", shamirHasKnownAnswers},
            {"X25519 has known answers", x25519HasKnownAnswers},
            {"the mask has known answers", maskHasKnownAnswers},
            {"options give safe layouts", optionsGiveSafeLayouts}};
}

} // namespace pb::checks
