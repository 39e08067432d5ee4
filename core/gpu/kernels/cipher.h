#pragma once

#include "privacy/noise_draws.h"
#include "privacy/word_steps.h"

// Noise, masks and rounding from ChaCha20, laid out as `RandomStream` gives them on the CPU.
namespace pb::gpu {

using Key = std::array<std::uint32_t, 8>;
using Block = std::array<std::uint32_t, 16>;

inline void stir(Block& state, int sum, int addend, int mixed, int turn) {
    state[sum] += state[addend];
    const std::uint32_t bits = state[mixed] ^ state[sum];
    state[mixed] = bits << turn | bits >> (32 - turn);
}

/// RFC 8439's block function. Its counter and the first word of its nonce are our counter.
inline Block chaCha20(const Key& key, std::uint64_t counter, std::uint64_t nonce) {
    Block start = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574};
    for (int i = 0; i < 8; ++i)
        start[4 + i] = key[i];
    for (int half = 0; half < 2; ++half) {
        start[12 + half] = static_cast<std::uint32_t>(counter >> 32 * half);
        start[14 + half] = static_cast<std::uint32_t>(nonce >> 32 * half);
    }
    Block state = start;
    const auto round = [&](int slant) {
        for (int a = 0; a < 4; ++a) {
            const int b = 4 + (a + slant) % 4;
            const int c = 8 + (a + 2 * slant) % 4;
            const int d = 12 + (a + 3 * slant) % 4;
            stir(state, a, b, d, 16);
            stir(state, c, d, b, 12);
            stir(state, a, b, d, 8);
            stir(state, c, d, b, 7);
        }
    };
    for (int pair = 0; pair < 10; ++pair) {
        round(0); // columns
        round(1); // diagonals
    }
    for (int i = 0; i < 16; ++i)
        state[i] += start[i];
    return state;
}

/// A random word for each value of a vector, with each piece's number as its nonce. A thread takes
/// one block of the cipher.
template <typename Word>
struct Stream {
    static constexpr int kPerThread = sizeof(Block) / sizeof(Word);

    Key key;
    std::int64_t piece; ///< In values.
    std::int64_t length;

    template <typename Body>
    void forEach(std::int64_t thread, Body body) const {
        const std::int64_t first = thread * kPerThread;
        const Block block = chaCha20(key, first % piece / kPerThread, first / piece);
        for (int i = 0; i < kPerThread; ++i) {
            if (first + i >= length)
                continue;
            if constexpr (sizeof(Word) == 4)
                body(first + i, block[i]);
            else
                body(first + i, Word{block[2 * i + 1]} << 32U | block[2 * i]);
        }
    }
};

/// A thread takes as many pairs of values as a block of the cipher has words.
struct AddGaussianNoise {
    static constexpr int kPairsPerThread = 16;
    static constexpr std::int64_t kThreadsPerBlock = noise::kPairs / kPairsPerThread;
    static constexpr std::int64_t kBlockValues = 2 * noise::kPairs;

    Key key;
    noise::Grid grid;
    float* values;
    std::int64_t length;

    void operator()(std::int64_t thread) const {
        const std::uint64_t blockStart = thread / kThreadsPerBlock * kBlockValues;
        const std::uint64_t lane = thread % kThreadsPerBlock;
        const std::uint64_t piece = blockStart / noise::kPiece;
        std::uint64_t counter = blockStart % noise::kPiece * noise::kDraws / kPairsPerThread + lane;
        std::array<std::array<float, kPairsPerThread>, 2> draws{};
        for (std::size_t draw = 0; draw < noise::kDraws; ++draw, counter += 2 * kThreadsPerBlock) {
            const Block radii = chaCha20(key, counter, piece);
            const Block angles = chaCha20(key, counter + kThreadsPerBlock, piece);
            for (int i = 0; i < kPairsPerThread; ++i)
                noise::addDraw(radii[i], angles[i], draws[0][i], draws[1][i]);
        }
        for (int half = 0; half < 2; ++half) {
            const auto first = static_cast<std::int64_t>(blockStart + half * noise::kPairs +
                                                         lane * kPairsPerThread);
            for (int i = 0; i < kPairsPerThread; ++i)
                if (first + i < length)
                    values[first + i] = grid.noisy(values[first + i], draws[half][i]);
        }
    }
};

template <typename Word>
struct ApplyMask {
    Stream<Word> stream;
    bool isSubtracted;
    Word* words;

    void operator()(std::int64_t thread) const {
        stream.forEach(
            thread, [&](std::int64_t i, Word mask) { words[i] += isSubtracted ? 0 - mask : mask; });
    }
};

template <typename Word>
struct AddWords {
    const Word* words;
    Word* sum;

    void operator()(std::int64_t i) const { sum[i] += words[i]; }
};

template <typename Word>
struct Quantise {
    Stream<std::uint32_t> stream;
    words::Levels levels;
    Word weight;
    const float* values;
    Word* words;
    bool* saturated;

    void operator()(std::int64_t thread) const {
        stream.forEach(thread, [&](std::int64_t i, std::uint32_t random) {
            saturated[i] = levels.saturate(values[i]);
            words[i] =
                static_cast<Word>(levels.rounded(values[i], static_cast<std::int32_t>(random))) *
                weight;
        });
    }
};

/// Rounds to the grid, and adds `DiscreteNoise`'s dither.
struct RoundAndDither {
    Stream<std::uint64_t> stream;
    words::Grid grid;
    int shift;
    const float* values;
    std::uint64_t* words;
    bool* impossible;

    void operator()(std::int64_t thread) const {
        stream.forEach(thread, [&](std::int64_t i, std::uint64_t bits) {
            impossible[i] = !grid.holds(values[i]);
            words[i] = grid.rounded(values[i]) + words::dither(bits, shift);
        });
    }
};

struct AddShifted {
    const float* draws;
    int shift;
    std::uint64_t* words;

    void operator()(std::int64_t i) const { words[i] += words::shifted(draws[i], shift); }
};

} // namespace pb::gpu
