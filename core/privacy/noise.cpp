#include "privacy/noise.h"

#include "base/parallel.h"

#include <algorithm>
#include <stdexcept>

namespace pb {
namespace {

using noise::kDraws;
using noise::kPairs;

/// 2 × kPairs values of variance kDraws / 2.
PB_VECTORISED void drawBlock(const std::uint32_t* bits, float* __restrict draws) {
    std::fill_n(draws, 2 * kPairs, 0);
    for (std::size_t draw = 0; draw < kDraws; ++draw, bits += 2 * kPairs)
        for (std::size_t i = 0; i < kPairs; ++i)
            noise::addDraw(bits[i], bits[kPairs + i], draws[i], draws[kPairs + i]);
}

PB_VECTORISED void addOnGrid(std::span<float> values, const float* draws, noise::Grid grid) {
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = grid.noisy(values[i], draws[i]);
}

} // namespace

void GaussianNoise::addTo(std::span<float> values) const {
    parallelPieces(values.size(), kPiece,
                   [&](const Piece& piece) { addToPiece(piece.of(values), piece.number); });
}

void GaussianNoise::addToPiece(std::span<float> piece, std::size_t number) const {
    if (piece.size() > kPiece)
        throw std::invalid_argument("that is more than a piece");
    const noise::Grid steps = scales();
    RandomStream stream(key, number);
    std::array<std::uint32_t, 2 * kDraws * kPairs> bits{};
    std::array<float, 2 * kPairs> draws{};
    for (std::size_t start = 0; start < piece.size(); start += draws.size()) {
        stream.fill(std::as_writable_bytes(std::span(bits)));
        drawBlock(bits.data(), draws.data());
        addOnGrid(piece.subspan(start, std::min(draws.size(), piece.size() - start)), draws.data(),
                  steps);
    }
}

noise::Grid GaussianNoise::scales() const {
    constexpr double roundedUp = 1 + 1e-6;
    const double step = grid();
    return {static_cast<float>(roundedUp * deviation / step / std::sqrt(kDraws / 2.0)),
            static_cast<float>(1 / step), static_cast<float>(step / divisor)};
}

double GaussianNoise::grid() const {
    return std::ldexp(1, std::ilogb(deviation) - 8);
}

} // namespace pb
