#include "privacy/rdp.h"

#include "base/error.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace pb {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The divergence at order λ is ln A / (λ − 1), where A = E[(1 + x)^λ], x = q·(e^((2z−1)/2σ²) − 1)
// and z ~ N(0, σ²). A is often within 1e-12 of 1, so both methods below sum the excess A − 1,
// as positive terms in log space: nothing cancels and nothing overflows.

double logAdd(double a, double b) {
    const auto [low, high] = std::minmax(a, b);
    return low == -kInfinity ? high : high + std::log1p(std::exp(low - high));
}

double logExpm1(double x) {
    return x > 30 ? x : std::log(std::expm1(x));
}

/// The binomial expansion, less its value with no shift.
double logExcessAtInteger(int order, double q, double sigma) {
    double logBinomial = std::log(order);
    double sum = -kInfinity;
    for (int k = 2; k <= order; ++k) {
        logBinomial += std::log((order - k + 1.0) / k);
        sum = logAdd(sum, logBinomial + k * std::log(q) + (order - k) * std::log1p(-q) +
                              logExpm1(k * (k - 1.0) / (2 * sigma * sigma)));
    }
    return sum;
}

/// ln((1 + x)^λ − 1 − λx). The subtracted term has mean zero.
double logIntegrand(double order, double q, double exponent) {
    if (exponent > 600)
        return order * (std::log(q) + exponent); // the rest is below rounding
    const double x = q * std::expm1(exponent);
    if (std::abs(x) < 1e-2) {
        double term = order * x;
        double series = 0;
        for (int k = 2; k <= 12; ++k)
            series += term *= (order - k + 1) * x / k;
        return std::log(series);
    }
    const double logPower = order * std::log1p(x);
    return logPower > 600 ? logPower : std::log(std::expm1(logPower) - order * x);
}

/// The trapezoid rule. The integrand is analytic within πσ² of the real line, so at this
/// spacing the rule's error is far below rounding.
double logExcessAtFraction(double order, double q, double sigma) {
    const double variance = sigma * sigma;
    const double spacing = 0.4 * std::min(sigma, variance);
    const double first = -10 * sigma;
    const auto points = static_cast<int>((order + 2 + 20 * sigma) / spacing);
    double sum = -kInfinity;
    for (int i = 0; i <= points; ++i) {
        const double z = first + i * spacing;
        sum = logAdd(sum, logIntegrand(order, q, (z - 0.5) / variance) - z * z / (2 * variance));
    }
    return sum + std::log(spacing / (sigma * std::sqrt(2 * std::numbers::pi)));
}

double divergence(double order, double q, double sigma) {
    const double unsampled = order / (2 * sigma * sigma);
    if (q == 1)
        return unsampled;
    // Tiny noise would need a huge grid. Divergences grow with the order, so round it up.
    if (sigma < 0.1)
        order = std::ceil(order);
    const double logExcess = order == std::floor(order)
                                 ? logExcessAtInteger(static_cast<int>(order), q, sigma)
                                 : logExcessAtFraction(order, q, sigma);
    constexpr double roundingMargin = 1 + 1e-10;
    return std::min(unsampled, roundingMargin * logAdd(0, logExcess) / (order - 1));
}

} // namespace

const std::vector<double>& RdpCurve::orders() {
    static const std::vector<double> orders = [] {
        std::vector<double> list;
        for (int tenths = 11; tenths < 110; ++tenths)
            list.push_back(tenths / 10.0);
        for (int order = 11; order < 64; ++order)
            list.push_back(order);
        list.insert(list.end(), {128, 256, 512, 1024});
        return list;
    }();
    return orders;
}

RdpCurve::RdpCurve() : m_divergences(orders().size()) {}

RdpCurve::RdpCurve(const SampledGaussian& mechanism) {
    const auto [q, sigma] = mechanism;
    const bool isValid = q > 0 && q <= 1 && sigma > 0 && std::isfinite(sigma);
    if (!isValid)
        throw std::invalid_argument("a sampled Gaussian needs a rate in (0, 1] and some noise");
    for (const double order : orders())
        m_divergences.push_back(divergence(order, q, sigma));
    m_rho = 1 / (2 * sigma * sigma);
}

RdpCurve RdpCurve::repeated(std::int64_t times) const {
    RdpCurve total = *this;
    for (double& value : total.m_divergences)
        value *= static_cast<double>(times);
    total.m_rho *= static_cast<double>(times);
    return total;
}

RdpCurve& RdpCurve::operator+=(const RdpCurve& other) {
    std::ranges::transform(m_divergences, other.m_divergences, m_divergences.begin(), std::plus());
    m_rho += other.m_rho;
    return *this;
}

double RdpCurve::epsilon(double delta) const {
    double best = kInfinity;
    for (std::size_t i = 0; i < m_divergences.size(); ++i) {
        const double order = orders()[i];
        // Total variation is at most √(1 − e^−r). If δ covers that, no ε is needed.
        if (-std::expm1(-m_divergences[i]) < delta * delta || m_divergences[i] == 0)
            return 0;
        best = std::min(best, m_divergences[i] + std::log1p(-1 / order) -
                                  std::log(order * delta) / (order - 1));
    }
    return std::max(0.0, best);
}

bool RdpCurve::fits(const Budget& budget) const {
    if (const auto* approximate = std::get_if<ApproximateBudget>(&budget))
        return epsilon(approximate->delta()) <= approximate->epsilon();
    if (const auto* zcdp = std::get_if<ZcdpBudget>(&budget))
        return rho() <= zcdp->rho();
    return rho() == 0;
}

double calibrateNoise(const Budget& budget, double sampleRate, std::int64_t steps) {
    if (std::holds_alternative<PureBudget>(budget))
        throw InputError(Message::tr("Gaussian noise cannot meet a pure budget, which is what "
                                     "epsilon alone asks for. Add a delta, such as 1e-5."),
                         "differential_privacy.epsilon");
    const auto suffices = [&](double sigma) {
        return RdpCurve({sampleRate, sigma}).repeated(steps).fits(budget);
    };
    double tooLittle = 1e-3;
    double enough = 1e7;
    if (!suffices(enough))
        throw InputError(Message::tr("No amount of noise fits %1 steps into %2. Raise the budget.")
                             .arg(steps)
                             .arg(describe(budget)),
                         std::holds_alternative<ZcdpBudget>(budget)
                             ? "differential_privacy.rho"
                             : "differential_privacy.epsilon");
    while (enough > tooLittle * (1 + 1e-9)) {
        const double middle = std::sqrt(tooLittle * enough);
        (suffices(middle) ? enough : tooLittle) = middle;
    }
    return enough;
}

} // namespace pb
