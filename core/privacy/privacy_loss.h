#pragma once

#include "privacy/charge.h"

namespace pb {

/// What turns the real input into its neighbour. A guarantee must hold for both.
enum class Neighbour : std::uint8_t { Removed, Added };

/// Masses at values of the privacy loss.
struct LossMasses {
    std::vector<double> losses; ///< Rising.
    std::vector<double> logMasses;

    /// ln Σ mass · e^(tilt · loss)
    [[nodiscard]] double cumulant(double tilt) const;
    [[nodiscard]] double variance() const;
};

/// A privacy loss on the multiples of a spacing, at least as revealing as the true one.
struct GridLoss {
    LossMasses finite;
    std::int64_t firstIndex = 0; ///< The least loss, in spacings.
    double infiniteMass = 0;
    double lossError = 0; ///< By how much rounding can have lowered a loss.
};

/// The privacy loss ln(P/Q) of one release, where P is the output's law on the real input and Q on
/// its neighbour. With the unit it is (1 − q)·N(0, σ²) + q·N(1, σ²), and without it N(0, σ²).
class PrivacyLoss {
public:
    /// Each tail is cut where at most `tailMass` lies beyond.
    PrivacyLoss(const SampledGaussian& mechanism, Neighbour neighbour, double tailMass);

    /// A few points that follow the distribution closely, but bound nothing.
    [[nodiscard]] const LossMasses& sketch() const { return m_sketch; }
    /// Splits the mass between two grid points so that both P and Q keep their totals. Merging
    /// the points again gives the true pair, so no figure can fall, and the error is of second
    /// order in the spacing. Source: Doroshenko et al. 2022, "Connect the dots".
    [[nodiscard]] GridLoss onGrid(double spacing) const;

private:
    // z is the output in units of σ.
    [[nodiscard]] double lossAt(double z) const;
    [[nodiscard]] double outputAt(double loss) const;

    double m_rate;
    double m_shift; ///< 1 / σ
    double m_sign;  ///< Whether the loss rises or falls with z.
    LossMasses m_sketch;
};

} // namespace pb
