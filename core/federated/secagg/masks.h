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

} // namespace pb::secagg
