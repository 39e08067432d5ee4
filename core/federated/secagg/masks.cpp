#include "federated/secagg/masks.h"

#include "base/parallel.h"

#include <algorithm>

namespace pb::secagg {

Mask Mask::self(const Secret& seed) {
    return {RandomKey(seed)};
}

Mask Mask::pairwise(ClientId client, const KeyPair& masking, const PublicKeys& peer) {
    return {RandomKey(masking.agree(peer.masking)).derive("pairwise mask"), client > peer.client};
}

template <typename Word>
void applyMasks(std::span<const Mask> masks, std::span<Word> words) {
    constexpr std::size_t pieceSize = Mask::kPieceBytes / sizeof(Word);
    parallelPieces(words.size(), pieceSize, [&](const Piece& piece) {
        const std::span<Word> part = piece.of(words);
        std::array<Word, pieceSize> stream;
        for (const Mask& mask : masks) {
            RandomStream(mask.key, piece.number)
                .fill(std::as_writable_bytes(std::span(stream).first(part.size())));
            if (mask.isSubtracted)
                std::transform(part.begin(), part.end(), stream.begin(), part.begin(),
                               std::minus());
            else
                std::transform(part.begin(), part.end(), stream.begin(), part.begin(), std::plus());
        }
    });
}

template <typename Word>
void addWords(std::span<const Word> words, std::span<Word> sum) {
    parallelPieces(sum.size(), Mask::kPieceBytes, [&](const Piece& piece) {
        std::ranges::transform(piece.of(sum), piece.of(words), piece.of(sum).begin(), std::plus());
    });
}

template void applyMasks(std::span<const Mask>, std::span<std::uint32_t>);
template void applyMasks(std::span<const Mask>, std::span<std::uint64_t>);
template void addWords(std::span<const std::uint32_t>, std::span<std::uint32_t>);
template void addWords(std::span<const std::uint64_t>, std::span<std::uint64_t>);

} // namespace pb::secagg
