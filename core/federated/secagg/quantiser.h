#pragma once

#include "privacy/random.h"
#include "privacy/word_steps.h"

namespace pb::secagg {

enum class WordSize : std::uint8_t { Bits32, Bits64 };

/// Carries float updates through a sum of words. The levels are evenly spaced from −range to
/// range, and zero is one of them. Word is std::uint32_t or std::uint64_t.
class Quantiser {
public:
    static constexpr int kFewestBits = 2;
    static constexpr int kMostBits = 32;

    Quantiser(int bits, double range);

    [[nodiscard]] words::Levels levels() const {
        return {m_range, static_cast<double>(m_topLevel)};
    }
    /// The distance between two levels.
    [[nodiscard]] double step() const { return m_range / m_topLevel; }
    /// The narrowest word that no sum can overflow, if the weights of a round's clients add up to
    /// at most `totalWeight`. Throws InputError if there is none.
    [[nodiscard]] WordSize wordFor(std::uint64_t totalWeight) const;

    /// Rounds each value up or down at random, without bias, and multiplies it by `weight`.
    /// Returns how many saturated: those beyond the range, which send its end, and those that are
    /// not finite, which send zero.
    template <typename Word>
    [[nodiscard]] std::size_t encode(std::span<const float> update, std::uint64_t weight,
                                     const RandomKey& key, std::span<Word> words) const;
    /// The weighted mean of the updates in `sum`, whose weights add up to `totalWeight`.
    template <typename Word>
    void decode(std::span<const Word> sum, std::uint64_t totalWeight, std::span<float> mean) const;

    /// Whether no sum with this much weight can overflow.
    template <typename Word>
    [[nodiscard]] bool fits(std::uint64_t weight) const;

private:
    int m_bits;
    double m_range;
    std::int32_t m_topLevel = 0;
};

} // namespace pb::secagg
