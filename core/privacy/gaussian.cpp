#include "privacy/gaussian.h"

#include "base/memo.h"
#include "privacy/conversions.h"
#include "privacy/search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace pb {
namespace {

using Wide = long double; // δ is the difference of two terms that can agree to nine digits

constexpr Wide kFarTail = 20;
constexpr double kRoundingMargin = 1 + 1e-14;

Wide density(Wide z) {
    return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi_v<Wide> / std::numbers::sqrt2_v<Wide>;
}

Wide upperTail(Wide z) {
    return std::erfc(z / std::numbers::sqrt2_v<Wide>) / 2;
}

/// The upper tail over the density. Laplace's continued fraction takes over before they underflow.
Wide millsRatio(Wide z) {
    if (z < kFarTail)
        return upperTail(z) / density(z);
    Wide fraction = z;
    for (int depth = 20; depth > 0; --depth)
        fraction = z + depth / fraction;
    return 1 / fraction;
}

/// Φ(−a) − e^ε Φ(−b), rounded up. Since e^ε φ(b) = φ(a), no large power is needed.
Wide deltaAt(Wide epsilon, Wide sigma) {
    const Wide a = epsilon * sigma - 1 / (2 * sigma);
    const Wide b = a + 1 / sigma;
    const Wide rounding = 8 * std::numeric_limits<Wide>::epsilon() *
                          (1 + std::abs(a) * b + std::pow(std::min(b, kFarTail), 2));
    return upperTail(a) * (1 + rounding) - density(a) * millsRatio(b);
}

} // namespace

double gaussianEpsilon(double noiseMultiplier, double delta) {
    const double sigma = noiseMultiplier / kRoundingMargin;
    const auto holds = [&](double epsilon) { return deltaAt(epsilon, sigma) <= delta; };
    if (holds(0))
        return 0;
    const double rho = 1 / (2 * sigma * sigma);
    return bisect(holds, 2 * (rho + std::sqrt(-rho * std::log(delta))), 1e-300);
}

double gaussianNoise(const Budget& budget, std::int64_t releases) {
    requireFitForGaussianNoise(budget);
    // The wider margin lets `gaussianEpsilon` confirm the answer.
    const double scale = std::sqrt(static_cast<double>(releases)) * std::pow(kRoundingMargin, 4);
    const auto* approximate = std::get_if<ApproximateBudget>(&budget);
    if (approximate == nullptr)
        return scale / std::sqrt(2 * asZcdp(budget).rho());
    const auto suffices = [&](double sigma) {
        return deltaAt(approximate->epsilon(), sigma) <= approximate->delta();
    };
    static Memo<ApproximateBudget, double> known; // a small regression takes less than the search
    return scale * known.of(*approximate, [&] {
        return bisect(suffices, 1 / std::sqrt(2 * asZcdp(budget).rho()), 1e-150);
    });
}

} // namespace pb
