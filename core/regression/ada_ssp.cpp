#include "regression/ada_ssp.h"

#include "privacy/conversions.h"
#include "privacy/search.h"
#include "regression/linear_algebra.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pb {
namespace {

constexpr std::int64_t kReleases = 3; // XᵀX, its least eigenvalue, and Xᵀy

const Budget& requireGaussianBudget(const Allowance& allowance) {
    const Budget& budget = requireBudget(allowance);
    requireFitForGaussianNoise(budget);
    return budget;
}

/// Φ⁻¹(1 − tail), for a tail below a half.
double normalQuantile(double tail) {
    return bisect([&](double z) { return std::erfc(z / std::numbers::sqrt2) / 2 <= tail; }, 40,
                  1e-9);
}

} // namespace

AlgorithmPlan AdaSsp::plan(const Metadata& metadata, const Allowance& budget) const {
    return m_options.plan(metadata, requireGaussianBudget(budget), kReleases);
}

Outcome AdaSsp::run(const Metadata& metadata, const Records& input, const Allowance& budget,
                    const Randomness& randomness) {
    const std::size_t d = metadata.dimension;
    const RowBounds bounds = m_options.boundsFor(metadata);
    const auto noise = SspNoise::within(requireGaussianBudget(budget), kReleases, bounds, d);
    auto statistics = SufficientStatistics::ofClipped(rowsOf(input, metadata), bounds);
    ScalarNoise source(randomness.secret.derive("ada ssp"));
    // By Weyl's inequality, a row moves an eigenvalue by at most its squared norm.
    const double eigenvalue = source.withGaussian(leastEigenvalue(statistics), noise.onGram);
    noise.addTo(statistics, source);
    const double added = ridge(eigenvalue, noise.onGram, d);
    for (std::size_t index = 0; index < d; ++index)
        statistics.gram[index * d + index] += added;
    return releaseSolution(statistics);
}

double AdaSsp::ridge(double noisyEigenvalue, double deviation, std::size_t dimension) const {
    const auto d = static_cast<double>(dimension);
    const double p = m_failureProbability / 4;
    // Each of these two bounds fails with a probability of at most p.
    const double eigenvalueFloor = std::max(0.0, noisyEigenvalue - deviation * normalQuantile(p));
    const double noiseNorm =
        deviation * std::min(std::sqrt(2 * d * std::log(2 * d / p)),
                             2 * std::sqrt(d) + std::sqrt(2 * (2 - 1 / d) * std::log(2 / p)));
    return std::max(0.0, 2 * noiseNorm - eigenvalueFloor);
}

} // namespace pb
