#include "privacy/rdp.h"

#include "base/arithmetic.h"
#include "privacy/conversions.h"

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

double logExpm1(double x) {
    return x > 30 ? x : std::log(std::expm1(x));
}

/// The binomial expansion, less its value with no shift.
double logExcessAtInteger(int order, double q, double sigma) {
    const double logRate = std::log(q);
    const double logRest = std::log1p(-q);
    double logBinomial = std::log(order);
    double sum = -kInfinity;
    for (int k = 2; k <= order; ++k) {
        logBinomial += std::log((order - k + 1.0) / k);
        sum = logAdd(sum, logBinomial + k * logRate + (order - k) * logRest +
                              logExpm1(k * (k - 1.0) / (2 * sigma * sigma)));
    }
    return sum + 0x1p-53 * order * order; // the rounding that the binomials can gather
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

double totalDivergence(const Charges& charges, double order) {
    double sum = 0;
    for (const auto& [mechanism, count] : charges)
        sum += static_cast<double>(count) *
               divergence(order, mechanism.sampleRate, mechanism.noiseMultiplier);
    return sum;
}

constexpr std::size_t kUsualOrders = 156;

const std::vector<double>& allOrders() {
    static const std::vector<double> orders = [] {
        std::vector<double> list;
        for (int tenths = 11; tenths < 110; ++tenths)
            list.push_back(tenths / 10.0);
        for (int order = 11; order < 64; ++order)
            list.push_back(order);
        for (int order = 128; order <= 1024 << RdpCurve::kMostExtraOrders; order *= 2)
            list.push_back(order);
        return list;
    }();
    return orders;
}

} // namespace

RdpCurve::RdpCurve(const Charges& charges, int extraOrders) {
    Charges checked;
    for (const Charge& charge : charges)
        append(checked, charge);
    while (m_divergences.size() < kUsualOrders + extraOrders)
        addOrder(checked);
}

RdpCurve RdpCurve::resolving(const Charges& charges, double delta) {
    RdpCurve curve(charges);
    const auto largestIsBest = [&] {
        const double epsilon = curve.epsilon(delta);
        return epsilon > 0 && epsilon == curve.epsilonAt(curve.orders().size() - 1, delta);
    };
    while (curve.extraOrders() < kMostExtraOrders && largestIsBest())
        curve.addOrder(charges);
    return curve;
}

std::span<const double> RdpCurve::orders() const {
    return std::span(allOrders()).first(m_divergences.size());
}

int RdpCurve::extraOrders() const {
    return static_cast<int>(m_divergences.size() - kUsualOrders);
}

RdpCurve RdpCurve::repeated(std::int64_t times) const {
    RdpCurve total = *this;
    for (double& value : total.m_divergences)
        value *= static_cast<double>(times);
    return total;
}

RdpCurve& RdpCurve::operator+=(const RdpCurve& other) {
    m_divergences.resize(std::min(m_divergences.size(), other.m_divergences.size()));
    std::ranges::transform(m_divergences, other.m_divergences, m_divergences.begin(), std::plus());
    return *this;
}

double RdpCurve::epsilon(double delta) const {
    double best = kInfinity;
    for (std::size_t index = 0; index < m_divergences.size(); ++index)
        best = std::min(best, epsilonAt(index, delta));
    return best;
}

void RdpCurve::addOrder(const Charges& charges) {
    m_divergences.push_back(totalDivergence(charges, allOrders().at(m_divergences.size())));
}

double RdpCurve::epsilonAt(std::size_t index, double delta) const {
    const double divergence = m_divergences[index];
    // Total variation is at most √(1 − e^−r). If δ covers that, no ε is needed.
    if (-std::expm1(-divergence) < delta * delta || divergence == 0)
        return 0;
    return std::max(renyiEpsilon(orders()[index], divergence, delta), 0.0);
}

double shareTaken(const RenyiBudget& budget, const Charges& charges) {
    double share = 0;
    for (const RenyiBound& bound : budget.bounds())
        share = std::max(share, totalDivergence(charges, bound.order) / bound.divergence);
    return share;
}

} // namespace pb
