#pragma once

#include "base/parallel.h"

#include <algorithm>
#include <stdexcept>

namespace pb {

/// Reads unsigned words as two's-complement counts of `step`.
template <typename Word>
void decodeFixedPoint(std::span<const Word> words, double step, std::span<float> values) {
    if (words.size() != values.size())
        throw std::invalid_argument("the words and the values differ in number");
    parallelPieces(words.size(), 65'536, [&](const Piece& piece) {
        std::ranges::transform(piece.of(words), piece.of(values).begin(), [step](Word word) {
            const auto count = static_cast<std::make_signed_t<Word>>(word);
            return static_cast<float>(static_cast<double>(count) * step);
        });
    });
}

} // namespace pb
