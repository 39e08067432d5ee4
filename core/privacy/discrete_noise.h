#pragma once

#include "privacy/noise.h"
#include "privacy/word_steps.h"

namespace pb {

/// Integer noise that is smooth down to the last bit, at deviations far beyond what one fp32 draw
/// resolves. It depends on the key alone, so a key must be used once.
///
/// The noise is Σ kᵢ·round(Yᵢ) + D. The Yᵢ are Gaussian, 256 to 512 wide. The scales kᵢ are powers
/// of two that fall to 1 by factors of at most 128, and the first term alone has the deviation
/// asked for. D is uniform over one step of that term.
///
/// Why it is as private as the Gaussian. Let A be a Gaussian of deviation a plus anything
/// independent, B a Gaussian of deviation b, and U uniform on (−½, ½). The density of
/// k·round(A) + B is a mixture of sums over the integers of Gaussian curves of width τ, where
/// 1/τ² = 1/a² + k²/b², and that of k·(A + U) + B is the same mixture of their integrals. By
/// Poisson summation, the two agree at every point within a factor of 1 ± 3·exp(−2π²τ²). Here τ
/// > 3.9, so that is 1 ± 10⁻¹²⁹. Now k·round(A) + round(B) = round(k·round(A) + B), so the terms
/// merge one by one into round(G + W), with G the Gaussian asked for and W independent of it. With
/// k = 1, the noises of several clients merge likewise, and their variances add. For an integer v,
/// v + round(G + W) = round(v + G + W), which is a post-processing of v + G.
///
/// D is post-processing too. It is there because fp32 draws are not quite ideal: rounding ties
/// alone make round(Y) even slightly too often, which over millions of values would tell of the
/// parity of v. With D, all bits below the first term's step are exactly uniform.
class DiscreteNoise {
public:
    /// From here up, the other terms add under 0.05% to the variance.
    static constexpr double kLeastDeviation = 0x1p15;
    /// No draw is further from zero than this many deviations: `GaussianNoise` ends at 13.6.
    static constexpr double kReach = 16;

    struct Term {
        GaussianNoise draws;
        int shift;
    };
    /// Each has a stream for every piece of `GaussianNoise`.
    struct Parts {
        std::vector<Term> terms; ///< The largest first.
        RandomKey dither;
    };

    /// A smaller deviation than the least is raised to it.
    explicit DiscreteNoise(double deviation);

    [[nodiscard]] double deviation() const { return m_deviation; }
    [[nodiscard]] Parts partsFor(const RandomKey& key) const;
    /// Words are two's complement.
    void addTo(std::span<std::uint64_t> words, const RandomKey& key) const;

private:
    double m_deviation;
};

/// The Gaussian mechanism on a sum over clients, each of which adds a share of the noise in 64-bit
/// words, for a secure sum to add up.
///
/// Protects: one unit of one client, added or removed, as the Gaussian mechanism with this noise
/// multiplier does, even from a server that knows one other client's input and noise.
/// Assumes: the sum opens only with every client's words; a unit moves its client's values by at
/// most the clip norm; the caller charges the ledger.
/// Excludes: floating-point error in the clipped sums and in `GaussianNoise`.
class DistributedGaussian {
public:
    /// All of it is public.
    struct Shape {
        std::size_t clients;
        std::size_t units; ///< The most that one client can have in a lot: all that it holds.
        std::size_t length;
        double clipNorm;
        double noiseMultiplier;
    };

    /// Throws InputError unless it can prove that no word saturates and that no sum wraps.
    explicit DistributedGaussian(const Shape& shape);

    /// The largest power of two for which rounding adds at most 2⁻²⁰ of the clip norm.
    static double gridFor(double clipNorm, std::size_t length);
    [[nodiscard]] double grid() const { return m_grid; }
    /// The clip norm plus grid × √length, since rounding can widen each difference by one step.
    [[nodiscard]] double sensitivity() const;
    /// Of one client's noise: multiplier × sensitivity / √(clients − 1).
    [[nodiscard]] double shareDeviation() const { return m_noise.deviation() * m_grid; }

    [[nodiscard]] std::size_t length() const { return m_shape.length; }
    [[nodiscard]] words::Grid rounding() const { return {1 / m_grid, largestValue()}; }
    [[nodiscard]] const DiscreteNoise& share() const { return m_noise; }

    /// Rounds one client's clipped sum to the grid and adds its noise. Returns how many values no
    /// clipped sum can have, such as NaN; they count as zero, and the guarantee is then void.
    [[nodiscard]] std::size_t encode(std::span<const float> clippedSum, const RandomKey& key,
                                     std::span<std::uint64_t> words) const;
    /// The noisy sum over all clients, divided by `divisor`.
    void decode(std::span<const std::uint64_t> sum, std::span<float> values,
                double divisor = 1) const;

private:
    [[nodiscard]] double largestValue() const;

    Shape m_shape;
    double m_grid;
    DiscreteNoise m_noise;
};

} // namespace pb
