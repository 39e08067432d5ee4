#include "privacy/privacy_loss.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace pb {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kRounding = 0x1p-50; // eight units, for a short formula with a libm call

struct Mass {
    double value = 0;
    double error = 0;
};

/// A point of the standard normal distribution. It keeps the smaller tail, which is the precise
/// one.
struct NormalPoint {
    /// `shift` was subtracted to get z, and so adds to its error.
    NormalPoint(double z, double shift) : isAboveMean(z > 0) {
        if (std::isinf(z))
            return;
        const double distance = std::abs(z);
        tail.value = std::erfc(distance / std::numbers::sqrt2) / 2;
        tail.error = tail.value * kRounding * (1 + distance) * (1 + distance + shift) +
                     std::numeric_limits<double>::min();
    }

    bool isAboveMean;
    Mass tail;
};

Mass between(const NormalPoint& a, const NormalPoint& b) {
    const double error = a.tail.error + b.tail.error;
    if (a.isAboveMean == b.isAboveMean)
        return {std::abs(a.tail.value - b.tail.value), error};
    return {1 - a.tail.value - b.tail.value, error + kRounding};
}

/// An output, as a point of the noise about 0 and of the noise about the unit's contribution.
struct Boundary {
    Boundary(double z, double shift) : unshifted(z, shift), shifted(z - shift, shift) {}

    NormalPoint unshifted;
    NormalPoint shifted;
};

/// A distance beyond which a standard normal has less than `mass`.
double reach(double mass) {
    return std::sqrt(std::max(0.0, -2 * std::log(mass)));
}

} // namespace

double LossMasses::cumulant(double tilt) const {
    double largest = -kInfinity;
    for (std::size_t i = 0; i < losses.size(); ++i)
        largest = std::max(largest, logMasses[i] + tilt * losses[i]);
    double sum = 0;
    for (std::size_t i = 0; i < losses.size(); ++i)
        sum += std::exp(logMasses[i] + tilt * losses[i] - largest);
    return largest + std::log(sum);
}

double LossMasses::variance() const {
    double mean = 0;
    for (std::size_t i = 0; i < losses.size(); ++i)
        mean += std::exp(logMasses[i]) * losses[i];
    double variance = 0;
    for (std::size_t i = 0; i < losses.size(); ++i)
        variance += std::exp(logMasses[i]) * std::pow(losses[i] - mean, 2);
    return variance;
}

PrivacyLoss::PrivacyLoss(const SampledGaussian& mechanism, Neighbour neighbour, double tailMass)
    : m_rate(mechanism.sampleRate), m_shift(1 / mechanism.noiseMultiplier),
      m_sign(neighbour == Neighbour::Removed ? 1 : -1) {
    const double first = -m_sign * reach(tailMass);
    const double last = m_sign > 0 ? std::max(-first, m_shift + reach(tailMass / m_rate)) : -first;
    constexpr int intervals = 96;
    for (int i = 0; i <= intervals; ++i) {
        const double z = std::lerp(first, last, static_cast<double>(i) / intervals);
        m_sketch.losses.push_back(lossAt(z));
        m_sketch.logMasses.push_back(-z * z / 2 + (m_sign > 0 ? lossAt(z) : 0));
    }
    const double logTotal = m_sketch.cumulant(0);
    for (double& logMass : m_sketch.logMasses)
        logMass -= logTotal;
}

double PrivacyLoss::lossAt(double z) const {
    const double unsampled = m_shift * (z - m_shift / 2);
    return m_sign * (m_rate == 1 ? unsampled : std::log1p(m_rate * std::expm1(unsampled)));
}

double PrivacyLoss::outputAt(double loss) const {
    const double unsampled = m_rate == 1
                                 ? m_sign * loss
                                 : std::log1p(std::max(-1.0, std::expm1(m_sign * loss) / m_rate));
    return unsampled / m_shift + m_shift / 2;
}

GridLoss PrivacyLoss::onGrid(double spacing) const {
    // The most that P can have between two outputs, and the least that Q can.
    const auto massesBetween = [&](const Boundary& a, const Boundary& b) {
        const Mass without = between(a.unshifted, b.unshifted);
        const Mass sampled = between(a.shifted, b.shifted);
        const Mass with{(1 - m_rate) * without.value + m_rate * sampled.value,
                        (1 - m_rate) * without.error + m_rate * sampled.error};
        const auto [p, q] = m_sign > 0 ? std::pair(with, without) : std::pair(without, with);
        return std::pair(p.value + p.error, std::max(0.0, q.value - q.error));
    };
    const auto first = static_cast<std::int64_t>(std::floor(m_sketch.losses.front() / spacing));
    const auto last = static_cast<std::int64_t>(std::floor(m_sketch.losses.back() / spacing)) + 1;
    GridLoss grid{.finite = {}, .firstIndex = first};
    auto& [losses, logMasses] = grid.finite;

    Boundary lower(outputAt(static_cast<double>(first) * spacing), m_shift);
    double fromBelow = massesBetween({-m_sign * kInfinity, m_shift}, lower).first;
    const double gap = -std::expm1(-spacing);
    for (std::int64_t index = first; index < last; ++index) {
        const double loss = static_cast<double>(index) * spacing;
        const Boundary upper(outputAt(static_cast<double>(index + 1) * spacing), m_shift);
        const auto [p, q] = massesBetween(lower, upper);
        const double raised = std::clamp((p - q * std::exp(loss)) / gap, 0.0, p);
        losses.push_back(loss);
        logMasses.push_back(std::log(fromBelow + (p - raised)));
        fromBelow = raised;
        lower = upper;
    }
    losses.push_back(static_cast<double>(last) * spacing);
    logMasses.push_back(std::log(fromBelow));
    grid.infiniteMass = massesBetween(lower, {m_sign * kInfinity, m_shift}).first;
    // Near its limit of ln(1 − q), the loss is found from a difference that nearly cancels.
    const double cancellation = m_rate == 1 ? 0 : m_rate / (1 - m_rate);
    grid.lossError = 2 * kRounding * (losses.back() - losses.front() + cancellation);
    return grid;
}

} // namespace pb
