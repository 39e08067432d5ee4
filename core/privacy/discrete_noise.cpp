#include "privacy/discrete_noise.h"

#include "base/error.h"
#include "privacy/fixed_point.h"

#include <atomic>
#include <cmath>

namespace pb {
namespace {

constexpr std::size_t kPiece = GaussianNoise::kPiece;
constexpr int kBitsPerTerm = 7;
constexpr double kLowerDeviation = 500; // any from 256 to below 512 has a grid of 1
constexpr double kRoundingShare = 0x1p-20;

PB_VECTORISED void addShifted(std::span<std::uint64_t> words, const float* draws, int shift) {
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] += words::shifted(draws[i], shift);
}

void addTerm(std::span<std::uint64_t> words, std::size_t piece, const DiscreteNoise::Term& term) {
    std::array<float, kPiece> draws{};
    term.draws.addToPiece(std::span(draws).first(words.size()), piece);
    addShifted(words, draws.data(), term.shift);
}

void addDither(std::span<std::uint64_t> words, RandomStream stream, int shift) {
    std::array<std::uint64_t, kPiece> bits;
    stream.fill(std::as_writable_bytes(std::span(bits).first(words.size())));
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] += words::dither(bits[i], shift);
}

/// Counts the values that the grid does not hold.
PB_VECTORISED std::size_t roundToGrid(std::span<const float> values, words::Grid grid,
                                      std::uint64_t* words) {
    std::size_t impossible = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        impossible += grid.holds(values[i]) ? 0 : 1;
        words[i] = grid.rounded(values[i]);
    }
    return impossible;
}

DistributedGaussian::Shape checked(const DistributedGaussian::Shape& shape) {
    if (shape.clients < 2)
        throw InputError(Message::tr("Sharing out the noise needs at least two clients."),
                         "federated.num_clients");
    if (shape.length == 0 || !std::isnormal(shape.clipNorm) || shape.clipNorm < 0 ||
        !(shape.noiseMultiplier >= 0))
        throw std::invalid_argument("distributed noise needs values, a clip norm and a multiplier");
    return shape;
}

} // namespace

DiscreteNoise::DiscreteNoise(double deviation)
    : m_deviation(std::max(deviation, kLeastDeviation)) {}

DiscreteNoise::Parts DiscreteNoise::partsFor(const RandomKey& key) const {
    if (!(kReach * m_deviation < 0x1p63))
        throw std::invalid_argument("the noise does not fit a word");
    int shift = std::ilogb(GaussianNoise{m_deviation, key}.grid());
    Parts parts{{{{std::ldexp(m_deviation, -shift), key.derive("term", shift)}, shift}},
                key.derive("dither")};
    while (shift > 0) {
        shift = std::max(shift - kBitsPerTerm, 0);
        parts.terms.push_back({{kLowerDeviation, key.derive("term", shift)}, shift});
    }
    return parts;
}

void DiscreteNoise::addTo(std::span<std::uint64_t> words, const RandomKey& key) const {
    const Parts parts = partsFor(key);
    parallelPieces(words.size(), kPiece, [&](const Piece& piece) {
        for (const Term& term : parts.terms)
            addTerm(piece.of(words), piece.number, term);
        addDither(piece.of(words), RandomStream(parts.dither, piece.number),
                  parts.terms.front().shift);
    });
}

DistributedGaussian::DistributedGaussian(const Shape& shape)
    : m_shape(checked(shape)), m_grid(gridFor(shape.clipNorm, shape.length)),
      m_noise(shape.noiseMultiplier * sensitivity() / m_grid /
              std::sqrt(static_cast<double>(shape.clients - 1))) {
    // Half of a word's positive range for each, less a bit to spare for this arithmetic.
    const double room = 0x1p61 / static_cast<double>(shape.clients);
    if (!(largestValue() / m_grid + 1 <= room))
        throw InputError(Message::tr("The sum over %1 clients of up to %2 units each could "
                                     "overflow 64 bits. Use fewer clients, or a smaller model.")
                             .arg(shape.clients)
                             .arg(shape.units),
                         "federated.num_clients");
    if (!(DiscreteNoise::kReach * m_noise.deviation() <= room))
        throw InputError(Message::tr("Noise with a multiplier of %1 from %2 clients could overflow "
                                     "a 64-bit sum. Use less noise, or a larger budget.")
                             .arg(shape.noiseMultiplier)
                             .arg(shape.clients),
                         "differential_privacy.noise_multiplier");
}

double DistributedGaussian::gridFor(double clipNorm, std::size_t length) {
    return std::ldexp(
        1, std::ilogb(kRoundingShare * clipNorm / std::sqrt(static_cast<double>(length))));
}

double DistributedGaussian::sensitivity() const {
    return m_shape.clipNorm + m_grid * std::sqrt(static_cast<double>(m_shape.length));
}

/// No value of a clipped sum passes units × clip norm. Twice that leaves room for float error.
double DistributedGaussian::largestValue() const {
    return 2 * static_cast<double>(m_shape.units) * m_shape.clipNorm;
}

std::size_t DistributedGaussian::encode(std::span<const float> clippedSum, const RandomKey& key,
                                        std::span<std::uint64_t> words) const {
    if (clippedSum.size() != m_shape.length || words.size() != m_shape.length)
        throw std::invalid_argument("the sensitivity is for another length");
    std::atomic<std::size_t> impossible = 0;
    parallelPieces(words.size(), kPiece, [&](const Piece& piece) {
        impossible += roundToGrid(piece.of(clippedSum), rounding(), piece.of(words).data());
    });
    m_noise.addTo(words, key);
    return impossible;
}

void DistributedGaussian::decode(std::span<const std::uint64_t> sum, std::span<float> values,
                                 double divisor) const {
    decodeFixedPoint(sum, m_grid / divisor, values);
}

} // namespace pb
