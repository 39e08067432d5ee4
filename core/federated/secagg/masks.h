#pragma once

#include "federated/secagg/messages.h"

namespace pb::secagg {

/// A vector of uniform words: ChaCha20's stream under a 256-bit key, with the number of each piece
/// as its nonce.
struct Mask {
    /// A piece and its stream fit a core's cache, so all masks cost one pass over memory.
    static constexpr std::size_t kPieceBytes = 65'536;

    RandomKey key;
    bool isSubtracted = false;

    static Mask self(const Secret& seed);
    /// The peer derives the same mask with the other sign, so the two cancel in the sum.
    static Mask pairwise(ClientId client, const KeyPair& masking, const PublicKeys& peer);
    [[nodiscard]] Mask negated() const { return {key, !isSubtracted}; }
};

/// Word is std::uint32_t or std::uint64_t, and all arithmetic wraps.
template <typename Word>
void applyMasks(std::span<const Mask> masks, std::span<Word> words);
template <typename Word>
void addWords(std::span<const Word> words, std::span<Word> sum);

/// Where a round's vectors are. The protocol touches their words through these functions alone, so
/// they may be on a GPU.
template <typename Word>
struct Vectors {
    std::span<Word> sum; ///< The server's. It must start as zeros.
    void (*mask)(std::span<const Mask>, std::span<Word>) = applyMasks<Word>;
    void (*add)(std::span<const Word>, std::span<Word>) = addWords<Word>;
};

} // namespace pb::secagg
