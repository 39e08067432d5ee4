#pragma once

#include "privacy/budget.h"

#include <cstdint>
#include <vector>

namespace pb {

/// One release of a sum over a Poisson sample, with Gaussian noise of `noiseMultiplier` times
/// the sum's L2 sensitivity. Neighbouring sets differ by one unit, added or removed.
struct SampledGaussian {
    double sampleRate = 1;
    double noiseMultiplier = 1;

    bool operator==(const SampledGaussian&) const = default;
};

/// Upper bounds on the Rényi divergence at `orders()`. The curves of composed releases add.
/// Source: Mironov, Talwar and Zhang 2019; conversion by Canonne, Kamath and Steinke 2020.
class RdpCurve {
public:
    static const std::vector<double>& orders();

    /// The curve of no release at all.
    RdpCurve();
    explicit RdpCurve(const SampledGaussian& mechanism);

    [[nodiscard]] RdpCurve repeated(std::int64_t times) const;
    RdpCurve& operator+=(const RdpCurve& other);

    [[nodiscard]] double epsilon(double delta) const;
    /// A zCDP bound that holds at every order, not only ours. Sampling gains nothing in it.
    [[nodiscard]] double rho() const { return m_rho; }
    [[nodiscard]] bool fits(const Budget& budget) const;

private:
    std::vector<double> m_divergences;
    double m_rho = 0;
};

/// The least noise multiplier, to within 1e-9 and from above, with which `steps` releases fit
/// `budget`. Throws InputError for a pure budget, which no Gaussian noise can meet.
double calibrateNoise(const Budget& budget, double sampleRate, std::int64_t steps);

} // namespace pb
