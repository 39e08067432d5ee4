#include "federated/secagg/quantiser.h"

#include "base/error.h"
#include "base/parallel.h"
#include "privacy/fixed_point.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>

namespace pb::secagg {
namespace {

constexpr std::size_t kPiece = words::Levels::kPiece;

/// Replaces each random word in `levels` by a value's level, and counts the saturated values.
PB_VECTORISED std::uint32_t roundAtRandom(std::span<const float> values, words::Levels to,
                                          std::int32_t* __restrict levels) {
    std::uint32_t saturated = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        saturated += to.saturate(values[i]) ? 1 : 0;
        levels[i] = to.rounded(values[i], levels[i]);
    }
    return saturated;
}

} // namespace

Quantiser::Quantiser(int bits, double range) : m_bits(bits), m_range(range) {
    if (bits < kFewestBits || bits > kMostBits || !std::isnormal(range) || range < 0)
        throw std::invalid_argument("a quantiser needs 2 to 32 bits and a positive range");
    m_topLevel = std::numeric_limits<std::int32_t>::max() >> (kMostBits - bits);
}

// No level is further from zero than the top one, so no sum is further than weight × top level.
template <typename Word>
bool Quantiser::fits(std::uint64_t weight) const {
    return weight <= std::numeric_limits<Word>::max() / 2 / static_cast<Word>(m_topLevel);
}

WordSize Quantiser::wordFor(std::uint64_t totalWeight) const {
    if (fits<std::uint32_t>(totalWeight))
        return WordSize::Bits32;
    if (fits<std::uint64_t>(totalWeight))
        return WordSize::Bits64;
    throw InputError(Message::tr("Values of %1 bits with weights that add up to %2 could overflow "
                                 "a 64-bit sum. Use fewer bits.")
                         .arg(m_bits)
                         .arg(totalWeight),
                     "secure_mpc.quantization_bits");
}

template <typename Word>
std::size_t Quantiser::encode(std::span<const float> update, std::uint64_t weight,
                              const RandomKey& key, std::span<Word> words) const {
    if (update.size() != words.size() || !fits<Word>(weight))
        throw std::invalid_argument("the update does not fit the words");
    std::atomic<std::size_t> saturated = 0;
    parallelPieces(update.size(), kPiece, [&](const Piece& piece) {
        std::array<std::int32_t, kPiece> buffer;
        const auto levels = std::span(buffer).first(piece.size);
        RandomStream(key, piece.number).fill(std::as_writable_bytes(levels));
        saturated += roundAtRandom(piece.of(update), this->levels(), levels.data());
        std::ranges::transform(levels, piece.of(words).begin(), [weight](std::int32_t level) {
            return static_cast<Word>(level) * static_cast<Word>(weight);
        });
    });
    return saturated;
}

template <typename Word>
void Quantiser::decode(std::span<const Word> sum, std::uint64_t totalWeight,
                       std::span<float> mean) const {
    if (totalWeight == 0 || !fits<Word>(totalWeight))
        throw std::invalid_argument("the sum is empty, or may have overflowed");
    decodeFixedPoint(sum, step() / static_cast<double>(totalWeight), mean);
}

template bool Quantiser::fits<std::uint32_t>(std::uint64_t) const;
template bool Quantiser::fits<std::uint64_t>(std::uint64_t) const;
template std::size_t Quantiser::encode(std::span<const float>, std::uint64_t, const RandomKey&,
                                       std::span<std::uint32_t>) const;
template std::size_t Quantiser::encode(std::span<const float>, std::uint64_t, const RandomKey&,
                                       std::span<std::uint64_t>) const;
template void Quantiser::decode(std::span<const std::uint32_t>, std::uint64_t,
                                std::span<float>) const;
template void Quantiser::decode(std::span<const std::uint64_t>, std::uint64_t,
                                std::span<float>) const;

} // namespace pb::secagg
